from typing import Annotated

from django.http import HttpRequest
from ninja import Query, Router

from games.contests.races.meetings import head_to_head
from games.core.plays.services import record_document
from games.core.terms.categories import CATEGORIES
from games.features.profiles.online import status_for
from games.features.profiles.schemas import (
    FoundOut,
    GameRating,
    OwnPlay,
    OwnPlaysOut,
    OwnRecord,
    OwnRecordsOut,
    ProfileOut,
)
from games.players.finding import find_account, search
from games.players.http_auth import AS_PLAYER, caller, reader
from games.players.schemas import PlayerOut
from games.runtime.live.limits import Limit
from games.runtime.live.threads import heavy_turn
from games.runtime.paging import PageNumber, page_of
from games.runtime.refusals import answers

router = Router(tags=["People"])

RECORDS_A_PAGE = 20
RECORD_PAGES = Limit("pages-of-records", 60)


@router.get("/players", response=answers(FoundOut))
def search_players(request: HttpRequest, q: Annotated[str, Query(max_length=200)] = "") -> FoundOut:
    """Accounts whose names begin with `q`, in any letter case."""
    return FoundOut(players=list(map(PlayerOut.of, search(q))))


@router.get("/players/{name}", response=answers(ProfileOut))
def get_profile(request: HttpRequest, name: str) -> ProfileOut:
    """An account's public profile. A name that it used to have finds it too."""
    player, asker = find_account(name), reader(request)
    return ProfileOut(
        **dict(PlayerOut.of(player)),
        joined_at=player.joined_at,
        banned=not player.is_active,
        status=status_for(player, asker),
        ratings=[
            GameRating(
                game=CATEGORIES[rating.game].rules.key,
                length=CATEGORIES[rating.game].length,
                value=rating.value,
                provisional=rating.is_provisional,
                races=rating.races,
            )
            for rating in player.ratings.filter(races__gt=0).order_by("game")
        ],
        your_record=head_to_head(asker, player) if asker and asker != player else None,
    )


@router.get("/me/plays", auth=AS_PLAYER, response=answers(OwnPlaysOut))
def list_my_plays(request: HttpRequest, page: PageNumber = 1) -> OwnPlaysOut:
    """Your plays, newest first, 50 to a page."""
    plays = caller(request).plays.select_related("deal").order_by("-created_at")
    rows, paging = page_of(plays, page)
    return OwnPlaysOut(plays=list(map(OwnPlay.of, rows)), **paging)


@router.get("/me/records", auth=AS_PLAYER, response=answers(OwnRecordsOut))
def list_my_records(request: HttpRequest, page: PageNumber = 1) -> OwnRecordsOut:
    """The records of your plays that have a move and a public seed, oldest first, 20 to a page."""
    RECORD_PAGES.spend(caller(request).id)
    plays = caller(request).plays.filter(seq__gt=0, deal__is_secret=False).select_related("deal")
    rows, paging = page_of(plays.order_by("created_at"), page, RECORDS_A_PAGE)
    with heavy_turn(sum(play.seq for play in rows)):
        records = [OwnRecord(play=play.id, **record_document(play)) for play in rows]
    return OwnRecordsOut(records=records, **paging)
