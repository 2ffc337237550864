from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.contests.races.models import RaceState
from games.contests.races.reports import report
from games.contests.races.settling import read_race
from games.core.deals.models import Deal
from games.core.leaderboards.results import ALL_CARDS
from games.core.plays.reading import find_play
from games.core.plays.scores import clock_text
from games.features.previews.drawing import Lane, Pile, Preview, draw
from games.runtime.live.limits import Limit

PREVIEWS = Limit("previews", 120)
_drawn = lru_cache(32)(draw)


@require_safe
def of_race(request: HttpRequest, race_id: str) -> HttpResponse:
    """Until the race has finished, it shows only which seats are taken."""
    PREVIEWS.spend_from(request)
    race, seats = read_race(race_id)
    reported = report(race, seats)
    if race.state == RaceState.FINISHED:
        lanes = [
            Lane(f"{row.place}.  {_score(row.home, row.time_ms)}", row.home, row.place == 1)
            for row in reported.standings
        ]
    else:
        lanes = [Lane(str(n + 1) if n < len(seats) else "?") for n in range(reported.seats)]
    return _picture(race.deal, lanes)


@require_safe
def of_play(request: HttpRequest, play_id: str) -> HttpResponse:
    PREVIEWS.spend_from(request)
    play = find_play(play_id)
    is_told = play.end_reason and not (play.is_sealed and play.deal.is_secret)
    lane = Lane(_score(play.best_home, play.best_time_ms), play.best_home, has_won=True)
    return _picture(play.deal, [lane] if is_told else [])


def _score(home: int, time_ms: int) -> str:
    return f"{home}/{ALL_CARDS}   {clock_text(time_ms)}"


def _piles(deal: Deal) -> tuple[Pile, ...]:
    """Even the heights of a secret sprint's piles would give something away."""
    if deal.public_seed is None:
        return tuple((None,) * (number + 1) for number in range(deal.rules.piles))
    return tuple((*[None] * pile.down, *pile.up) for pile in deal.first_game().view().tableau)


def _picture(deal: Deal, lanes: list[Lane]) -> HttpResponse:
    image = _drawn(Preview(_piles(deal), tuple(lanes)))
    return HttpResponse(image, content_type="image/png", headers={"Cache-Control": "max-age=60"})
