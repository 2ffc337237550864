"""Every change to a race goes through `changing`, which locks it and broadcasts the outcome."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import Error as DatabaseError
from django.db import transaction
from django.utils import timezone

from games.contests.races.models import Race, RaceState, Seat, find_race, hosts_until, idling_in
from games.contests.races.reports import race_broadcast
from games.core.plays.models import EndReason
from games.core.plays.reading import news_of
from games.runtime.live.hub import Broadcast, hub
from games.runtime.prepared import save_fields

logger = logging.getLogger(__name__)

EXPIRY = timedelta(days=1)


class Change:
    """A locked race with its seats, and the broadcasts to send after the commit."""

    def __init__(self, race: Race, seats: list[Seat]) -> None:
        self.race, self.seats = race, seats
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
    """Lock a race and its plays. Set `made` on the change to have the race saved and announced.

    The broadcast is built from the change's own objects, so keep them in step with what is stored.
    """
    with transaction.atomic():
        race = find_race(race_id, lock=True)
        before = dict(vars(race))
        change = Change(race, race.seating(lock_plays=True))
        yield change
        if change.made:
            race.version += 1
            race.due_at = next_due(race, change.seats)
            fields = (field.attname for field in Race._meta.concrete_fields)
            save_fields(race, *(name for name in fields if vars(race)[name] != before[name]))
            transaction.on_commit(lambda: _announce(change))


def next_due(race: Race, seats: list[Seat]) -> datetime | None:
    if race.state == RaceState.WAITING:
        handovers = filter(None, (hosts_until(race, seat) for seat in seats))
        return min([race.created_at + EXPIRY, *(at for at in handovers if at > timezone.now())])
    if race.state == RaceState.COUNTDOWN:
        return race.starts_at
    if race.state == RaceState.RUNNING and race.ends_at:
        moments = [race.ends_at, won_by(seats), *(seat.stops_at for seat in seats)]
        if idling := idling_in(race, seats):
            moments.append(idling.stops_at)
        return min(filter(None, moments))
    return None


def won_by(seats: list[Seat]) -> datetime | None:
    """If all racers but one have won, the moment just after the last of those wins."""
    wins = [seat.play for seat in seats if seat.play.end_reason == EndReason.WON]
    if not wins or len(wins) < len(seats) - 1 or not wins[0].started_at:
        return None
    return wins[0].started_at + timedelta(milliseconds=max(play.time_ms for play in wins) + 1)


def _announce(change: Change) -> None:
    race = change.race
    if not hub.has_audience(race.id):
        return
    try:
        boards = news_of(seat.play for seat in change.seats if seat.play_id in change.plays)
        report = race_broadcast(race, change.seats)
    except DatabaseError as error:
        logger.warning("A race's news could not be read, and will be late: %s", error)
        return
    # A start is announced before its cards, and a result after the last of them.
    news = [*boards, report] if race.state == RaceState.FINISHED else [report, *boards]
    hub.publish_from_thread(race.id, *news, *change.notices)
