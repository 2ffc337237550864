"""The ASGI application. Importing it starts the background threads: daphne has no lifespan."""

import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter
from django.conf import settings

from harpsite.serving.front import BehindProxies, with_small_bodies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "harpsite.settings")
django.setup(set_prefix=False)

# These import models, which Django allows only now.
from harpsite import background, urls  # noqa: E402, F401 (now, not on the first request)
from harpsite.request_handler import RequestHandler  # noqa: E402
from harpsite.routing import sockets  # noqa: E402

pages: Any = RequestHandler()
routed: Any = ProtocolTypeRouter({"http": with_small_bodies(pages), "websocket": sockets})
application = BehindProxies(routed, settings.TRUSTED_PROXIES)
background.start()
