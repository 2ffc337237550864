from typing import Any, Literal

from pydantic import BaseModel, Field

from games.players.schemas import PlayerOut
from games.runtime.answers import Answer


class Step(BaseModel):
    move: str
    time_ms: int
    progress: int = Field(description="How near a win the play then is, in percent.")
    changes: dict[str, Any] = Field(
        description="The parts of the view that it changed. `tableau` is keyed by index, from 0."
    )


class Track(Answer):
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


class Prospect(BaseModel):
    """How a program's games went after a move, with the cards that were unseen shuffled anew."""

    won: float = Field(description="The share of them, from 0 to 1.")
    home: float = Field(description="The mean of their cards home.")


class TurningPointOut(BaseModel):
    depth: int = Field(description="How many moves came before it.")
    kind: Literal["mistake", "unlucky"]
    played: str
    better: str | None = Field(description="For a mistake, as are the fields after it.")
    reason: str | None = Field(description="One sentence on what the better move does.")
    as_played: Prospect | None
    if_better: Prospect | None


class ParPoint(BaseModel):
    """When par first made so much progress, and how many moves onto piles it had made by then."""

    progress: int
    time_ms: int
    moves: int


class ReviewOut(BaseModel):
    id: str
    state: Literal["queued", "running", "done"]
    progress: ReviewProgress | None
    finding: Finding | None
    chances: list[tuple[int, float]] = Field(
        description="A move number, and the share of a program's games won from there. "
        "It grows while the review runs."
    )
    turning_points: list[TurningPointOut] | None = Field(description="Up to three, once known.")
    par: list[ParPoint] = Field(description="In a sprint: a typical win of the Casual bot.")


class LeadChange(BaseModel):
    time_ms: int
    yours: bool = Field(description="Whether it was you who took the lead.")
    home: int


class Split(BaseModel):
    progress: int
    home: int = Field(description="The cards that were home when that progress was first made.")
    yours_ms: int | None = Field(description="When you first made that progress.")
    theirs_ms: int | None = Field(description="The rival's time, or the median of the field's.")


class PersonalBest(BaseModel):
    kind: Literal["first_win", "time", "home"]
    before: int | None = Field(description="The earlier best, in milliseconds or in cards.")


class RecapOut(BaseModel):
    rival: PlayerOut | None = Field(description="In a race: the best of the others.")
    compared_with: int = Field(description="How many other plays the splits are taken from.")
    lead_changes: list[LeadChange] = Field(description="Against the rival. At most the last 20.")
    splits: list[Split]
    stuck_ms: int = Field(description="The sum of the spells of 30 s or more with no gain.")
    personal_best: PersonalBest | None
    can_review: bool
