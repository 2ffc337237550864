from datetime import date

from django.http import HttpRequest
from ninja import Router

from games.contests.daily.par import STRENGTH
from games.contests.daily.schemas import AttemptOut, DailyOut, Par
from games.contests.daily.sharing import result_text
from games.contests.daily.standings import read_standings
from games.contests.daily.starting import find_daily, open_attempt
from games.core.leaderboards.reading import Row
from games.core.pages import find_rules
from games.core.plays.schemas import Standing
from games.core.relations.reading import circle_of
from games.players.http_auth import AS_PLAYER, caller, reader
from games.players.schemas import PlayerOut
from games.runtime.paging import API_PAGE_SIZE, PageNumber
from games.runtime.refusals import answers

router = Router(tags=["The daily"])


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
    page: PageNumber = 1,
    clean: bool = False,
    following: bool = False,
) -> DailyOut:
    """A day's deal and leaderboard. Days are UTC; one that is yet to come is a 404.

    With `clean`, it lists only finished attempts that were played at first sight.
    With `following`, it ranks only you and those you follow.
    """
    daily = find_daily(find_rules(game), day)
    player, deal = reader(request), daily.deal
    among = (circle_of(player) if player else []) if following else None
    standings = read_standings(daily, player, page, API_PAGE_SIZE, clean=clean, among=among)
    return DailyOut.read(
        daily,
        difficulty=daily.difficulty or None,
        commitment=deal.commitment,
        seed=deal.public_seed,
        winning_line=deal.public_winning_line,
        par=Par(strength=STRENGTH, home=daily.par_home, time_ms=daily.par_time_ms or 0)
        if daily.par_home is not None
        else None,
        own_repeats=bool(standings.attempt and standings.attempt.play.repeats),
        own_text="" if clean or following else result_text(daily, standings, request),
        **standings.page.paging,
        standings=[_standing(row) for row in standings.page.rows],
        own=_standing(standings.own) if standings.own else None,
    )


def _standing(row: Row) -> Standing:
    return Standing(place=row.place, player=PlayerOut.of(row.player), **row.figures)
