"""A change to a race, which holds its seats and their plays locked too."""

import logging
from datetime import datetime, timedelta

from django.db import Error as DatabaseError

from games.contests.races.models import (
    UNDECIDED,
    Race,
    RaceState,
    Seat,
    find_race,
    hosts_until,
    idling_in,
)
from games.contests.races.reports import race_broadcast
from games.contests.shared.changes import Change
from games.core.plays.models import EndReason, Play
from games.core.plays.reading import news_of
from games.runtime.live.hub import Broadcast, hub

logger = logging.getLogger(__name__)

EXPIRY = timedelta(days=1)


class RaceChange(Change):
    """Its broadcast is built from these objects, so keep them in step with what is stored."""

    def __init__(self, race_id: str) -> None:
        self.race = find_race(race_id, lock=True)
        super().__init__(self.race)
        self.seats = self.race.seating(lock_plays=True)
        self.notices: list[Broadcast] = []
        self.boards_to_send: list[Play] = []
        """The plays whose cards have just been dealt, or opened to spectators."""

    def seat_of(self, player_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == player_id), None)

    def next_due(self, now: datetime) -> datetime | None:
        return next_due(self.race, self.seats, now)

    def announce(self) -> None:
        race = self.race
        if not hub.has_audience(race.id):
            return
        try:
            report = race_broadcast(race, self.seats)
            boards = news_of(self.boards_to_send)
        except DatabaseError as error:
            logger.warning("A race's news could not be read, and will be late: %s", error)
        else:
            hub.publish_from_thread(race.id, report, *boards, *self.notices)


changing = RaceChange.of


def next_due(race: Race, seats: list[Seat], now: datetime) -> datetime | None:
    if race.is_any_time:
        return _next_due_at_any_time(race, seats, now) if race.state in UNDECIDED else None
    if race.state == RaceState.WAITING:
        handovers = filter(None, (hosts_until(race, seat) for seat in seats))
        return min([race.created_at + EXPIRY, *(at for at in handovers if at > now)])
    if race.state == RaceState.COUNTDOWN:
        return race.starts_at
    if race.state == RaceState.RUNNING and race.ends_at:
        moments = [race.ends_at, won_by(seats), *(seat.stops_at for seat in seats)]
        if idling := idling_in(race, seats):
            moments.append(idling.stops_at)
        return min(filter(None, moments))
    return None


def _next_due_at_any_time(race: Race, seats: list[Seat], now: datetime) -> datetime | None:
    live = [seat for seat in seats if seat.own_start and not seat.play.end_reason]
    moments = [at for seat in live for at in (seat.play.deadline or seat.own_start, seat.stops_at)]
    # Once it has closed, only the plays that are running are waited for.
    if race.closes_at and (now < race.closes_at or not live):
        moments.append(race.closes_at)
    return min(filter(None, moments))


def won_by(seats: list[Seat]) -> datetime | None:
    """If all racers but one have won, the moment just after the last of those wins."""
    wins = [seat.play for seat in seats if seat.play.end_reason == EndReason.WON]
    if not wins or len(wins) < len(seats) - 1 or not wins[0].started_at:
        return None
    return wins[0].started_at + timedelta(milliseconds=max(play.time_ms for play in wins) + 1)
