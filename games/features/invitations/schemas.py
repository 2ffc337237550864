from datetime import datetime

from pydantic import BaseModel, Field, StrictBool, StrictStr

from games.core.terms.values import RaceTerms, RaceTermsOut, Seed
from games.features.invitations.models import Invitation, InvitationState
from games.players.schemas import PlayerOut


class InvitationIn(RaceTerms, frozen=True):
    to: StrictStr = Field(max_length=200, pattern=r"^[^\x00]*$", description="A username.")
    rated: StrictBool = Field(False, description="This also veils the boards and makes undo safe.")
    seed: Seed | None = Field(None, description="A public seed. It cannot be rated.")


class InvitationOut(RaceTermsOut):
    id: str
    sender: PlayerOut = Field(serialization_alias="from")
    to: PlayerOut
    state: InvitationState
    race: str | None = Field(description="Null until it is accepted, unless it is at any time.")
    rated: bool
    seed: str | None
    quiet: bool = Field(description="The pages list it, but give its receiver no notice.")
    expires_at: datetime

    @classmethod
    def of(cls, invitation: Invitation) -> "InvitationOut":
        return cls.read(
            invitation,
            **invitation.terms.report(seed_chosen=bool(invitation.seed)),
            sender=PlayerOut.of(invitation.sender),
            to=PlayerOut.of(invitation.receiver),
            state=invitation.present_state,
            race=invitation.race_id,
            seed=invitation.seed or None,
            quiet=invitation.is_quiet,
            # The API and the socket would round a fraction of a second differently.
            expires_at=invitation.expires_at.replace(microsecond=0),
        )


class AcceptedOut(BaseModel):
    race: str
    play: str = Field(description="Yours. The race starts once both of you are ready.")
