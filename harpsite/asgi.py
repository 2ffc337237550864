"""The ASGI application. Importing it starts the background threads: daphne has no lifespan."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "harpsite.settings")
pages = get_asgi_application()

# These import models, which Django allows only now.
from harpsite import background  # noqa: E402
from harpsite.routing import sockets  # noqa: E402

application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
background.start()
