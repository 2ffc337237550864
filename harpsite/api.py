"""The JSON API under `/api/v1`."""

from ninja import NinjaAPI
from ninja.operation import Operation

from games.daily.api import router as daily
from games.lobby.api import router as lobby
from games.players.api import router as players
from games.plays.api import router as plays
from games.races.api import router as races
from games.replays.api import router as replays
from games.standins.api import router as standins
from harpsite import api_errors
from harpsite.api_docs import ReferencePage


class _Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        """Generated clients name their methods by it, so it must not follow our modules about."""
        return operation.view_func.__name__


api = _Api(
    title="Harp API",
    version="1",
    description="Make a guest, open a play or a race, then send moves over its WebSocket.",
    urls_namespace="api",
    docs=ReferencePage(),
)
api_errors.install(api)
for router in (players, plays, races, standins, lobby, daily, replays):
    api.add_router("", router)
