from pydantic import BaseModel, Field

from games.core.terms.categories import Length
from games.core.terms.values import TermsOut
from games.players.schemas import PlayerOut
from games.runtime.answers import Answer


class OpenRace(TermsOut):
    id: str
    host: PlayerOut
    taken: int
    seats: int
    seed_chosen: bool


class LiveBoard(BaseModel):
    player: PlayerOut
    home: int


class LiveGame(Answer):
    id: str
    path: str = Field(description="Of its page. Its socket is at `/ws/v1`, this, then `/watch`.")
    game: str
    length: Length
    start_home: int
    rated: bool
    watching: int
    boards: list[LiveBoard]


class LobbyOut(BaseModel):
    playing: int = Field(description="Open boards with a game running, listed or not.")
    queued: dict[str, int] = Field(description="How many await a full quick match, by game.")
    queued_for_sprints: dict[str, int]
    races: list[OpenRace] = Field(description="Listed races with a free seat, newest first.")
    live: list[LiveGame] = Field(description="Listed games in play, the best to watch first.")


class RunIn(BaseModel):
    length: Length = "sprint"


class RunOut(BaseModel):
    race: str
    play: str = Field(description="Yours, for the socket at `/ws/v1/plays/ID`.")
