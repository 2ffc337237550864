from games.contests.races.models import PLAY_KIND, find_race
from games.core.plays.contests import CONTESTS, Contest
from games.core.spectating.consumers import WatchConsumer


class RaceWatchConsumer(WatchConsumer):
    def find_room(self) -> tuple[str, Contest]:
        return find_race(self.scope["url_route"]["kwargs"]["race_id"]).id, CONTESTS[PLAY_KIND]


SOCKETS = {"races/<slug:race_id>/watch": RaceWatchConsumer}
