"""Giving a race its result."""

import logging
from datetime import datetime

from games.contests.races.changes import RaceChange
from games.contests.races.models import RaceState
from games.contests.races.rating import rate_finished
from games.contests.races.reports import placed_seats

logger = logging.getLogger(__name__)


def finish(change: RaceChange, at: datetime) -> None:
    """Publish the seed, give the places and move the ratings. Every play must have ended."""
    race = change.race
    race.state, race.finished_at, change.made = RaceState.FINISHED, at, True
    race.deal.publish()
    for place, seat in placed_seats(change.seats):
        seat.place, seat.check_at = place, None
        seat.has_unseen_result = race.is_any_time and bool(seat.play.started_at or race.rated)
        seat.save(update_fields=["place", "check_at", "has_unseen_result"])
    rate_finished(change)
    logger.info("A race of %d at %s has finished.", len(change.seats), race.deal.game)
