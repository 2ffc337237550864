"""A tournament's results as CSV."""

from collections import defaultdict
from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils.text import slugify

from games.contests.tournaments.models import (
    MOST_ENTRANTS,
    RoundPlay,
    Tournament,
)
from games.contests.tournaments.reports import read_standings
from games.core.leaderboards.showing import as_csv
from games.players.models import Player


def results(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    numbers = range(1, tournament.round_count + 1)
    head = ["place", "name", "kind", "points", "home", "time_ms", *(f"round_{n}" for n in numbers)]
    head += ["state", "out_in_round"]

    def rows() -> Iterator[list[object]]:
        scored = RoundPlay.objects.filter(round__tournament=tournament, points__isnull=False)
        earned: dict[str, dict[int, int | None]] = defaultdict(dict)
        for key, number, points in scored.values_list("entrant__player", "round__number", "points"):
            earned[key][number] = points
        out_in = dict(tournament.entrants.values_list("player", "out_in"))
        for place, player, figures in read_standings(tournament, None, 1, MOST_ENTRANTS).rows:
            totals = [figures[name] for name in ("points", "home", "time_ms")]
            by_round = [earned[player.id].get(number) for number in numbers]
            yield [
                place,
                player.name,
                _kind(player),
                *totals,
                *by_round,
                figures["state"],
                out_in.get(player.id),
            ]

    size = tournament.entrants.count() * tournament.round_count
    name = f"{slugify(tournament.name) or 'tournament'}-{tournament.id}"
    return as_csv(request, name, head, rows(), size)


def _kind(player: Player) -> str:
    return "bot" if player.is_bot else "guest" if player.is_guest else "account"
