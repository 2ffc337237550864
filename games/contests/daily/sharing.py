"""A result as a few lines to paste anywhere. It names no card and no move."""

from django.contrib.humanize.templatetags.humanize import ordinal
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, ngettext

from games.contests.daily.models import Daily
from games.contests.daily.standings import Standings
from games.contests.daily.streaks import streak_of
from games.core.leaderboards.results import ALL_CARDS
from games.core.plays.scores import clock_text

_SQUARES = 8


def result_text(daily: Daily, standings: Standings, request: HttpRequest) -> str:
    """It is empty until the reader's attempt has ended."""
    attempt = standings.attempt
    if not (standings.own and attempt and attempt.play.end_reason):
        return ""
    home, time_ms = standings.own.figures["home"], standings.own.figures["time_ms"]
    filled = home * _SQUARES // ALL_CARDS
    facts = {
        "game": gettext(daily.deal.rules.title),
        "day": daily.day,
        "home": home,
        "cards": ALL_CARDS,
        "time": clock_text(time_ms),
        "place": ordinal(standings.own.place),
        "field": standings.page.total + (standings.page.own is None),
    }
    if home == ALL_CARDS:
        # Translators: The place is an ordinal number, as in "2nd of 31".
        score = gettext("Won in %(time)s · %(place)s of %(field)s")
    else:
        score = gettext("%(home)s of %(cards)s home in %(time)s · %(place)s of %(field)s")
    title = gettext("Harp daily · %(game)s · %(day)s")
    squares = "🟨" * filled + "⬛" * (_SQUARES - filled)
    days = streak_of(attempt.player, daily.game, daily.day).current
    streak = ngettext("%(days)s day running", "%(days)s days running", days) % {"days": days}
    page = request.build_absolute_uri(reverse("daily-game", args=[daily.game]))
    lines = [title % facts, squares, score % facts, *[f"🔥 {streak}"] * (days > 1)]
    return "\n".join([*lines, f"{page}?result={attempt.play_id}"])
