"""The site, for another ASGI server's command. Importing it starts the background threads.

Daphne has no lifespan events, so the import is the only moment that every server offers.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import django
from django.db import Error as DatabaseError
from django.db import connection

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "harpsite.settings")
django.setup(set_prefix=False)

# These import models, which Django allows only now.
from harpsite import background, newer_database  # noqa: E402
from harpsite.application import application  # noqa: E402
from harpsite.serving.sole_process import refuse_to_share_without_redis  # noqa: E402

__all__ = ["application"]


def _check_the_database() -> None:
    # If the database is away, a chore checks it once it is back.
    with suppress(DatabaseError), closing(connection):
        newer_database.refuse_to_start()
        refuse_to_share_without_redis()


# Uvicorn imports this on its event loop, where Django allows no query.
with ThreadPoolExecutor(1) as _thread:
    _thread.submit(_check_the_database).result()
    _thread.submit(background.start).result()
