from games.plays.consumers import WatchConsumer
from games.plays.contests import CONTESTS, Contest
from games.plays.models import Play
from games.races.models import PLAY_KIND
from games.races.reports import find_race


class RaceWatchConsumer(WatchConsumer):
    def find_room(self) -> tuple[str, Contest]:
        return find_race(self.scope["url_route"]["kwargs"]["race_id"]).id, CONTESTS[PLAY_KIND]

    def plays(self, room: str) -> list[Play]:
        return list(Play.objects.filter(seat__race=room).select_related("deal").order_by("seat"))
