"""A change to a tournament, and when the clock must next look at it."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.contests.shared.changes import Change
from games.contests.tournaments.models import (
    COUNTDOWN,
    Entrant,
    EntrantState,
    Round,
    RoundState,
    Tournament,
    TournamentState,
    find_tournament,
    next_round,
)
from games.runtime.live import feeds

FEED = "tournament"

DEAL_AHEAD = timedelta(minutes=2)
CROWD = 20
"""With more entrants than this, a round with no set time is prepared at once."""
RETRY = timedelta(milliseconds=500)
BETWEEN_BATCHES = timedelta(milliseconds=30)
EXPIRY, LONGEST_HOLD, WAIT_FOR_ANYONE = timedelta(days=7), timedelta(days=1), timedelta(hours=1)


class TournamentChange(Change):
    """A locked tournament with its rounds. Save a round yourself after changing it."""

    def __init__(self, tournament_id: str) -> None:
        self._id, self.tournament = tournament_id, find_tournament(tournament_id, lock=True)
        super().__init__(self.tournament)
        self.rounds = self.tournament.schedule()
        self._as_listed = _in_a_calendar(self.tournament)

    @property
    def round(self) -> Round | None:
        return next_round(self.rounds)

    @property
    def entered(self) -> QuerySet[Entrant]:
        """Those who will play the next round."""
        entrants = self.tournament.entrants
        return entrants.filter(state=EntrantState.ENTERED, player__is_active=True)

    def move_start(self, starts_at: datetime) -> None:
        self.tournament.starts_at = self.rounds[0].starts_at = starts_at
        self.rounds[0].save()
        self.made = True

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

    def next_due(self, now: datetime) -> datetime | None:
        if (round := self.round) is None:
            return None
        if round.deal and not round.has_plays:
            return now + BETWEEN_BATCHES
        if round.state != RoundState.WAITING:
            return round.starts_at if round.state == RoundState.COUNTDOWN else round.deadline
        if not round.deal and self.wants_a_deal(round, now):
            return now if self.made else now + RETRY
        if starts_at := self.start_of(round):
            return starts_at - (COUNTDOWN if round.deal else DEAL_AHEAD)
        return self.gives_up_at(round)

    def _save(self) -> None:
        if _in_a_calendar(tournament := self.tournament) != self._as_listed:
            tournament.revision, tournament.revised_at = tournament.revision + 1, timezone.now()
        super()._save()

    def announce(self) -> None:
        feeds.announce(FEED, self._id)


changing = TournamentChange.of


def _in_a_calendar(tournament: Tournament) -> tuple[object, ...]:
    is_cancelled = tournament.state == TournamentState.CANCELLED
    return tournament.name, tournament.description, tournament.starts_at, is_cancelled
