from datetime import datetime

from pydantic import BaseModel, Field

from games.contests.races.meetings import HeadToHead
from games.core.plays.models import Play
from games.core.plays.schemas import RecordOut
from games.core.terms.categories import Length
from games.players.online import Status
from games.players.schemas import PlayerOut
from games.runtime.answers import Answer
from games.runtime.paging import Paged


class GameRating(BaseModel):
    game: str
    length: Length
    value: int
    provisional: bool
    races: int


class ProfileOut(PlayerOut):
    joined_at: datetime
    banned: bool
    status: Status = Field(description="Always `offline` for a player who hides it.")
    ratings: list[GameRating]
    your_record: HeadToHead | None = Field(description="Against them, if you send credentials.")


class FoundOut(BaseModel):
    players: list[PlayerOut] = Field(description="The first 20, by name.")


class OwnPlay(Answer):
    id: str
    kind: str
    game: str
    length: Length
    seed: str | None = Field(description="Null while it is secret.")
    created_at: datetime
    end_reason: str | None
    home: int = Field(description="This, `down` and `time_ms` are of its best position.")
    down: int
    time_ms: int
    moves: int
    assisted: bool
    offline: bool = Field(description="Whether some moves were made offline, and so not timed.")
    voided: bool

    @classmethod
    def of(cls, play: Play) -> "OwnPlay":
        return cls.read(
            play,
            **play.best.figures(play.id, play.seq),
            game=play.deal.game,
            length=play.deal.length,
            seed=play.deal.public_seed,
            end_reason=play.end_reason or None,
        )


class OwnPlaysOut(Paged):
    plays: list[OwnPlay]


class OwnRecord(RecordOut):
    play: str


class OwnRecordsOut(Paged):
    records: list[OwnRecord]
