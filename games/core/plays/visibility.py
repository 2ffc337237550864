"""Who may see what of a play. Every page, route and socket asks this module.

A play's id is the key to it: whoever has the id may watch, unless its contest refuses them. So the
rules here also say which ids may be handed to strangers.
"""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from games.core.deals.models import Deal
from games.core.plays import topics
from games.core.plays.contests import CONTESTS
from games.core.plays.models import Play
from games.players.models import Player, Role
from games.runtime.refusals import Refusal

_OF_OWN_PLAY = frozenset({topics.STATE, topics.PRIVATE, topics.CONTEST})
_OF_OTHERS = frozenset({topics.PROGRESS, topics.COUNTS, topics.CONTEST})

# Cards, while a play is running.


def require_owner(play: Play, player: Player) -> None:
    if play.player_id != player.id:
        raise Refusal(403, "not_yours", gettext("Only its player can do that with a play."))


def owner_hears(topic_kind: str, *, is_own_play: bool) -> bool:
    """A player is sent their own cards, their rivals' counts, and news of the contest."""
    return topic_kind in (_OF_OWN_PLAY if is_own_play else _OF_OTHERS)


def spectator_hears(topic_kind: str, *, is_watched_play: bool) -> bool:
    """A spectator is sent open or veiled boards, or a sealed play's counts, but nothing private."""
    if topic_kind in (topics.STATE, topics.VEILED, topics.COUNTS):
        return is_watched_play
    return topic_kind == topics.CONTEST


# The seed and the moves.


def public_seed(deal: Deal) -> str:
    """Return the seed, or refuse while it is secret. Records and replays both give it away."""
    if deal.public_seed is None:
        message = gettext("That stays secret until nobody can play this deal for a result.")
        raise Refusal(403, "seed_secret", message)
    return deal.public_seed


def is_replayable(play: Play) -> bool:
    return bool(play.end_reason and play.deal.public_seed)


def require_replayable(play: Play) -> None:
    public_seed(play.deal)
    require_ended(play)


def require_ended(play: Play) -> None:
    if not play.end_reason:
        raise Refusal(409, "not_finished", gettext("This game is still being played."))


# Public lists, which hand a play's id to strangers.

SHOWN_LIVE = Q(player__listed=True, player__shows_online=True, player__is_active=True)
"""The same rule as `is_shown_live`, as a filter on anything that has a player."""


def is_shown_live(player: Player) -> bool:
    """Whether a stranger may be led to a game that this player is in just now."""
    return player.listed and player.shows_online and player.is_active


def require_listable(player: Player) -> None:
    if not player.listed:
        message = gettext("You chose never to be listed. You can change that on the Watch page.")
        raise Refusal(409, "opted_out", message)
    if not player.shows_online:
        message = gettext("You hide that you are online. You can change that on your account page.")
        raise Refusal(409, "opted_out", message)


def offerable_as_ghosts(plays: QuerySet[Play]) -> QuerySet[Play]:
    """Of plays from public contests, those that may be offered to a stranger to race."""
    by_people = plays.filter(player__role__in=(Role.GUEST, Role.MEMBER), player__is_active=True)
    return by_people.filter(player__listed=True, flagged=False, voided=False)


def shown_on_profile(player: Player, reader: Player | None) -> QuerySet[Play]:
    """Players see all of their own plays. Others see only those that were public anyway."""
    if reader == player:
        return player.plays.all()
    public = Q()
    for kind, contest in CONTESTS.items():
        public |= Q(kind=kind) & contest.public_plays(player)
    return player.plays.filter(public if is_shown_live(player) else public & ~Q(end_reason=""))
