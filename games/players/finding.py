"""Finding accounts by name."""

from django.db import connection
from django.db.models import QuerySet
from django.db.models.functions import Upper
from django.utils.translation import gettext

from games.players.models import FormerName, Player
from games.players.usernames import as_stored
from games.runtime.refusals import NotFound, Refusal

MOST_FOUND = 20


def find_account(typed: str) -> Player:
    """The account that has this name, or once had it."""
    name = as_stored(typed.strip().removeprefix("@"))
    if player := next(iter(Player.objects.filter(username__iexact=name)), None):
        return player
    former = FormerName.objects.filter(lowered=name.lower(), is_forwarded=True)
    if found := former.select_related("player").first():
        return found.player
    message = gettext("No account has that name. A guest cannot be found until they sign up.")
    raise NotFound(message)


def find_other_account(caller: Player, typed: str) -> Player:
    """For what only one account may do to another."""
    require_account(caller)
    if (other := find_account(typed)) == caller:
        raise Refusal(422, "yourself", gettext("That is your own name."))
    return other


def require_account(player: Player) -> None:
    if player.is_guest:
        raise Refusal(403, "accounts_only", gettext("You need an account for that."))


def search(typed: str) -> QuerySet[Player]:
    """The first accounts, in order, whose names begin so."""
    start = as_stored(typed.strip().removeprefix("@"))
    accounts = Player.objects.filter(is_active=True).alias(capitals=Upper("username"))
    if not start:
        return accounts.none()
    if not start.isascii():
        found = accounts.filter(username_folded__startswith=start.lower())
    elif connection.vendor == "sqlite":
        # SQLite uses an index on an expression for a range, but not for `LIKE`.
        found = accounts.filter(capitals__range=(start.upper(), start.upper() + "\U0010ffff"))
    else:
        found = accounts.filter(username__istartswith=start)
    return found.order_by("capitals")[:MOST_FOUND]
