"""Changes to an account that reach into every contest. Each is one transaction."""

from allauth.account.models import EmailAddress
from django.db import transaction
from django.utils.translation import gettext

from games.contests.clubs.membership import clubs_of, review_clubs
from games.core.bots.ghost_names import move_ghosts, unname_ghosts
from games.core.plays.contests import CONTESTS
from games.features.accounts.jobs import erase_player
from games.features.alerts.models import AlertChoices
from games.features.invitations.models import InvitationState, open_invitations
from games.features.invitations.services import close_all
from games.players.activity_news import activity_changed
from games.players.models import Player, Role
from games.players.socket_auth import recheck_sockets
from games.runtime.gathering import gather
from games.runtime.jobs.claims import run_after_commit
from games.runtime.refusals import Refusal


@transaction.atomic
def merge(guest: Player, account: Player) -> None:
    """Give the account everything of the guest's that does not clash with its own."""
    for contest in CONTESTS.values():
        contest.merge_player(guest, account)
    move_ghosts(guest, account)
    guest.notices.update(player=account)
    guest.push_subscriptions.update(player=account)
    if not AlertChoices.objects.filter(player=account).exists():
        AlertChoices.objects.filter(player=guest).update(player=account)
    Player.objects.filter(pk=guest.pk).update(merged_into=account)
    activity_changed(account.id)
    if not guest.listed:
        Player.objects.filter(pk=account.pk).update(listed=False)
    recheck_sockets(guest)


@transaction.atomic
def signed_up(player: Player) -> None:
    """A guest has become an account, so their results now count on leaderboards."""
    _standing_changed(player)
    # Their sockets were opened with the guest's cookie, and a later logout would miss them.
    recheck_sockets(player)


def password_was_reset(player: Player) -> None:
    """Whoever made the reset necessary may have made a token, or asked for alerts."""
    player.tokens.all().delete()
    player.push_subscriptions.all().delete()
    recheck_sockets(player)


@transaction.atomic
def declare_bot(player: Player) -> None:
    """This cannot be undone, or a program's results could be passed off as a person's."""
    if player.is_guest:
        raise Refusal(403, "accounts_only", gettext("Only an account can declare itself a bot."))
    player.role = Role.PROGRAM
    player.save(update_fields=["role"])
    _standing_changed(player)


@transaction.atomic
def set_banned(player: Player, banned: bool) -> None:
    player.is_active = not banned and player.role != Role.DELETED
    player.save(update_fields=["is_active"])
    review_clubs(clubs_of(player))
    if banned:
        close_all(open_invitations(player.id), InvitationState.CANCELLED)
    _standing_changed(player)
    recheck_sockets(player)


@transaction.atomic
def delete_account(player: Player) -> None:
    """Leave only a nameless row, for the results that others had against it."""
    for guest in Player.objects.filter(merged_into=player):
        delete_account(guest)
    set_banned(player, True)
    unname_ghosts(player)
    run_after_commit(erase_player, player.id)
    EmailAddress.objects.filter(user=player).delete()
    for erase in gather("personal_data", "erase"):
        erase(player)
    player.groups.clear()
    player.user_permissions.clear()
    nobody = Player(pk=player.pk, role=Role.DELETED, is_active=False, listed=player.listed)
    nobody.set_unusable_password()
    nobody.save(force_update=True)


def _standing_changed(player: Player) -> None:
    for contest in () if player.is_active else CONTESTS.values():
        contest.remove_player(player)
    for contest in CONTESTS.values():
        contest.standing_changed(player)
