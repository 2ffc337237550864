"""Settling a daily: ending an overdue attempt, posting its result, and publishing the seed."""

from datetime import datetime
from functools import partial

from django.db import transaction

from games.chunks import only_row
from games.contests.daily.models import LAST_CALL, Attempt, Daily
from games.contests.daily.posting import post_attempts, post_ended
from games.contests.daily.repeats import mark_repeats
from games.contests.shared.plays import end_plays, lock_plays
from games.core.plays.models import EndReason, Play
from games.core.plays.pace import flag_if_too_fast
from games.core.plays.watermarks import watermarks
from games.runtime.live.housekeeping import Guard

_NEWEST = 30
"""Only the newest dailies can still be secret, as no more are drawn while the site is off."""
_guard = Guard()


def settle_attempt(play_id: str, now: datetime) -> None:
    unposted = Attempt.objects.filter(play=play_id, is_open=True)
    if (attempt := only_row(unposted.select_related("daily__deal", "play"))) is None:
        return
    if attempt.play.end_reason or _end_if_overdue(attempt, now):
        if attempt.points is None:
            flag_if_too_fast(attempt.play)
            post_attempts(mark_repeats(attempt))
        post_ended(play_id)
        if attempt.daily.deal.is_secret and now >= attempt.daily.ends_at:
            _publish_if_done(attempt.daily)


def publish_seeds(now: datetime) -> None:
    """Publish the seed of each past day whose attempts have all ended."""
    for daily in Daily.objects.select_related("deal").order_by("-pk")[:_NEWEST]:
        if daily.day < now.date() and daily.deal.is_secret:
            _guard.run(daily.pk, partial(_publish_if_done, daily), now)


def _end_if_overdue(attempt: Attempt, now: datetime) -> bool:
    """Return whether it has ended. If not, it is given its next due time."""
    stored_before = watermarks.stored_before(now)
    with transaction.atomic():
        # There is none if its player was deleted meanwhile.
        for play in lock_plays(Play.objects.filter(pk=attempt.play_id)):
            attempt.play, due_at = play, play.deadline or attempt.daily.ends_at + LAST_CALL
            if play.end_reason or due_at < stored_before:
                end_plays([play], EndReason.TIME_UP, due_at)
                return True
            Attempt.objects.filter(pk=attempt.pk).update(due_at=due_at)
    return False


@transaction.atomic
def _publish_if_done(daily: Daily) -> None:
    Daily.objects.select_for_update(no_key=True).get(pk=daily.pk)
    if not daily.attempts.filter(is_open=True).exists():
        daily.deal.publish()
        daily.lines.all().delete()
