"""A result as a few lines to paste anywhere. It names no card and no move."""

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.translation import gettext

from games.contests.daily.models import Daily
from games.contests.daily.standings import Standings
from games.core.leaderboards.results import ALL_CARDS
from games.core.plays.scores import clock_text

_SQUARES = 8


def result_text(daily: Daily, standings: Standings, link: str) -> str:
    assert standings.own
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
    return "\n".join([title % facts, squares, score % facts, link])
