"""Finding accounts by name."""

from anyascii import anyascii
from django.db import connection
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


def search(typed: str) -> list[Player]:
    """The first accounts whose names begin so, and then those that do if accents are ignored."""
    start = as_stored(typed.strip().removeprefix("@"))
    plain = anyascii(start)
    accounts = Player.objects.filter(is_active=True).alias(capitals=Upper("username"))
    searches = (
        [] if start.isascii() else [accounts.filter(username_folded__startswith=start.lower())]
    )
    if plain and connection.vendor == "sqlite":
        # SQLite uses an index for a range, but not for `LIKE`.
        for column, text in (("capitals", plain.upper()), ("username_plain", plain.lower())):
            searches.append(accounts.filter(**{f"{column}__range": (text, text + "\U0010ffff")}))
    elif plain:
        searches.append(accounts.filter(username__istartswith=plain))
        searches.append(accounts.filter(username_plain__startswith=plain.lower()))
    found: set[Player] = {
        player for each in searches for player in each.order_by("capitals")[:MOST_FOUND]
    }

    def order(player: Player) -> tuple[bool, str, str]:
        name = player.name.lower()
        return not name.startswith(start.lower()), anyascii(name).upper(), name

    return sorted(found, key=order)[:MOST_FOUND]
