"""The site, for another ASGI server's command. Importing it starts the background threads.

Daphne has no lifespan events, so the import is the only moment that every server offers.
"""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "harpsite.settings")
django.setup(set_prefix=False)

# These import models, which Django allows only now.
from harpsite import background  # noqa: E402
from harpsite.application import application  # noqa: E402

__all__ = ["application"]

background.start()
