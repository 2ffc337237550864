"""The JSON API under `/api/v1`."""

from ninja import NinjaAPI

from games.players.api import router as players
from games.plays.api import router as plays
from games.races.api import router as races
from games.replays.api import router as replays
from harpsite import api_errors
from harpsite.api_docs import ReferencePage

api = NinjaAPI(
    title="Harp API",
    version="1",
    description="Make a guest, open a play or a race, then send moves over its WebSocket.",
    urls_namespace="api",
    docs=ReferencePage(),
)
api_errors.install(api)
for router in (players, plays, races, replays):
    api.add_router("", router)
