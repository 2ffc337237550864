from datetime import datetime

from pydantic import BaseModel, Field

from games.contests.tournaments.schemas import TournamentSummary
from games.core.terms.categories import Length
from games.features.invitations.schemas import InvitationOut
from games.features.moderation.schemas import DecisionOut
from games.players.models import Notice
from games.players.online import Status
from games.players.schemas import PlayerOut
from games.runtime.answers import Answer


class UnfinishedPlay(BaseModel):
    id: str
    kind: str = Field(description="`race`, `daily`, `practice` or `tournament`.")
    game: str
    length: Length
    page: str = Field(description="The path at which you go on with it.")
    race: str | None
    invited_with: PlayerOut | None = Field(description="In an invitation's race: your opponent.")


class RaceAtAnyTime(Answer):
    id: str = Field(description="The race's.")
    game: str
    length: Length
    rated: bool
    matched: bool = Field(description="Whether it is against a stranger.")
    rivals: list[PlayerOut] = Field(description="Those who have a seat so far.")
    closes_at: datetime | None


class OnlinePlayer(BaseModel):
    player: PlayerOut
    status: Status


class NoticeOut(BaseModel):
    id: str
    kind: Notice.Kind
    invitation: InvitationOut | None = Field(description="If one of yours was declined.")
    tournament: TournamentSummary | None = Field(description="If one that you entered is off.")


class ActivityOut(BaseModel):
    invitations: list[InvitationOut] = Field(description="The newest 100 open, to or from you.")
    plays: list[UnfinishedPlay] = Field(description="Your newest 100 that have not ended.")
    turns: list[RaceAtAnyTime] = Field(description="The races that wait for you to play.")
    results: list[RaceAtAnyTime] = Field(description="Finished ones that you have not seen.")
    online: list[OnlinePlayer] = Field(description="Those you follow who are online or racing.")
    decisions: list[DecisionOut] = Field(
        description="Moderators' decisions that you have not seen."
    )
    notices: list[NoticeOut] = Field(description="The newest 100 that you have not seen.")
