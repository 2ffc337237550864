"""Settling a daily: ending overdue attempts, posting results, and publishing the seed.

Any process may settle anything at any time. Settling twice changes nothing.
"""

from datetime import datetime

from django.db import transaction
from django.db.models import Count, F, Q, QuerySet, Sum

from games.daily.models import LAST_CALL, Attempt, Daily
from games.daily.points import SPANS, Period, points_for, points_result
from games.deals.models import Deal
from games.leaderboards.posting import post
from games.leaderboards.results import ALL_CARDS, result_of
from games.live.hub import hub
from games.players.services import lock
from games.plays.models import EndReason, Play
from games.plays.pace import flag_if_too_fast
from games.plays.reading import news_of
from games.plays.services import GRACE, end_play


def settle_open_attempts(now: datetime) -> None:
    """Housekeeping calls this every second."""
    settle_attempts(Attempt.objects.all(), now)


def publish_seeds(now: datetime) -> None:
    """Publish the seed of each past day whose attempts have all ended."""
    over = Daily.objects.filter(day__lt=now.date(), deal__in=Deal.objects.filter(is_secret=True))
    for daily in over:
        _publish_if_done(daily)


def settle_daily(daily: Daily, now: datetime) -> None:
    """Bring one daily up to date, if housekeeping has not yet done so."""
    if daily.deal.is_secret:
        settle_attempts(daily.attempts.all(), now)
        if now >= daily.ends_at:
            _publish_if_done(daily)


def settle_attempts(attempts: QuerySet[Attempt], now: datetime) -> None:
    due = attempts.filter(is_open=True).filter(
        Q(play__started_at__isnull=False) & ~Q(posted_seq=F("play__seq"))
        | Q(play__ended_at__isnull=False)
        | Q(play__deadline__lte=now - GRACE)
        | Q(play__started_at=None, daily__day__lt=(now - LAST_CALL).date())
    )
    for attempt in list(due.select_related("player")):
        _settle(attempt, now)


@transaction.atomic
def _settle(seen: Attempt, now: datetime) -> None:
    # The player is locked first, so that their standing and their totals cannot change meanwhile.
    player = lock(seen.player)
    play = Play.objects.select_for_update().filter(pk=seen.play_id, player=player).first()
    if play is None:
        return  # It was merged or deleted meanwhile.
    attempt = Attempt.objects.select_related("daily").get(pk=seen.pk)
    _end_if_overdue(play, attempt.daily, now)
    if play.end_reason and attempt.is_open and attempt.points is None:
        flag_if_too_fast(play)

    stands = attempt.counts and play.started_at is not None and not play.voided
    attempt.points = points_for(play) if stands and play.end_reason else None
    attempt.posted_seq, attempt.is_open = play.seq, not play.end_reason
    attempt.save(update_fields=["points", "posted_seq", "is_open"])
    if attempt.counts:
        result = result_of(play) if stands and player.is_ranked else None
        post(attempt.daily.leaderboard_id, player.id, result)
    if play.end_reason:
        for span in SPANS:
            _post_points(attempt, Period.around(span, attempt.daily.day), player.is_ranked)


def _end_if_overdue(play: Play, daily: Daily, now: datetime) -> None:
    if play.end_reason:
        return
    if play.deadline and now >= play.deadline + GRACE:
        end_play(play, EndReason.TIME_UP, play.deadline)
        news = news_of([play])
        transaction.on_commit(lambda: hub.publish_from_thread(play.room, *news))
    elif not play.started_at and now >= daily.ends_at + LAST_CALL:
        end_play(play, EndReason.CANCELLED, now)


def _post_points(attempt: Attempt, period: Period, ranked: bool) -> None:
    game = attempt.daily.game
    earned = Attempt.objects.filter(
        player=attempt.player_id, daily__game=game, daily__day__range=(period.first, period.last)
    ).aggregate(
        sum=Sum("points"), days=Count("points"), wins=Count("pk", filter=Q(points__gt=ALL_CARDS))
    )
    stands = ranked and earned["days"]
    result = points_result(earned["sum"], earned["days"], earned["wins"]) if stands else None
    post(period.leaderboard_id(game), attempt.player_id, result)


@transaction.atomic
def _publish_if_done(daily: Daily) -> None:
    Daily.objects.select_for_update(no_key=True).get(pk=daily.pk)
    if not daily.attempts.filter(is_open=True).exists():
        daily.deal.publish()
