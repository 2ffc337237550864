"""The chore that finds the tournaments that are due to be settled."""

import logging
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.contests.tournaments.models import Round, RoundState, Tournament
from games.contests.tournaments.progress import read_progress
from games.contests.tournaments.settling import (
    LONG_AGO,
    bots_should_hurry,
    end_of,
    hurry_bots,
    settle,
)
from games.core.plays.watermarks import watermarks
from games.runtime.prepared import Prepared
from games.runtime.refusals import NotFound

logger = logging.getLogger(__name__)

LOOK_EVERY = timedelta(milliseconds=400)
OUTAGE = timedelta(seconds=5)
"""If a process has not been able to look for this long, it takes the site to have been away."""
_SOON = timedelta(milliseconds=30)

_SOONEST = Prepared(
    lambda _: Tournament.objects.filter(due_at__isnull=False).order_by("due_at").only("due_at")[:20]
)
_RUNNING = Prepared(
    lambda _: Round.objects.filter(state=RoundState.RUNNING).select_related("tournament")
)


class Timekeeper:
    def __init__(self) -> None:
        self.back_at = self._looked_at = self._rounds_at = LONG_AGO
        self._retry_at: dict[str, datetime] = {}

    def __call__(self, now: datetime) -> datetime | None:
        if now - self._looked_at > OUTAGE:
            self.back_at = now
        running, moments = _RUNNING.all(), []
        in_a_round = {round.tournament_id for round in running}
        for tournament in _SOONEST.all():
            assert tournament.due_at
            if tournament.due_at <= now and tournament.id not in in_a_round:
                self._settle(tournament.id, now)
            moments.append(max(tournament.due_at, now + _SOON))
        is_due = now >= self._rounds_at or any(round.times[1] < now for round in running)
        if running and is_due:
            self._look_at(running, now)
            self._rounds_at = now + LOOK_EVERY
        self._looked_at = timezone.now()
        return min([*moments, self._rounds_at] if running else moments, default=None)

    def _look_at(self, running: list[Round], now: datetime) -> None:
        """It only reads, unless a round has ended."""
        stored_before = watermarks.stored_before(now)
        for round, progress in read_progress(running).items():
            state = round, progress, round.tournament.idle_limit, now, self.back_at
            if bots_should_hurry(*state):
                hurry_bots(round)
            if end := end_of(*state):
                if progress.is_done(round, now) or end[1] < stored_before:
                    self._settle(round.tournament_id, now)
                else:
                    watermarks.ask()

    def _settle(self, tournament_id: str, now: datetime) -> None:
        """A fault in one tournament must not hold up the others."""
        if now < self._retry_at.get(tournament_id, now):
            return
        self._retry_at.pop(tournament_id, None)
        try:
            settle(tournament_id, now, self.back_at)
        except NotFound:
            pass  # Another process has just discarded it.
        except (OperationalError, InterfaceError):
            raise  # The database is away, which counts as an outage.
        except Exception:
            logger.exception("A tournament could not be settled, and will be tried again.")
            self._retry_at[tournament_id] = now + OUTAGE


timekeeper = Timekeeper()
