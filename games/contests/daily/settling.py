"""Settling a daily: ending overdue attempts, posting results, and publishing the seed.

Any process may settle anything at any time. Settling twice changes nothing.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from games.contests.daily.models import LAST_CALL, Attempt, Daily
from games.contests.daily.posting import post_in_full
from games.core.plays.models import EndReason, Play
from games.core.plays.pace import flag_if_too_fast
from games.core.plays.reading import news_of
from games.core.plays.services import end_play
from games.core.plays.watermarks import watermarks
from games.runtime.live.hub import hub

A_BATCH = 20
_PAUSE = timedelta(milliseconds=20)


def settle_due_attempts(now: datetime) -> datetime | None:
    """Settle one batch, and say when to come back if more are due. Housekeeping calls this."""
    due = Attempt.objects.filter(is_open=True, due_at__lte=now).order_by("due_at")
    return now + _PAUSE if settle_attempts(due, now) == A_BATCH else None


def settle_attempts(attempts: QuerySet[Attempt], now: datetime) -> int:
    """Settle the first batch of `attempts`, and return how many that was."""
    batch = list(attempts.select_related("daily__deal", "play__deal")[:A_BATCH])
    for attempt in batch:
        if not attempt.play.end_reason:
            _end_or_reschedule(attempt, now)
        if attempt.play.end_reason and attempt.is_open and attempt.points is None:
            flag_if_too_fast(attempt.play)
    if batch:
        post_in_full([attempt.play_id for attempt in batch])
    for daily in {attempt.daily for attempt in batch}:
        if daily.deal.is_secret and now >= daily.ends_at:
            _publish_if_done(daily)
    return len(batch)


def publish_seeds(now: datetime) -> None:
    """Publish the seed of each past day whose attempts have all ended."""
    for daily in Daily.objects.filter(day__lt=now.date(), deal__is_secret=True):
        _publish_if_done(daily)


def _end_or_reschedule(attempt: Attempt, now: datetime) -> None:
    stored_before = watermarks.stored_before(now)
    with transaction.atomic():
        play = Play.objects.select_for_update().filter(pk=attempt.play_id).first()
        if play is None:
            return  # Its player was deleted meanwhile.
        play.deal, attempt.play = attempt.play.deal, play
        due_at = play.deadline or attempt.daily.ends_at + LAST_CALL
        if play.end_reason:
            return
        if stored_before <= due_at:
            Attempt.objects.filter(pk=attempt.pk).update(due_at=due_at)
            return
        if play.started_at:
            end_play(play, EndReason.TIME_UP, due_at)
        else:
            end_play(play, EndReason.CANCELLED, now)
    hub.publish_from_thread(play.room, *news_of([play]))


@transaction.atomic
def _publish_if_done(daily: Daily) -> None:
    Daily.objects.select_for_update(no_key=True).get(pk=daily.pk)
    if not daily.attempts.filter(is_open=True).exists():
        daily.deal.publish()
