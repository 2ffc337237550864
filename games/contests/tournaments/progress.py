"""How far a running round has got, and so whether it should end before its deadline."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Count, Max, Q

from games.contests.tournaments.models import Round
from games.core.plays.models import EndReason, Play

WAIT_FOR_ABSENTEES = timedelta(seconds=15)


class Progress(NamedTuple):
    """The counts and times are of people's plays, except those that name bots."""

    round: Round
    begun: int = 0
    playing: int = 0
    absent: int = 0
    bots: int = 0
    bots_playing: int = 0
    bots_unhurried: int = 0
    last_move_ms: int | None = None
    last_end: datetime | None = None

    def end(self, now: datetime) -> tuple[EndReason, datetime] | None:
        """Why and when the round has ended, if it has."""
        deadline, idle_at = self.round.times[1], self.idle_at
        if self.is_done(now):
            return EndReason.TIME_UP, min(now, deadline)
        if idle_at and idle_at <= min(now, deadline) and not self.bots_playing:
            return EndReason.IDLE, idle_at
        return (EndReason.TIME_UP, deadline) if deadline < now else None

    def is_done(self, now: datetime) -> bool:
        """Whether nobody is left to wait for."""
        return not self.bots_playing and self._people_are_done(now)

    def bots_should_hurry(self, now: datetime) -> bool:
        """Nobody waits for a bot. Its remaining moves are made at once, with their own times."""
        is_idle = self.idle_at is not None and self.idle_at <= now
        return bool(self.bots_unhurried) and (is_idle or self._people_are_done(now))

    @property
    def idle_at(self) -> datetime | None:
        """When the round ends if someone has finished and none of the rest moves again."""
        tournament = self.round.tournament
        if not (tournament.idle_limit and self.playing and self.last_end):
            return None
        moved_at = self.round.times[0] + timedelta(milliseconds=self.last_move_ms or 0)
        since = max(moved_at, self.last_end, tournament.resumed_at or moved_at)
        return since + timedelta(seconds=tournament.idle_limit)

    def _people_are_done(self, now: datetime) -> bool:
        is_old = now >= self.round.times[0] + WAIT_FOR_ABSENTEES
        return bool(self.begun or self.bots) and not self.playing and (is_old or not self.absent)


def read_progress(rounds: Sequence[Round]) -> list[Progress]:
    """In one query, however many rounds are running."""
    if not rounds:
        return []
    person, is_open, begun = Q(scripted=None), Q(end_reason=""), Q(started_at__isnull=False)
    plays = Play.objects.filter(deal__in=[round.deal_id for round in rounds]).values_list("deal")
    counted = plays.annotate(
        begun=Count("pk", filter=person & begun),
        playing=Count("pk", filter=person & begun & is_open),
        absent=Count("pk", filter=person & ~begun & is_open),
        bots=Count("pk", filter=~person),
        bots_playing=Count("pk", filter=~person & is_open),
        bots_unhurried=Count("pk", filter=Q(scripted__hurries=False) & is_open),
        last_move_ms=Max("time_ms", filter=person & is_open),
        last_end=Max("ended_at", filter=person & begun),
    )
    by_deal = {deal: figures for deal, *figures in counted}
    return [Progress(round, *by_deal.get(round.deal_id, ())) for round in rounds]
