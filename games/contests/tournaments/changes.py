"""Every change to a tournament goes through `changing`, which locks it and tells its sockets."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.contests.tournaments.models import (
    COUNTDOWN,
    Entrant,
    EntrantState,
    Round,
    RoundState,
    Tournament,
    find_tournament,
    next_round,
)
from games.runtime.live import housekeeping
from games.runtime.live.hub import Broadcast, hub
from games.runtime.prepared import save_fields

CLOCK_THREAD, SOCKETS_THREAD = "tournaments", "tournament-sockets"
ROOM = "tournaments"

DEAL_AHEAD = timedelta(minutes=2)
CROWD = 20
"""With more entrants than this, a round with no set time is prepared at once."""
RETRY = timedelta(milliseconds=500)
BETWEEN_BATCHES = timedelta(milliseconds=30)
EXPIRY, LONGEST_HOLD, WAIT_FOR_ANYONE = timedelta(days=7), timedelta(days=1), timedelta(hours=1)


class Change:
    """A locked tournament with its rounds. Save a round yourself after changing it."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament, self.rounds = tournament, tournament.schedule()
        self.made = self.is_deleted = False

    @property
    def round(self) -> Round | None:
        return next_round(self.rounds)

    @property
    def entered(self) -> QuerySet[Entrant]:
        """Those who will play the next round."""
        entrants = self.tournament.entrants
        return entrants.filter(state=EntrantState.ENTERED, player__is_active=True)

    def start_of(self, round: Round) -> datetime | None:
        """When a waiting round will start, if that is settled."""
        is_empty = round.number == 1 and not self.entered.exists()
        return None if self.tournament.held_at or is_empty else round.starts_at

    def wants_a_deal(self, round: Round, now: datetime) -> bool:
        if starts_at := self.start_of(round):
            return now >= starts_at - DEAL_AHEAD
        return not round.starts_at and self.entered[CROWD:].exists()

    def gives_up_at(self, round: Round) -> datetime:
        """When a round with no settled start stops waiting for its organiser, or for anyone."""
        tournament = self.tournament
        if tournament.held_at:
            return tournament.held_at + LONGEST_HOLD
        if round.starts_at is None:
            return tournament.created_at + EXPIRY
        return round.starts_at if tournament.is_sites_own else round.starts_at + WAIT_FOR_ANYONE


@contextmanager
def changing(tournament_id: str) -> Iterator[Change]:
    """Set `made` on the change if anything that a page shows has changed."""
    with transaction.atomic():
        tournament = find_tournament(tournament_id, lock=True)
        before = dict(vars(tournament))
        yield (change := Change(tournament))
        if not change.is_deleted:
            tournament.version += change.made
            tournament.due_at = next_due(change, timezone.now())
            names = (field.attname for field in Tournament._meta.concrete_fields)
            if changed := [name for name in names if vars(tournament)[name] != before[name]]:
                save_fields(tournament, *changed)
        if change.made:
            transaction.on_commit(lambda: _announce(tournament_id))


def next_due(change: Change, now: datetime) -> datetime | None:
    if (round := change.round) is None:
        return None
    if round.deal and not round.has_plays:
        return now + BETWEEN_BATCHES
    if round.state != RoundState.WAITING:
        return round.starts_at if round.state == RoundState.COUNTDOWN else round.deadline
    if not round.deal and change.wants_a_deal(round, now):
        return now if change.made else now + RETRY
    if starts_at := change.start_of(round):
        return starts_at - (COUNTDOWN if round.deal else DEAL_AHEAD)
    return change.gives_up_at(round)


def _announce(tournament_id: str) -> None:
    """Every process looks each second anyway, so a lost announcement only makes it later."""
    housekeeping.wake(CLOCK_THREAD)
    hub.publish_from_thread(ROOM, Broadcast(ROOM, 0, tournament_id))


def _hear(news: Broadcast) -> None:
    housekeeping.wake(SOCKETS_THREAD)


hub.always_follow(ROOM, _hear)
