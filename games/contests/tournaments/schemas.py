from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr

from games.contests.tournaments.models import (
    LONGEST_PAUSE,
    MOST_ROUNDS,
    EntrantState,
    RoundState,
    TournamentState,
)
from games.core.terms.categories import Length
from games.core.terms.values import Boards, Seed, Terms, TermsOut
from games.players.schemas import PlayerOut
from games.runtime.answers import Answer
from games.runtime.paging import Paged


class EntryIn(BaseModel):
    standings: StrictBool = Field(default=True, description="False leaves the answer's rows out.")


class PlanIn(Terms, frozen=True):
    name: StrictStr = Field(description="Up to 80 characters.")
    description: StrictStr = Field(default="", description="Up to 1,000 characters of plain text.")
    rounds: StrictInt = Field(ge=1, le=MOST_ROUNDS)
    length: Length = "sprint"
    boards: Boards = Field(
        default="veiled", description="`veiled` shows spectators no face until the round ends."
    )
    pause: StrictInt = Field(
        default=30, ge=0, le=LONGEST_PAUSE, description="Seconds between rounds; at least 3 pass."
    )
    finalists: StrictInt | None = Field(
        default=None, ge=2, le=100, description="The last places drop out until so many are left."
    )
    listed: StrictBool = Field(default=False, description="Show it in the lobby. Accounts only.")
    members_only: StrictBool = False


class TournamentIn(PlanIn, frozen=True):
    starts_at: datetime | None = Field(
        default=None, description="With an offset. Without a time, the organiser starts it."
    )
    seeds: Annotated[list[Seed], Field(max_length=MOST_ROUNDS)] | None = Field(
        default=None, description="One for each round, in full games only."
    )
    club: StrictStr | None = Field(
        default=None, pattern=r"^\w{1,64}$", description="The id of a club that you organise."
    )


class SeriesIn(PlanIn, frozen=True):
    first: datetime = Field(description="The first start on the club's own clock, with no offset.")
    every_days: Literal[1, 7, 14] = 7


class CorrectionIn(BaseModel):
    name: StrictStr = Field(description="Up to 80 characters.")
    description: StrictStr = Field(default="", description="Up to 1,000 characters of plain text.")
    starts_at: datetime | None = Field(
        default=None, description="A new start, with an offset. Without one, the start stays."
    )


class SeriesCorrectionIn(BaseModel):
    name: StrictStr = Field(description="Up to 80 characters.")
    description: StrictStr = Field(default="", description="Up to 1,000 characters of plain text.")
    first: datetime = Field(description="The next start on the club's own clock, with no offset.")
    every_days: Literal[1, 7, 14] = 7


class HoldIn(BaseModel):
    held: StrictBool


class ScheduledRound(BaseModel):
    number: int
    state: RoundState
    starts_at: datetime | None
    deadline: datetime | None
    commitment: str | None = Field(
        description="The hex SHA-256 of `commit:SEED`, once it is drawn."
    )
    seed: str | None = Field(description="Null until the round has ended.")
    opening: list[str] | None = Field(description="A sprint's, published with its seed.")


class TournamentSummary(TermsOut):
    id: str
    name: str = Field(description="Empty for the site's own.")
    state: TournamentState
    rounds: int
    round: int | None = Field(description="The latest whose countdown has begun.")
    starts_at: datetime | None = Field(description="Null until its organiser starts it.")
    club: str | None


class TournamentDetails(TournamentSummary):
    description: str
    organiser: PlayerOut | None
    pause: int
    finalists: int | None
    listed: bool
    members_only: bool
    seed_chosen: bool
    held: bool = Field(description="Whether the next round waits for the organiser.")
    again: str | None = Field(description="The id of the tournament that repeats it.")
    schedule: list[ScheduledRound]
    final_decides: bool = Field(description="Whether its last round alone places those in it.")
    winners: list[PlayerOut] = Field(description="Once it has finished. A tie has several.")


class TournamentStanding(BaseModel):
    place: int = Field(description="Exact ties share a place.")
    player: PlayerOut
    points: int
    home: int = Field(description="Over the rounds played.")
    time_ms: int = Field(description="A missed round counts as its whole time limit.")
    state: EntrantState


class TournamentOut(TournamentDetails, Paged):
    standings: list[TournamentStanding] = Field(description="Best first, 200 to a page.")
    own: TournamentStanding | None


class TournamentsOut(BaseModel):
    tournaments: list[TournamentSummary]


class RoundPlayOut(BaseModel):
    id: str = Field(description="Your play's. It begins once its socket is open in the round.")
    round: int


class RoundStanding(Answer):
    place: int
    player: PlayerOut
    play: str = Field(description="Empty while it runs, if its player is not to be shown live.")
    home: int
    down: int
    moves: int
    time_ms: int
    points: int = Field(description="While the round runs, what this place would earn.")
    progress: int = Field(description="How near a win it is, in percent.")
    ended: bool


class RoundOut(ScheduledRound, Paged):
    standings: list[RoundStanding] = Field(description="The plays with a move, 200 to a page.")


class StandingsOut(BaseModel):
    leaders: list[TournamentStanding]


class Leader(RoundStanding):
    lane: int = Field(description="Their place by progress or, before a cut, by points with it.")
    through: bool | None = Field(description="Before a cut: whether they would go on, as it is.")
    total: int | None = Field(description="Before a cut: the points that they would then have.")


class LeadersOut(BaseModel):
    round: int
    start_home: int
    leaders: list[Leader]


class SeriesOut(Answer):
    id: str
    name: str
    zone: str
    time: str = Field(description="On the club's own clock, as in 19:00:00.")
    every_days: int
    next_at: datetime
