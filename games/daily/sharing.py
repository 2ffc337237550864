"""A result as a few lines to paste anywhere. It names no card and no move."""

from django.contrib.humanize.templatetags.humanize import ordinal

from games.daily.marks import ALL_CARDS
from games.daily.models import Daily
from games.daily.standings import Standings
from games.plays.scores import clock_text

_SQUARES = 8


def result_text(daily: Daily, standings: Standings, link: str) -> str:
    assert standings.own
    home, time_ms = standings.own.figures["home"], standings.own.figures["time_ms"]
    filled = home * _SQUARES // ALL_CARDS
    score = "Won" if home == ALL_CARDS else f"{home} of {ALL_CARDS} home"
    field = standings.page.total + (standings.page.own is None)
    return "\n".join(
        [
            f"Harp daily · {daily.deal.rules.title} · {daily.day}",
            "🟨" * filled + "⬛" * (_SQUARES - filled),
            f"{score} in {clock_text(time_ms)} · {ordinal(standings.own.place)} of {field}",
            link,
        ]
    )
