from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field, StrictBool

from games.contests.races import bots
from games.contests.races.api import count_a_race, get_race
from games.contests.races.reports import report
from games.contests.races.schemas import RaceOut
from games.core.bots.schemas import BotIn
from games.core.pages import find_rules
from games.features.bot_races import ghosts
from games.features.bot_races.ladder import climbs
from games.players.http_auth import AS_PLAYER, caller
from games.runtime.live.limits import Limit
from games.runtime.refusals import answers
from games.solver.ladder import RUNGS, Level
from games.solver.sprints import SprintGrade

router = Router(tags=["Bots and ghosts"], auth=AS_PLAYER)

PACES = Limit("paces", 60)


class PaceIn(BaseModel):
    hurry: StrictBool


class LadderOut(BaseModel):
    rungs: list[Level] = Field(description="Every strength of bot, lowest first.")
    grades: dict[Level, SprintGrade] = Field(description="Of the sprint that suits each rung.")
    beaten: list[Level]
    next: Level | None = Field(description="The one above the highest that you have beaten.")


@router.get("/ladder/{slug:game}", response=answers(LadderOut))
def get_ladder(request: HttpRequest, game: str) -> LadderOut:
    """Which bots you have beaten at a game, one against one and on a deal that nobody had seen."""
    climb = climbs(caller(request))[find_rules(game).key]
    grades = {level: rung.grade for level, rung in RUNGS.items()}
    return LadderOut(rungs=list(RUNGS), grades=grades, beaten=climb.beaten, next=climb.next)


@router.put("/races/{slug:race_id}/pace", response=answers(RaceOut))
def set_pace(request: HttpRequest, race_id: str, body: PaceIn) -> RaceOut:
    """As a racer, choose whether bots finish at once when no person is left. By default they do."""
    PACES.spend(caller(request).id)
    bots.set_hurry(race_id, caller(request), body.hurry)
    return get_race(request, race_id)


@router.post("/races/{slug:race_id}/bots", response=answers(RaceOut))
def add_bot(request: HttpRequest, race_id: str, body: BotIn) -> RaceOut:
    """As the host, give a free seat to a bot. It is ready at once, and accepts every rematch."""
    count_a_race(request)
    bots.add_bot(race_id, caller(request), body.strength)
    return get_race(request, race_id)


@router.post("/plays/{slug:play_id}/ghost", response=answers(RaceOut))
def race_a_ghost(request: HttpRequest, play_id: str) -> RaceOut:
    """Open a race against a finished play, at its recorded pace. It starts when you are ready."""
    count_a_race(request)
    return report(ghosts.race_a_ghost(play_id, caller(request)))
