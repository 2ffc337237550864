from django.db.models import QuerySet
from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel

from games.core.relations import services
from games.core.relations.reading import blocked_by, followed_by
from games.players.finding import find_other_account
from games.players.http_auth import AS_PLAYER, caller
from games.players.models import Player
from games.players.schemas import PlayerOut
from games.runtime.live.limits import Limit
from games.runtime.paging import Paged, PageNumber, page_of
from games.runtime.refusals import answers

router = Router(tags=["People"], auth=AS_PLAYER)

CHANGES = Limit("follows-and-blocks", 60)


class RelationOut(BaseModel):
    player: PlayerOut
    followed: bool
    blocked: bool


class PlayersOut(Paged):
    players: list[PlayerOut]


@router.get("/me/follows", response=answers(PlayersOut))
def list_follows(request: HttpRequest, page: PageNumber = 1) -> PlayersOut:
    """The accounts that you follow, by name."""
    return _listed(followed_by(caller(request)), page)


@router.put("/me/follows/{name}", response=answers(RelationOut))
def follow(request: HttpRequest, name: str) -> RelationOut:
    """Follow an account, to see when it is online. Its owner is not told."""
    services.follow(*(pair := _pair(request, name)))
    return _relation(*pair)


@router.delete("/me/follows/{name}", response=answers(RelationOut))
def unfollow(request: HttpRequest, name: str) -> RelationOut:
    """Stop following an account."""
    services.forget(*(pair := _pair(request, name)), is_block=False)
    return _relation(*pair)


@router.get("/me/blocks", response=answers(PlayersOut))
def list_blocks(request: HttpRequest, page: PageNumber = 1) -> PlayersOut:
    """The accounts that you have blocked, by name."""
    return _listed(blocked_by(caller(request)), page)


@router.put("/me/blocks/{name}", response=answers(RelationOut))
def block(request: HttpRequest, name: str) -> RelationOut:
    """Block an account. Neither of you can then follow, invite, race or speak to the other."""
    services.block(*(pair := _pair(request, name)))
    return _relation(*pair)


@router.delete("/me/blocks/{name}", response=answers(RelationOut))
def unblock(request: HttpRequest, name: str) -> RelationOut:
    """Lift a block."""
    services.forget(*(pair := _pair(request, name)), is_block=True)
    return _relation(*pair)


def _pair(request: HttpRequest, name: str) -> tuple[Player, Player]:
    CHANGES.spend(caller(request).id)
    return caller(request), find_other_account(caller(request), name)


def _relation(player: Player, other: Player) -> RelationOut:
    kinds = set(player.relations.filter(other=other).values_list("is_block", flat=True))
    return RelationOut(player=PlayerOut.of(other), followed=False in kinds, blocked=True in kinds)


def _listed(players: QuerySet[Player], page: int) -> PlayersOut:
    rows, paging = page_of(players.order_by("username"), page)
    return PlayersOut(players=list(map(PlayerOut.of, rows)), **paging)
