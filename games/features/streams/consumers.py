from games.features.profiles import urls  # noqa: F401 (it registers the converter for usernames)
from games.features.streams.following import read_stream
from games.players.finding import find_account
from games.players.models import Player
from games.runtime.live.consumer import LiveConsumer
from games.runtime.live.feeds import Feed
from games.runtime.live.frames import encode_as
from games.runtime.live.threads import in_thread


def _read_frame(player_id: str, known: str | None) -> str:
    return encode_as("stream", read_stream(Player.objects.get(pk=player_id)))


STREAMS = Feed("stream", _read_frame, every=1)


class StreamConsumer(LiveConsumer):
    async def enter(self) -> None:
        player = await in_thread(find_account, self.scope["url_route"]["kwargs"]["name"])
        await self.follow(STREAMS, player.id)


SOCKETS = {"players/<username:name>/live": StreamConsumer}
