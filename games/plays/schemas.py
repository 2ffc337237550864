from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, StrictBool, StrictInt

from games import engine
from games.players.schemas import PlayerOut

GameKey = Annotated[
    str,
    AfterValidator(lambda key: engine.rules_for(key).key),
    Field(json_schema_extra={"enum": list(engine.GAMES)}),
]
Seed = Annotated[str | StrictInt, AfterValidator(lambda typed: engine.clean_seed(str(typed)))]


class PlayIn(BaseModel):
    game: GameKey
    seed: Seed | None = Field(None, description="1 to 64 of a-z, 0-9 and -. Random if left out.")
    resume: StrictBool = Field(False, description="Go on with your unfinished play of this deal.")


class PlayOut(BaseModel):
    id: str
    game: str
    seed: str


class RecordOut(BaseModel):
    """A play, as `harpsite verify` reads it."""

    format: int
    game: str
    seed: str
    moves: list[str]
    times_ms: list[int] = Field(description="When each move arrived, counted from the start.")


class Standing(BaseModel):
    """A play's place, by the best position that it reached."""

    place: int = Field(description="Exact ties share a place.")
    player: PlayerOut
    play: str
    home: int
    down: int
    moves: int = Field(description="The length of the whole log, undos included.")
    time_ms: int
