"""Joining and leaving a club, and its organisers' say over who belongs. Each locks the club."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.dispatch import Signal
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext

from games.contests.clubs.models import INSIDERS, Club, ClubRole, Joining, find_club
from games.core.relations.reading import require_no_block
from games.players.finding import require_account
from games.players.models import Player
from games.runtime.refusals import NotFound, Refusal

MOST_MEMBERS, MOST_REQUESTS, MOST_ORGANISERS = 2000, 200, 20
CLUBS_A_PLAYER = 50

left_club = Signal()
"""Sent with `club` and `player` when someone leaves, or is removed or barred."""


@contextmanager
def organising(club_id: str, player: Player) -> Iterator[Club]:
    with transaction.atomic():
        club = find_club(club_id, lock=True)
        require_organiser(club, player)
        yield club


def require_organiser(club: Club, player: Player | None) -> None:
    if club.role_of(player) != ClubRole.ORGANISER:
        raise Refusal(403, "not_organiser", gettext("Only an organiser can do that."))


def require_room_for_another_club(player: Player) -> None:
    if player.memberships.exclude(role=ClubRole.BARRED).count() >= CLUBS_A_PLAYER:
        message = gettext("You can be in at most %(most)s clubs.") % {"most": CLUBS_A_PLAYER}
        raise Refusal(409, "list_full", message)


@transaction.atomic
def join(club_id: str, player: Player, key: str = "") -> Club:
    """Become a member, or ask to. The invitation link's `key` needs nobody's consent."""
    require_account(player)
    club = find_club(club_id, lock=True)
    if (role := club.role_of(player)) in INSIDERS:
        return club
    if role == ClubRole.BARRED:
        raise Refusal(403, "not_accepting", gettext("You cannot join this club."))
    require_no_block(player, club.organisers())
    is_welcome = club.joining == Joining.OPEN or constant_time_compare(key, club.key)
    if not is_welcome and club.joining == Joining.LINK:
        message = gettext("You need this club's current invitation link. Ask an organiser for it.")
        raise Refusal(403, "link_needed", message)
    if role is None:
        require_room_for_another_club(player)
    _set_role(club, player, ClubRole.MEMBER if is_welcome else ClubRole.REQUESTED)
    return club


@transaction.atomic
def leave(club_id: str, player: Player) -> Club:
    club = find_club(club_id, lock=True)
    club.memberships.filter(player=player).exclude(role=ClubRole.BARRED).delete()
    _keep_in_order(club)
    left_club.send(Club, club=club, player=player)
    return club


def decide(club_id: str, organiser: Player, player: Player, role: ClubRole | None) -> Club:
    """Let in, promote, demote or bar. With no role, decline, remove or lift the bar."""
    with organising(club_id, organiser) as club:
        was = club.role_of(player)
        if role in INSIDERS and was in (None, ClubRole.BARRED):
            raise NotFound(gettext("That player has not asked to join this club."))
        if club.organisers() == [player] and role != ClubRole.ORGANISER:
            raise Refusal(409, "last_organiser", gettext("Make someone else an organiser first."))
        if role in INSIDERS and was == ClubRole.REQUESTED:
            require_no_block(player, club.organisers())
        if role:
            _set_role(club, player, role)
        else:
            club.memberships.filter(player=player).delete()
            _keep_in_order(club)
        if role not in INSIDERS:
            left_club.send(Club, club=club, player=player)
    return club


@transaction.atomic
def review_clubs(club_ids: list[str]) -> None:
    """Call this when one of their members has been banned, let back or deleted."""
    for club in lock_clubs(club_ids):
        _keep_in_order(club)


def lock_clubs(club_ids: list[str]) -> list[Club]:
    """A club is always locked before its tournaments, or two changes could deadlock."""
    return list(Club.objects.filter(pk__in=club_ids).order_by("pk").select_for_update(no_key=True))


def clubs_of(player: Player) -> list[str]:
    return list(player.memberships.values_list("club", flat=True))


def _set_role(club: Club, player: Player, role: ClubRole) -> None:
    limits = [
        (INSIDERS, MOST_MEMBERS),
        ((ClubRole.ORGANISER,), MOST_ORGANISERS),
        ((ClubRole.REQUESTED,), MOST_REQUESTS),
        ((ClubRole.BARRED,), MOST_MEMBERS),
    ]
    others = club.memberships.exclude(player=player)
    for roles, most in limits:
        if role in roles and others.filter(role__in=roles).count() >= most:
            message = gettext("That list is full: it holds %(most)s players.") % {"most": most}
            raise Refusal(409, "list_full", message)
    club.memberships.update_or_create(player=player, defaults={"role": role})
    _keep_in_order(club)


def _keep_in_order(club: Club) -> None:
    """Count its members. If it has no organiser left, its oldest member becomes one."""
    members = club.members()
    if not club.organisers() and (oldest := members.order_by("pk").first()):
        club.memberships.filter(pk=oldest.pk).update(role=ClubRole.ORGANISER)
    club.size = members.count()
    club.save(update_fields=["size"])
