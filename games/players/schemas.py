from pydantic import BaseModel, Field

from games.players.models import Player


class PlayerOut(BaseModel):
    id: str
    name: str
    guest: bool

    @classmethod
    def of(cls, player: Player) -> "PlayerOut":
        return cls(id=player.id, name=player.name, guest=player.is_guest)


class NameIn(BaseModel):
    name: str | None = Field(None, description="Up to 40 characters. Picked for you if left out.")


class GuestOut(BaseModel):
    token: str = Field(description="Send it as `Authorization: Bearer TOKEN`. It is shown once.")
    player: PlayerOut
