from django.utils.translation import gettext
from pydantic import BaseModel, Field, StrictBool

from games.players.made_names import Naming
from games.players.models import InvitationsFrom, Player


class PlayerOut(BaseModel):
    id: str
    name: str
    guest: bool
    bot: bool = Field(description="One of the site's bots, or an account that says it is one.")
    ghost: bool = Field(description="A recorded run.")
    profile: str | None = Field(description="The path of an account's page.")
    naming: Naming | None = Field(description="Set if the site made `name`, to translate it by.")

    @classmethod
    def of(cls, player: Player) -> "PlayerOut":
        return cls(
            id=player.id,
            name=player.name,
            guest=player.is_guest,
            bot=player.is_bot,
            ghost=player.is_ghost,
            profile=player.get_absolute_url() or None,
            naming=player.naming,
        )

    @property
    def shown_name(self) -> str:
        return self.naming.in_words(gettext, is_ghost=self.ghost) if self.naming else self.name


class NameIn(BaseModel):
    name: str | None = Field(None, description="Up to 40 characters. Picked for you if left out.")


class GuestOut(BaseModel):
    token: str = Field(description="Send it as `Authorization: Bearer TOKEN`. It is shown once.")
    player: PlayerOut


class Listing(BaseModel):
    listed: StrictBool = Field(description="Whether it may appear on the site's public lists.")


class PreferencesIn(BaseModel):
    """Whatever is left out stays as it is."""

    invitations_from: InvitationsFrom | None = Field(None, description="Who may invite you.")
    shows_online: StrictBool | None = None
    streams: StrictBool | None = Field(None, description="Stream your unlisted games too.")


class PreferencesOut(BaseModel):
    invitations_from: InvitationsFrom
    shows_online: bool
    streams: bool
