from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt

from games.players.schemas import PlayerOut
from games.plays.models import EndReason
from games.plays.pool import Difficulty
from games.plays.schemas import GameKey, Seed, Standing
from games.races.models import (
    MAX_SEATS,
    MAX_TIME_LIMIT,
    MIN_SEATS,
    MIN_TIME_LIMIT,
    RaceState,
    Unrated,
)

Boards = Literal["open", "veiled"]


class RaceIn(BaseModel):
    game: GameKey
    seats: StrictInt = Field(MIN_SEATS, ge=MIN_SEATS, le=MAX_SEATS)
    time_limit: StrictInt | None = Field(
        None,
        ge=MIN_TIME_LIMIT,
        le=MAX_TIME_LIMIT,
        description="In seconds: by default 600 for Milligan Harp, and 900 for the others.",
    )
    undo: StrictBool = True
    boards: Boards = Field(
        "open",
        description="`open` shows spectators what each racer sees. `veiled` shows a face only "
        "once every racer still playing has turned that card up.",
    )
    listed: StrictBool = Field(False, description="Show it in the lobby, and live on `/watch`.")
    difficulty: Difficulty = Field(
        "fair",
        description="A grade, or `fair`: any deal that can be won without seeing hidden cards.",
    )
    seed: Seed | None = Field(None, description="A public seed, instead of a secret deal.")


class RatingOut(BaseModel):
    value: int
    provisional: bool
    change: int | None = Field(description="What this race did to it. `value` includes that.")


class Racer(BaseModel):
    """A taken seat. `seq`, `home` and `down` are those of the present position."""

    player: PlayerOut
    play: str
    ready: bool
    away: bool
    stops_at: datetime | None = Field(description="When they are stopped, unless they come back.")
    end_reason: EndReason | None
    seq: int
    home: int
    down: int
    voided: bool = Field(description="Whether an administrator has voided the result.")
    rating: RatingOut | None = Field(description="In a rated race.")


class SeriesScore(BaseModel):
    player: PlayerOut
    wins: int = Field(description="Races won outright, up to and with this one.")


class RaceOut(BaseModel):
    id: str
    state: RaceState
    version: int = Field(description="Higher is newer.")
    game: str
    seats: int
    time_limit: int
    undo: bool
    boards: Boards
    listed: bool
    matched: bool = Field(description="Whether quick match made it.")
    rated: bool
    unrated_because: Unrated | None = Field(description="Set if it began as a rated race.")
    host: str | None = Field(description="The host's player id.")
    commitment: str = Field(description="The hex SHA-256 of `commit:SEED`.")
    seed: str | None = Field(description="Null while it is secret.")
    seed_chosen: bool = Field(description="Whether the host chose the seed.")
    difficulty: str | None = Field(description="As asked for. Null if the host chose the seed.")
    grade: str | None = Field(description="The deal's own grade, once its seed is public.")
    starts_at: datetime | None
    ends_at: datetime | None
    finished_at: datetime | None
    round: int = Field(description="1, and one more for each rematch.")
    rematch: str | None = Field(description="The id of the next race of the series.")
    invited: list[PlayerOut] = Field(description="In a rematch: for whom a seat is still kept.")
    series: list[SeriesScore] = Field(description="Of all who are here or have won, most first.")
    racers: list[Racer] = Field(description="In the order in which they joined the series.")
    standings: list[Standing] = Field(description="Best first.")


class SeatOut(BaseModel):
    play: str = Field(description="Your play's id, for the socket at `/ws/v1/plays/ID`.")
