"""Whether a race that began as rated still counts, and the rating of one that does."""

import logging
from datetime import datetime

from django.db.models import F

from games.chunks import in_chunks
from games.contests.races.changes import RaceChange
from games.contests.races.models import Race, RaceState, Unrated
from games.contests.shared.clock import LATE
from games.contests.shared.plays import exclude
from games.core.plays.jobs import check_pace
from games.core.plays.models import EndReason
from games.core.ratings.services import apply_voiding, rate

logger = logging.getLogger(__name__)

RACES_A_WRITE = 250
_STOPPED = (EndReason.RESIGNED, EndReason.ABANDONED, EndReason.IDLE)


def unrate_after_outage(change: RaceChange, now: datetime) -> None:
    race = change.race
    if race.rated and race.ends_at:
        # If every racer is away at once, the network between them and the site has likely failed.
        cut_off = all(seat.stops_at and seat.stops_at <= now for seat in change.seats)
        lapsed = any(seat.has_lapsed(now) for seat in change.seats)
        missed_its_end = race.resumed_at and race.resumed_at > race.ends_at + LATE
        if lapsed or cut_off or missed_its_end:
            logger.warning("A race is no longer rated, as the site was out of its racers' reach.")
            unrate(change, Unrated.OUTAGE)


def forfeit_skipped_deal(change: RaceChange, now: datetime) -> None:
    """The first to stop a rated race with no move loses it, so a bad deal is not free to skip."""
    plays = [seat.play for seat in change.seats]
    if change.race.rated and not any(play.excluded_at for play in plays):
        skipped = [play for play in plays if play.end_reason in _STOPPED and not play.seq]
        if skipped:
            exclude(min(skipped, key=lambda play: play.ended_at or now), now)
            change.made = True


def unrate_many_after_outage(race_ids: set[str]) -> None:
    """Their rooms learn of it by resync. A broadcast for each would delay the heartbeats, and so
    make every other race in this process look cut off too.
    """
    for some in in_chunks(sorted(race_ids), RACES_A_WRITE):
        races = Race.objects.filter(pk__in=some, rated=True, state=RaceState.RUNNING)
        if count := races.update(
            rated=False, unrated_because=Unrated.OUTAGE, version=F("version") + 1
        ):
            logger.warning("%d races are no longer rated, as the site was out of reach.", count)


def rate_finished(change: RaceChange) -> None:
    """Call once, in the transaction that finishes the race."""
    race, plays = change.race, [seat.play for seat in change.seats]
    # At any time, whoever sits down can see the score to beat, so not playing is a loss.
    have_arrived = race.is_any_time or all(seat.saw_the_deal for seat in change.seats)
    if race.rated and not (have_arrived and len(plays) == race.size):
        unrate(change, Unrated.NO_MOVE)
    if race.rated and race.finished_at:
        rate(
            race.terms.category.key,
            plays,
            [seat.place or 0 for seat in change.seats],
            race.finished_at,
        )
        check_pace.enqueue(race.id)
        if any(play.voided for play in plays):
            apply_voiding(race.id)


def unrate(change: RaceChange, reason: Unrated) -> None:
    change.race.rated, change.race.unrated_because = False, reason
    change.made = True
