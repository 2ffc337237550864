from pydantic import BaseModel, Field

from games.core.plays.models import Play
from games.players.models import Player
from games.players.schemas import PlayerOut


class RecordOut(BaseModel):
    """A play, as `harpsite verify` reads it."""

    format: int
    game: str
    seed: str
    moves: list[str]
    times_ms: list[int] | None = Field(None, description="When each move came, from the start.")
    opening: int | None = Field(
        None,
        exclude_if=lambda length: length is None,
        description="Only in a sprint: how many of the moves were made before its start.",
    )
    assisted: bool = False
    commitment: str | None = Field(None, description="Set if the seed was secret at first.")


class Standing(BaseModel):
    """A play's place, by the best position that it reached."""

    place: int = Field(description="Exact ties share a place.")
    player: PlayerOut
    play: str = Field(
        description="On a leaderboard it is empty if it may not be shown, or is gone."
    )
    home: int
    down: int
    moves: int = Field(description="The length of the whole log, undos included.")
    time_ms: int
    voided: bool = Field(False, description="A race keeps a voided result in its place.")
    clean: bool = Field(
        False,
        description="It has ended, undid no reveal, and repeats no earlier attempt.",
    )

    @classmethod
    def of(cls, play: Play, player: Player, place: int) -> "Standing":
        figures = play.best.figures(play.id, play.seq)
        return cls(
            place=place,
            player=PlayerOut.of(player),
            voided=play.voided,
            clean=play.is_clean,
            **figures,
        )
