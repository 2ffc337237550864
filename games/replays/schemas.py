from typing import Any, Literal

from pydantic import BaseModel, Field

from games.players.schemas import PlayerOut


class Step(BaseModel):
    move: str
    time_ms: int
    changes: dict[str, Any] = Field(
        description="The parts of the view that it changed. `tableau` is keyed by index, from 0."
    )


class Track(BaseModel):
    play: str | None = Field(description="Null for an uploaded record.")
    player: PlayerOut | None
    end_reason: str | None
    assisted: bool = False
    voided: bool = False
    steps: list[Step]


class Opening(BaseModel):
    deal: dict[str, Any] = Field(description="The view before the opening.")
    steps: list[Step]


class ReplayOut(BaseModel):
    game: str
    seed: str
    commitment: str | None = Field(description="As published before the play, if it was.")
    timed: bool = Field(description="False if the record had no times, and these are made up.")
    deal: dict[str, Any] = Field(description="The first view. In a sprint, after the opening.")
    opening: Opening | None = Field(description="In a sprint: how its start was reached.")
    tracks: list[Track]


class ReviewProgress(BaseModel):
    share: float = Field(description="Of the time allowed, from 0 to 1. It often ends sooner.")
    winnable: int | None = Field(description="Proven so far: winnable after this many moves.")
    looking_at: int


class Finding(BaseModel):
    """Moves are counted along the line that stands, without undos and what they undid.

    In a sprint they are counted from its start.
    """

    verdict: Literal["won", "winnable", "lost_by_move", "undecided", "lost_deal", "undecided_deal"]
    depth: int = Field(description="The last position proven winnable is after this many moves.")
    played: str | None = Field(description="The move played there, if there was one.")
    win: list[Step] = Field(description="A win from there.")


class ReviewOut(BaseModel):
    id: str
    state: Literal["queued", "running", "done"]
    progress: ReviewProgress | None
    finding: Finding | None
