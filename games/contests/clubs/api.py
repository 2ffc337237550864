from typing import Annotated

from django.http import HttpRequest
from ninja import Query, Router

from games.contests.clubs import membership, services
from games.contests.clubs.models import Club, ClubRole, find_club
from games.contests.clubs.reading import find_season, league_of, listed_clubs
from games.contests.clubs.schemas import (
    ClubIn,
    ClubOut,
    ClubsOut,
    ClubSummary,
    JoinIn,
    LeagueOut,
    LeagueStanding,
    Member,
    MembersOut,
    RoleIn,
)
from games.players.finding import find_account
from games.players.http_auth import AS_PLAYER, caller, reader
from games.players.models import Player
from games.players.schemas import PlayerOut
from games.runtime.live.limits import Limit
from games.runtime.paging import PageNumber, page_of
from games.runtime.refusals import answers

router = Router(tags=["Clubs"], auth=AS_PLAYER)

FOUNDINGS = Limit("clubs", 10, seconds=3600)
CHANGES = Limit("changes-to-clubs", 120)
_NO_KEY = JoinIn(key="")


def acting(request: HttpRequest) -> Player:
    CHANGES.spend(caller(request).id)
    return caller(request)


@router.get("/clubs", auth=None, response=answers(ClubsOut))
def list_clubs(request: HttpRequest, page: PageNumber = 1) -> ClubsOut:
    """The clubs that are open or take requests, the largest first, 50 to a page."""
    rows, paging = page_of(listed_clubs(), page)
    return ClubsOut(clubs=list(map(ClubSummary.read, rows)), **paging)


@router.post("/clubs", response=answers(ClubOut))
def found_club(request: HttpRequest, body: ClubIn) -> ClubOut:
    """Start a club, with you as its organiser. Accounts only."""
    FOUNDINGS.spend(caller(request).id)
    return _report(request, services.found(caller(request), **dict(body)))


@router.get("/clubs/{slug:club_id}", auth=None, response=answers(ClubOut))
def get_club(request: HttpRequest, club_id: str) -> ClubOut:
    """A club, and your role in it if you send credentials."""
    return ClubOut.for_reader(find_club(club_id), reader(request))


@router.put("/clubs/{slug:club_id}", response=answers(ClubOut))
def change_club(request: HttpRequest, club_id: str, body: ClubIn) -> ClubOut:
    """As an organiser, replace its name, description, time zone and way of joining."""
    return _report(request, services.change(club_id, acting(request), **dict(body)))


@router.delete("/clubs/{slug:club_id}", response=answers(ClubSummary))
def close_club(request: HttpRequest, club_id: str) -> ClubSummary:
    """As an organiser, delete the club and its league tables. Its tournaments stay."""
    club = find_club(club_id)
    services.close(club_id, acting(request))
    return ClubSummary.read(club)


@router.post("/clubs/{slug:club_id}/join", response=answers(ClubOut))
def join_club(request: HttpRequest, club_id: str, body: JoinIn = _NO_KEY) -> ClubOut:
    """Join, or ask to. Your `role` in the answer says which it was."""
    return _report(request, membership.join(club_id, acting(request), body.key))


@router.delete("/clubs/{slug:club_id}/join", response=answers(ClubOut))
def leave_club(request: HttpRequest, club_id: str) -> ClubOut:
    """Leave, or take back your request. If no organiser is left, the oldest member becomes one."""
    return _report(request, membership.leave(club_id, acting(request)))


@router.get("/clubs/{slug:club_id}/members", auth=None, response=answers(MembersOut))
def list_members(request: HttpRequest, club_id: str, page: PageNumber = 1) -> MembersOut:
    """Its members, the oldest first, 50 to a page. An organiser also gets requests and bars."""
    club = find_club(club_id)
    sees_all = club.role_of(reader(request)) == ClubRole.ORGANISER
    found = club.memberships.all() if sees_all else club.members()
    rows, paging = page_of(found.select_related("player").order_by("pk"), page)
    members = [Member(player=PlayerOut.of(row.player), role=ClubRole(row.role)) for row in rows]
    return MembersOut(members=members, **paging)


@router.put("/clubs/{slug:club_id}/members/{name}", response=answers(ClubOut))
def set_member(request: HttpRequest, club_id: str, name: str, body: RoleIn) -> ClubOut:
    """As an organiser, let someone in, promote or demote them, or bar them."""
    club = membership.decide(club_id, acting(request), find_account(name), ClubRole(body.role))
    return _report(request, club)


@router.delete("/clubs/{slug:club_id}/members/{name}", response=answers(ClubOut))
def remove_member(request: HttpRequest, club_id: str, name: str) -> ClubOut:
    """As an organiser, decline a request, remove a member or lift a bar."""
    return _report(request, membership.decide(club_id, acting(request), find_account(name), None))


@router.post("/clubs/{slug:club_id}/key", response=answers(ClubOut))
def replace_club_key(request: HttpRequest, club_id: str) -> ClubOut:
    """As an organiser, make a new invitation link. The old one stops working."""
    return _report(request, services.replace_key(club_id, acting(request)))


@router.post("/clubs/{slug:club_id}/seasons", response=answers(ClubOut))
def begin_season(request: HttpRequest, club_id: str) -> ClubOut:
    """As an organiser, end the season and begin the next, unless this one is still empty."""
    return _report(request, services.begin_season(club_id, acting(request)).club)


@router.get("/clubs/{slug:club_id}/league", auth=None, response=answers(LeagueOut))
def get_league(
    request: HttpRequest,
    club_id: str,
    season: Annotated[int | None, Query(ge=1, le=10**6)] = None,
    page: PageNumber = 1,
) -> LeagueOut:
    """The members' points over a season's tournaments, 50 to a page."""
    found = find_season(club := find_club(club_id), season)
    table = league_of(club, found).page(page, None)
    standings = [
        LeagueStanding(place=row.place, player=PlayerOut.of(row.player), **row.figures)
        for row in table.rows
    ]
    return LeagueOut(season=found.number, standings=standings, **table.paging)


def _report(request: HttpRequest, club: Club) -> ClubOut:
    return ClubOut.for_reader(club, caller(request))
