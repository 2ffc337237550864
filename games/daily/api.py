from datetime import date
from typing import Annotated

from django.http import HttpRequest
from ninja import Query, Router

from games.daily.schemas import AttemptOut, DailyOut
from games.daily.standings import read_standings
from games.daily.starting import find_daily, open_attempt
from games.leaderboards.reading import Row
from games.pages import find_rules
from games.players.http_auth import AS_PLAYER, caller, reader
from games.players.schemas import PlayerOut
from games.plays.schemas import Standing
from games.refusals import answers

router = Router(tags=["The daily"])

PAGE_SIZE = 200


@router.post("/daily/{slug:game}/plays", auth=AS_PLAYER, response=answers(AttemptOut))
def begin_attempt(request: HttpRequest, game: str) -> AttemptOut:
    """Your one attempt at today's deal: the same one, if you have begun it."""
    attempt = open_attempt(find_rules(game), caller(request))
    return AttemptOut(id=attempt.play_id, day=attempt.daily.day)


@router.get("/daily/{slug:game}/{day}", response=answers(DailyOut))
def get_daily(
    request: HttpRequest,
    game: str,
    day: date,
    page: Annotated[int, Query(ge=1, le=10**6)] = 1,
    clean: bool = False,
) -> DailyOut:
    """A day's deal and leaderboard. Days are UTC; one that is yet to come is a 404.

    With `clean`, it lists only finished attempts in which no move that revealed cards was undone.
    """
    daily = find_daily(find_rules(game), day)
    standings, deal = (
        read_standings(daily, reader(request), page, PAGE_SIZE, clean=clean),
        daily.deal,
    )
    return DailyOut(
        game=daily.game,
        day=daily.day,
        difficulty=daily.difficulty or None,
        ends_at=daily.ends_at,
        commitment=deal.commitment,
        seed=deal.public_seed,
        winning_line=deal.public_winning_line,
        total=standings.page.total,
        page=page,
        pages=standings.page.last,
        standings=[_standing(row) for row in standings.page.rows],
        own=_standing(standings.own) if standings.own else None,
    )


def _standing(row: Row) -> Standing:
    return Standing(place=row.place, player=PlayerOut.of(row.player), **row.figures)
