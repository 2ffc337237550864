from games.live.consumer import LiveConsumer
from games.live.frames import encode_as
from games.live.shared_lists import SharedList
from games.live.threads import in_thread
from games.players.finding import find_account
from games.players.models import Player
from games.streams.following import read_stream

STREAMS = SharedList(
    "stream", lambda key: encode_as("stream", read_stream(Player.objects.get(pk=key)))
)


class StreamConsumer(LiveConsumer):
    async def enter(self) -> None:
        player = await in_thread(find_account, self.scope["url_route"]["kwargs"]["name"])
        await self.follow_list(STREAMS, player.id)
