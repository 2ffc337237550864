from typing import Literal

from pydantic import BaseModel, Field, StrictStr

from games.contests.clubs.models import Club, ClubRole, Joining
from games.players.models import Player
from games.players.schemas import PlayerOut
from games.runtime.answers import Answer
from games.runtime.paging import Paged


class ClubIn(BaseModel):
    name: StrictStr = Field(description="Up to 80 characters.")
    description: StrictStr = Field("", description="Up to 1,000 characters of plain text.")
    zone: StrictStr = Field("UTC", max_length=64, description="Such as `Europe/Berlin`.")
    joining: Joining = Joining.OPEN


class JoinIn(BaseModel):
    key: StrictStr = Field(
        "", max_length=64, pattern=r"^[\w-]*$", description="From the invitation link."
    )


class RoleIn(BaseModel):
    role: Literal["member", "organiser", "barred"]


class ClubSummary(Answer):
    id: str
    name: str
    description: str
    zone: str
    joining: Joining
    size: int


class ClubOut(ClubSummary):
    organisers: list[PlayerOut]
    season: int = Field(description="The number of the present one.")
    role: ClubRole | None = Field(description="Yours.")
    key: str | None = Field(description="The secret of its invitation link, for an organiser.")

    @classmethod
    def for_reader(cls, club: Club, reader: Player | None) -> "ClubOut":
        role = club.role_of(reader)
        return cls.read(
            club,
            organisers=list(map(PlayerOut.of, club.organisers())),
            season=club.season.number,
            role=role,
            key=club.key if role == ClubRole.ORGANISER else None,
        )


class ClubsOut(Paged):
    clubs: list[ClubSummary]


class Member(BaseModel):
    player: PlayerOut
    role: ClubRole


class MembersOut(Paged):
    members: list[Member]


class LeagueStanding(BaseModel):
    place: int
    player: PlayerOut
    points: int
    tournaments: int


class LeagueOut(Paged):
    season: int
    standings: list[LeagueStanding]
