"""The ASGI application. Importing it starts the background threads: daphne has no lifespan."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "harpsite.settings")
pages = get_asgi_application()

# These import models, which Django allows only now.
from games.live import housekeeping  # noqa: E402
from games.plays.attendance import attendance  # noqa: E402
from games.plays.dealer import dealer  # noqa: E402
from games.races.presence import PresenceKeeper  # noqa: E402
from games.races.settling import settle_decided_races, settle_due_races  # noqa: E402
from harpsite.routing import sockets  # noqa: E402

application = ProtocolTypeRouter({"http": pages, "websocket": sockets})

dealer.start()
# Presence goes first, so that nobody is stopped for an absence that was the site's own.
housekeeping.start([PresenceKeeper(attendance.call_roll), settle_due_races, settle_decided_races])
