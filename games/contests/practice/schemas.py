from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr

from games.core.plays.models import Play
from games.core.plays.snapshots import MAX_MOVES
from games.core.terms.categories import Length
from games.core.terms.values import Difficulty, GameKey, Seed
from games.runtime.answers import Answer
from games.solver import Verdict


class PlayIn(BaseModel):
    game: GameKey
    length: Length = Field("full", description="A `sprint` is one of the public practice sprints.")
    sprint: StrictStr | None = Field(
        None,
        pattern="^[A-Za-z0-9_-]{1,64}$",
        description="Which sprint: a practice sprint's seed, or the id of any play of a sprint "
        "whose seed is public.",
    )
    seed: Seed | None = Field(None, description="1 to 64 of a-z, 0-9 and -. Random if left out.")
    difficulty: Difficulty | None = Field(
        None, description="Instead of a seed: a deal proven winnable, or a sprint's grade."
    )
    resume: StrictBool = Field(False, description="Go on with your unfinished play of this deal.")
    moves: list[StrictStr] = Field(
        [], max_length=MAX_MOVES, description="Begin after these moves. It counts as assisted."
    )
    opening: StrictInt = Field(0, ge=0, description="How many of `moves` are a sprint's opening.")


class OfflinePlayIn(BaseModel):
    """A record of practice that was played with no connection."""

    id: StrictStr = Field(
        pattern="^[A-Za-z0-9_-]{16,64}$",
        description="The play that it goes on from, or else a random name of your own for it.",
    )
    game: GameKey
    seed: Seed
    moves: list[StrictStr] = Field(max_length=MAX_MOVES, description="All, from the deal on.")
    times_ms: list[StrictInt] | None = Field(
        None, max_length=MAX_MOVES, description="One for each move. They count for no best time."
    )
    opening: StrictInt = Field(0, ge=0, description="How many of `moves` are a sprint's opening.")
    stopped: StrictBool = Field(False, description="Whether the player then stopped.")


class PlayOut(Answer):
    id: str
    game: str
    seed: str
    length: Length
    page: str = Field(description="The path of its page.")
    grade: str | None = Field(
        description="Set if the seed is a proven practice seed, or a sprint's."
    )
    par_moves: int | None = Field(description="In a sprint: the moves onto piles of a typical win.")
    par_ms: int | None = Field(description="Its time, at the Casual bot's pace.")
    assisted: bool = Field(description="Whether the solver has helped you with this deal.")
    listed: bool

    @classmethod
    def of(cls, play: Play) -> "PlayOut":
        return cls.read(
            play.deal,
            id=play.id,
            page=play.own_page,
            grade=play.deal.public_grade,
            assisted=play.assisted,
            listed=play.listed_at is not None,
        )


class AidOut(BaseModel):
    seq: int = Field(description="The answer is about the position after this many moves.")


class HintOut(AidOut):
    move: str | None = Field(description="Null if no progress is left.")
    reason: str = Field(description="One sentence on why, from cards that you have seen.")


class SolutionOut(AidOut):
    verdict: Verdict = Field(description="`lost` is proven. `undecided` means that time ran out.")
    line: list[str] = Field(description="A win from here, if it is winnable.")


class RewindOut(AidOut):
    undos: int | None = Field(description="How far back a win was proven. Null if none was.")
    line: list[str] = Field(description="A win from there.")
