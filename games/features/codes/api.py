from datetime import datetime

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from games.contests.races.models import find_race
from games.contests.tournaments.models import find_tournament
from games.features.codes.services import code_for
from games.runtime.live.limits import Limit
from games.runtime.refusals import answers

router = Router(tags=["Short codes"])

CODES = Limit("codes-from-your-network", 60)


class CodeOut(BaseModel):
    code: str = Field(description="It leads there from `/go`, or as `/go/CODE`.")
    expires_at: datetime


def _code(request: HttpRequest, path: str) -> CodeOut:
    CODES.spend_from(request)
    return CodeOut.model_validate(code_for(path), from_attributes=True)


@router.post("/races/{slug:race_id}/code", response=answers(CodeOut))
def get_race_code(request: HttpRequest, race_id: str) -> CodeOut:
    """Six letters that lead to the race. They last for an hour from the latest call."""
    return _code(request, find_race(race_id).get_absolute_url())


@router.post("/tournaments/{slug:tournament_id}/code", response=answers(CodeOut))
def get_tournament_code(request: HttpRequest, tournament_id: str) -> CodeOut:
    """Six letters that lead to the tournament. They last for an hour from the latest call."""
    return _code(request, find_tournament(tournament_id).get_absolute_url())
