"""How far a running round has got, and so whether it should end before its deadline."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Count, Max, Q

from games.contests.tournaments.models import Round
from games.core.plays.models import Play

WAIT_FOR_ABSENTEES = timedelta(seconds=15)


class Progress(NamedTuple):
    """The counts and times are of people's plays, except the two that name bots."""

    begun: int = 0
    playing: int = 0
    absent: int = 0
    bots: int = 0
    bots_playing: int = 0
    last_move_ms: int | None = None
    last_end: datetime | None = None

    def people_are_done(self, round: Round, now: datetime) -> bool:
        is_old = now >= round.times[0] + WAIT_FOR_ABSENTEES
        return bool(self.begun) and not self.playing and (is_old or not self.absent)

    def is_done(self, round: Round, now: datetime) -> bool:
        if self.bots_playing:
            return False
        if self.bots and not self.begun:
            return now >= round.times[0] + WAIT_FOR_ABSENTEES
        return self.people_are_done(round, now)

    def idle_at(self, round: Round, limit: int | None, back_at: datetime) -> datetime | None:
        """When the round ends if someone has finished and none of the rest moves again."""
        if not (limit and self.playing and self.last_end):
            return None
        moved_at = round.times[0] + timedelta(milliseconds=self.last_move_ms or 0)
        return max(moved_at, self.last_end, back_at) + timedelta(seconds=limit)


def read_progress(rounds: Sequence[Round]) -> dict[Round, Progress]:
    """In one query, however many rounds are running."""
    person, is_open, begun = Q(scripted=None), Q(end_reason=""), Q(started_at__isnull=False)
    plays = Play.objects.filter(deal__in=[round.deal_id for round in rounds]).values_list("deal")
    counted = plays.annotate(
        begun=Count("pk", filter=person & begun),
        playing=Count("pk", filter=person & begun & is_open),
        absent=Count("pk", filter=person & ~begun & is_open),
        bots=Count("pk", filter=~person),
        bots_playing=Count("pk", filter=~person & is_open),
        last_move_ms=Max("time_ms", filter=person & is_open),
        last_end=Max("ended_at", filter=person & begun),
    )
    by_deal = {deal: Progress(*figures) for deal, *figures in counted}
    return {round: by_deal.get(round.deal_id, Progress()) for round in rounds}
