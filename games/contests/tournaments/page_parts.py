"""The parts of a tournament's page that are the same for every reader."""

from typing import NamedTuple

from games.contests.tournaments import reports
from games.contests.tournaments.models import Round, Tournament, find_tournament
from games.players.models import Player
from games.runtime.live.feeds import Feed
from games.runtime.live.parts import draw_parts
from games.runtime.paging import PAGE_SIZE

_TEMPLATES = {
    "podium-part": "tournaments/_podium.html",
    "standings-rows": "tournaments/_standings.html",
    "standings-foot": "tournaments/_standings_foot.html",
    "rounds": "tournaments/_rounds.html",
}


class Drawn(NamedTuple):
    version: int
    parts: dict[str, str]


def context_of(
    tournament: Tournament, rounds: list[Round], reader: Player | None, number: int
) -> dict[str, object]:
    page = reports.read_standings(tournament, reader, number, PAGE_SIZE)
    has_podium = tournament.state == "finished" and number == 1
    return {
        "tournament": tournament,
        "rounds": rounds,
        "page": page,
        "has_scores": any(round.state == "finished" for round in rounds),
        "podium": [row for row in page.rows[:3] if has_podium and row.figures["points"]],
    }


def _read(subject: str, known: Drawn | None) -> Drawn:
    """An organiser's rows have buttons. Those give no power, so anyone may ask for them."""
    tournament_id, language, reader = subject.split()
    tournament = find_tournament(tournament_id)
    if known and known.version == tournament.version:
        return known
    context = {
        **context_of(tournament, tournament.schedule(), None, 1),
        "is_organiser": reader == "organiser",
    }
    return Drawn(tournament.version, draw_parts(_TEMPLATES, context, language))


PAGES = Feed("tournament-page", _read, every=2)
