"""Who a player has raced, and how it went."""

from typing import NamedTuple

from django.db.models import Count, F, Prefetch, Q
from pydantic import BaseModel

from games.contests.races.models import Seat
from games.players.models import Player


class HeadToHead(BaseModel):
    """Finished races with both in them, rated or not, by who was placed higher."""

    wins: int
    draws: int
    losses: int


class Meeting(NamedTuple):
    seat: Seat
    opponents: list[Player]


def head_to_head(player: Player, other: Player) -> HeadToHead:
    shared = player.seats.filter(
        place__isnull=False,
        play__voided=False,
        race__seats__player=other,
        race__seats__play__voided=False,
        play__started_at__isnull=False,
        race__seats__play__started_at__isnull=False,
    ).annotate(theirs=F("race__seats__place"))
    return HeadToHead(
        **shared.aggregate(
            wins=Count("pk", filter=Q(place__lt=F("theirs"))),
            draws=Count("pk", filter=Q(place=F("theirs"))),
            losses=Count("pk", filter=Q(place__gt=F("theirs"))),
        )
    )


def latest_meetings(player: Player, most: int) -> list[Meeting]:
    # In the order of the bare key, PostgreSQL would walk back through everyone's seats.
    finished = player.seats.filter(place__isnull=False).order_by((F("pk") + 0).desc())
    return meetings_in(player, list(finished.values_list("play", flat=True)[:most]))


def meetings_in(player: Player, play_ids: list[str]) -> list[Meeting]:
    """Those of a player's plays that are in finished races, newest first."""
    everyone = Seat.objects.select_related("player", "play").order_by("place")
    own = (
        Seat.objects.filter(play__in=play_ids, place__isnull=False)
        .select_related("play__deal", "play__rating_change", "race")
        .prefetch_related(Prefetch("race__seats", everyone))
    )

    def opponents(seat: Seat) -> list[Player]:
        others = (other for other in seat.race.seats.all() if other.player != player)
        return [other.play.as_named_then(other.player) for other in others]

    return [Meeting(seat, opponents(seat)) for seat in own.order_by("-pk")]
