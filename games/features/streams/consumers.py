from games.features.streams.following import read_stream
from games.players.finding import find_account
from games.players.models import Player
from games.runtime.live.consumer import LiveConsumer
from games.runtime.live.frames import encode_as
from games.runtime.live.shared_lists import SharedList
from games.runtime.live.threads import in_thread

STREAMS = SharedList(
    "stream", lambda key: encode_as("stream", read_stream(Player.objects.get(pk=key)))
)


class StreamConsumer(LiveConsumer):
    async def enter(self) -> None:
        player = await in_thread(find_account, self.scope["url_route"]["kwargs"]["name"])
        await self.follow_list(STREAMS, player.id)
