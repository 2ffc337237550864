from datetime import datetime

from pydantic import BaseModel, Field, StrictBool, StrictInt

from games.contests.races.models import MAX_SEATS, MIN_SEATS, Phrase, RaceState, Unrated
from games.core.plays.courses import Prospect
from games.core.plays.models import EndReason
from games.core.plays.schemas import Standing
from games.core.terms.values import RaceTerms, RaceTermsOut, Seed
from games.players.schemas import PlayerOut
from games.runtime.answers import Answer


class RaceIn(RaceTerms, frozen=True):
    seats: StrictInt = Field(MIN_SEATS, ge=MIN_SEATS, le=MAX_SEATS)
    listed: StrictBool = Field(False, description="Show it in the lobby, and live on `/watch`.")
    seed: Seed | None = Field(None, description="A public seed, instead of a secret deal.")


class RatingOut(BaseModel):
    value: int
    provisional: bool
    change: int | None = Field(description="What this race did to it. `value` includes that.")
    share: float | None = Field(default=None, description="Under 1 if a repeated win paid less.")


class Racer(Answer):
    """A taken seat. `seq`, `home` and `down` are those of the present position."""

    player: PlayerOut
    play: str
    ready: bool
    starts_at: datetime | None = Field(description="When their clock starts, once that is known.")
    away: bool
    stops_at: datetime | None = Field(description="When they are stopped, unless they come back.")
    end_reason: EndReason | None
    seq: int
    home: int
    down: int
    time_ms: int = Field(description="When their latest move came, from the start.")
    progress: int = Field(description="How near a win they are, in percent.")
    prospect: Prospect | None
    moves_left: int | None = Field(description="Of a sprint's allowance.")
    voided: bool = Field(description="Whether an administrator has voided the result.")
    phrase: Phrase | None = Field(description="The last set phrase that they said.")
    rating: RatingOut | None = Field(description="In a rated race.")


class SeriesScore(BaseModel):
    player: PlayerOut
    wins: int = Field(description="Races won outright, up to and with this one.")


class RaceOut(RaceTermsOut):
    id: str
    state: RaceState
    version: int = Field(description="Higher is newer.")
    seats: int
    listed: bool
    matched: bool = Field(description="Whether quick match made it.")
    by_invitation: bool
    rated: bool
    unrated_because: Unrated | None = Field(description="Set if it began as a rated race.")
    host: str | None = Field(description="The host's player id.")
    commitment: str = Field(description="The hex SHA-256 of `commit:SEED`.")
    seed: str | None = Field(description="Null while it is secret.")
    opening: list[str] | None = Field(description="A sprint's, once its seed is public.")
    start_home: int = Field(description="How many cards are home before the first move.")
    seed_chosen: bool = Field(description="Whether the host chose the seed.")
    grade: str | None = Field(description="The deal's own grade, once its seed is public.")
    starts_at: datetime | None
    ends_at: datetime | None = Field(description="Null at any time, as each racer has their own.")
    closes_at: datetime | None = Field(description="At any time: when no more plays can start.")
    finished_at: datetime | None
    idle_from: datetime | None = Field(
        description="Set while one racer is left under an idle limit. It counts from this time, "
        "or from their latest move if that is later."
    )
    bots_hurry: bool = Field(description="Whether bots finish at once when no person is racing.")
    round: int = Field(description="1, and one more for each rematch.")
    rematch: str | None = Field(description="The id of the next race of the series.")
    invited: list[PlayerOut] = Field(description="In a rematch: for whom a seat is still kept.")
    sitting_out: list[PlayerOut] = Field(
        description="In a waiting rematch: the series' racers with no seat, taken or kept."
    )
    series: list[SeriesScore] = Field(description="Of all who are here or have won, most first.")
    racers: list[Racer] = Field(description="In the order in which they joined the series.")
    standings: list[Standing] = Field(description="Best first.")
    reactions: dict[str, int] = Field(description="The spectators', once it has finished.")


class Course(BaseModel):
    play: str
    points: list[tuple[int, int, int, int]] = Field(
        description="The time, the cards home and face down, and the progress, at each change."
    )


class CoursesOut(BaseModel):
    courses: list[Course] = Field(description="Of each play that has begun.")


class RematchIn(BaseModel):
    ready: StrictBool = Field(True, description="False only sits down, so that it cannot start.")


class PhraseIn(BaseModel):
    phrase: Phrase


class SeatOut(BaseModel):
    play: str = Field(description="Your play's id, for the socket at `/ws/v1/plays/ID`.")
