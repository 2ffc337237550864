"""Every change to a race goes through `changing`, which locks it and broadcasts the outcome."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction

from games.live.hub import Broadcast, hub
from games.plays.models import Play
from games.plays.reading import news_of
from games.plays.services import GRACE
from games.races.models import Race, RaceState, Seat, find_race
from games.races.reports import race_broadcast

EXPIRY = timedelta(days=1)


class Change:
    """A locked race with its seats, and the broadcasts to send after the commit."""

    def __init__(self, race: Race) -> None:
        self.race = race
        self.seats = race.seating()
        self.made = False
        self.plays: set[str] = set()
        """The ids of plays that were begun or ended."""
        self.notices: list[Broadcast] = []

    def seat_of(self, player_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == player_id), None)

    def notify(self, kind: str, subject: str) -> None:
        self.notices.append(Broadcast(f"{kind}:{subject}", self.race.version, ""))


@contextmanager
def changing(race_id: str) -> Iterator[Change]:
    """Lock a race and its plays. Set `made` on the change to have the race saved and announced."""
    with transaction.atomic():
        list(Race.objects.filter(pk=race_id).select_for_update().values("pk"))
        # Plays are locked in the order of their ids, as the writer does, to prevent deadlocks.
        plays = Play.objects.filter(seat__race=race_id).select_for_update(of=["self"])
        list(plays.order_by("pk").values("pk"))
        change = Change(find_race(race_id))
        yield change
        if change.made:
            race = change.race
            race.version += 1
            race.due_at = _next_due(race, change.seats)
            race.save()
            _announce_after_commit(change)


def _next_due(race: Race, seats: list[Seat]) -> datetime | None:
    if race.state == RaceState.WAITING:
        return race.created_at + EXPIRY
    if race.state == RaceState.COUNTDOWN:
        return race.starts_at
    if race.state == RaceState.RUNNING and race.ends_at:
        return min([race.ends_at + GRACE, *(seat.stops_at for seat in seats if seat.stops_at)])
    return None


def _announce_after_commit(change: Change) -> None:
    race = change.race
    plays = list(Play.objects.filter(pk__in=change.plays).select_related("deal"))
    news = [race_broadcast(race)]
    # A start is announced before its cards, and a result after the last of them.
    if race.state == RaceState.FINISHED:
        news = [*news_of(plays), *news]
    else:
        news = [*news, *news_of(plays)]
    transaction.on_commit(lambda: hub.publish_from_thread(race.id, *news, *change.notices))
