"""The set reactions of a race's spectators. Racers see them only with the result."""

from typing import Literal

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext

from games.contests.races.models import Race, RaceState, Reaction
from games.runtime.live import feeds
from games.runtime.live.frames import Frame
from games.runtime.live.limits import Limit
from games.runtime.refusals import Refusal

_A_VIEWER = Limit("reactions", 5, seconds=3600)
_A_NETWORK = Limit("reactions-from-your-network", 60, seconds=3600)
_FEED = "reactions"


class React(Frame, frozen=True, tag="react"):
    reaction: Literal["applause", "wow", "ouch"]


class Reactions(Frame, frozen=True, tag="reactions"):
    counts: dict[str, int]


def counts_of(race_id: str) -> dict[str, int]:
    return dict(Reaction.objects.filter(race=race_id).order_by("kind").values_list("kind", "count"))


REACTIONS = feeds.Feed[str](_FEED, lambda race_id, _: Reactions(counts_of(race_id)).encode())


def react(race_id: str, kind: str, viewer: str, network: str) -> None:
    if (
        not Race.objects.filter(pk=race_id, state=RaceState.RUNNING)
        .exclude(seats__player=viewer)
        .exists()
    ):
        raise Refusal(
            409, "not_running", gettext("Only spectators can react, while the race is on.")
        )
    if not (_A_VIEWER.allows(f"{race_id}:{viewer}") and _A_NETWORK.allows(f"{race_id}:{network}")):
        raise Refusal(429, "rate_limited", gettext("You have no reactions left in this race."))
    with transaction.atomic():
        Reaction.objects.bulk_create([Reaction(race_id=race_id, kind=kind)], ignore_conflicts=True)
        Reaction.objects.filter(race=race_id, kind=kind).update(count=F("count") + 1)
        feeds.announce(_FEED, race_id)
