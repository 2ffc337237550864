"""Founding, changing and closing a club."""

from functools import cache
from zoneinfo import available_timezones

from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext

from games.contests.clubs.membership import organising, require_room_for_another_club
from games.contests.clubs.models import Club, ClubRole, Joining, Season
from games.core.leaderboards.models import Entry, Leaderboard
from games.core.leaderboards.posting import lock_leaderboards, post_many
from games.engine.errors import quoted
from games.ids import new_id
from games.players.finding import require_account
from games.players.models import Player
from games.players.names import clean_description, clean_title
from games.runtime.refusals import Refusal

closing_club = Signal()
"""Sent with `club` and its `organiser`, just before it is deleted."""


@cache
def zones() -> dict[str, str]:
    """Every time zone's name, by its lower case."""
    names = available_timezones() - {"localtime", "Factory"}
    return {name.lower(): name for name in sorted(names)}


def find_zone(typed: str) -> str:
    if zone := zones().get("_".join(typed.lower().split())):
        return zone
    message = gettext("%(given)s is not a time zone. Write one like Europe/Berlin.")
    raise Refusal(422, "bad_zone", message % {"given": quoted(typed)})


@transaction.atomic
def found(founder: Player, name: str, description: str, zone: str, joining: Joining) -> Club:
    require_account(founder)
    require_room_for_another_club(founder)
    club = Club(size=1)
    _describe(club, founder, name, description, zone, joining)
    club.memberships.create(player=founder, role=ClubRole.ORGANISER)
    club.seasons.create(number=1)
    return club


def change(
    club_id: str, organiser: Player, name: str, description: str, zone: str, joining: Joining
) -> Club:
    with organising(club_id, organiser) as club:
        _describe(club, organiser, name, description, zone, joining)
    return club


def replace_key(club_id: str, organiser: Player) -> Club:
    with organising(club_id, organiser) as club:
        club.key = new_id()
        club.save(update_fields=["key"])
    return club


def begin_season(club_id: str, organiser: Player) -> Season:
    """A season in which no tournament has finished is not ended, so repeating this is safe."""
    with organising(club_id, organiser) as club:
        season = club.season
        if season.tournaments.exists():
            _drop_former_members(club, season.leaderboard_id)
            return club.seasons.create(number=season.number + 1)
    return season


def close(club_id: str, organiser: Player) -> None:
    """Its tournaments stay, as other people's results are in them."""
    with organising(club_id, organiser) as club:
        closing_club.send(Club, club=club, organiser=organiser)
        leagues = [season.leaderboard_id for season in club.seasons.all()]
        Leaderboard.objects.filter(pk__in=leagues).delete()
        club.delete()


def _drop_former_members(club: Club, board: str) -> None:
    """A closed season's table holds those who were members at its close, whatever they do later."""
    lock_leaderboards([board])
    players = Entry.objects.filter(leaderboard=board).values_list("player", flat=True)
    post_many({(board, player): None for player in set(players) - set(club.member_ids())})


def _describe(
    club: Club, author: Player, name: str, description: str, zone: str, joining: Joining
) -> None:
    words = clean_title(name), clean_description(description)
    if words != (club.name, club.description):
        (club.name, club.description), club.author = words, author
    club.zone, club.joining = find_zone(zone), joining
    club.save()
