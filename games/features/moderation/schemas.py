from typing import Annotated

from pydantic import BaseModel, Field, StrictStr

from games.features.moderation.models import LONGEST_NOTE, Decision, Outcome, Reason
from games.runtime.answers import Answer

_Name = Annotated[StrictStr, Field(max_length=200, pattern=r"^[^\x00]*$")]


class ReportIn(BaseModel):
    player: _Name | None = Field(None, description="A username. Give just one of these four.")
    play: _Name | None = Field(None, description="The id of the play whose result you doubt.")
    tournament: _Name | None = Field(None, description="An id. Its organiser answers for it.")
    club: _Name | None = Field(None, description="An id. Whoever wrote its page answers for it.")
    reason: Reason
    note: StrictStr = Field("", max_length=LONGEST_NOTE, pattern=r"^[^\x00]*$")


class ReportOut(BaseModel):
    id: int


class DecisionOut(Answer):
    id: int
    outcome: Outcome
    explanation: str = Field(description="The moderator's own words.")
    play: str | None

    @classmethod
    def of(cls, decision: Decision) -> "DecisionOut":
        return cls.read(decision, play=decision.play_id)
