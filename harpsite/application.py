"""The site as an ASGI application. Importing it needs Django to be set up, and starts no thread."""

from typing import Any

from channels.routing import ProtocolTypeRouter
from django.conf import settings

from harpsite import urls  # noqa: F401 (now, not on the first request)
from harpsite.request_handler import RequestHandler
from harpsite.routing import sockets
from harpsite.serving.front import BehindProxies, with_small_bodies, with_small_heads
from harpsite.serving.static import StaticFiles

_pages: Any = RequestHandler()
_routed: Any = ProtocolTypeRouter(
    {"http": StaticFiles(with_small_bodies(_pages)), "websocket": sockets}
)
application = with_small_heads(
    BehindProxies(_routed, settings.TRUSTED_PROXIES, settings.PROXY_HOPS)
)
