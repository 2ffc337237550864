from datetime import datetime

from pydantic import BaseModel, Field

from games.core.terms.categories import Length
from games.players.schemas import PlayerOut


class StreamScore(BaseModel):
    place: int | None = Field(description="Null in practice, and before a tournament's first move.")
    player: PlayerOut
    home: int
    down: int
    progress: int = Field(description="How near a win they are, in percent.")
    ended: bool


class StreamedGame(BaseModel):
    play: str
    path: str = Field(description="Its socket is at `/ws/v1`, this, then `/watch`.")
    kind: str
    game: str
    length: Length
    start_home: int
    started_at: datetime
    deadline: datetime | None
    scores: list[StreamScore] = Field(description="In a tournament: the top three, and the player.")
    round: int | None = Field(description="Its number, in a tournament that goes on.")
    winners: list[PlayerOut] = Field(description="Of that round, or else of the whole contest.")


class StreamOut(BaseModel):
    player: PlayerOut
    showing: StreamedGame | None
