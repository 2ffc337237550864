"""Making the day's deal, and opening an attempt at it."""

from contextlib import suppress
from datetime import date

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext

from games.chunks import only_row
from games.contests.daily.jobs import set_par
from games.contests.daily.models import LAST_CALL, PLAY_KIND, Attempt, Daily
from games.core.deals.pool import take_deal
from games.core.deals.waiting import waits_for_a_deal
from games.core.leaderboards.posting import lock_leaderboards
from games.core.plays.services import create_play
from games.engine import Rules
from games.players.models import Player
from games.runtime.refusals import NotFound, Refusal
from games.solver.finding import HARD_BUT_FAIR


def today() -> date:
    return timezone.now().date()


@waits_for_a_deal
def find_daily(rules: Rules, day: date) -> Daily:
    """Today's is made by the first to ask. A past day on which nobody asked has none."""
    found = Daily.objects.filter(game=rules.key, day=day).select_related("deal")
    if daily := found.first():
        return daily
    if day != today():
        raise NotFound(gettext("There is no such daily."))
    # Whoever loses a race to make it rolls back, which returns their deal to the pool.
    with suppress(IntegrityError), transaction.atomic():
        asked = settings.DAILY_WEEK[day.weekday()]
        deal = take_deal(rules, HARD_BUT_FAIR if asked == "hard" else asked)
        label = "" if asked == "fair" else asked
        daily = Daily.objects.create(game=rules.key, day=day, deal=deal, difficulty=label)
        set_par.enqueue(daily.pk)
        lock_leaderboards([daily.leaderboard_id])  # This makes it, so that sockets can follow it.
    return found.get()


def attempt_of(daily: Daily, player: Player | None) -> Attempt | None:
    if player is None:
        return None
    return only_row(daily.attempts.filter(player=player, counts=True).select_related("play"))


def open_attempt(rules: Rules, player: Player) -> Attempt:
    """The player's one attempt today. Its clock starts when its socket is first opened."""
    daily_id = find_daily(rules, today()).pk
    with transaction.atomic():
        # The same lock as for publishing the seed, so that no attempt is opened after that.
        daily = Daily.objects.select_for_update(no_key=True).get(pk=daily_id)
        if attempt := attempt_of(daily, player):
            return attempt
        if not daily.deal.is_secret:
            raise Refusal(409, "day_over", gettext("That day has just ended. Try the new deal."))
        play = create_play(player, daily.deal, PLAY_KIND)
        return Attempt.objects.create(
            daily=daily, player=player, play=play, due_at=daily.ends_at + LAST_CALL
        )
