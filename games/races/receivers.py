"""What becomes of seats when their player is merged or deleted, or a result is voided."""

from django.dispatch import receiver
from django.utils import timezone

from games.players import signals
from games.players.models import Player
from games.plays.models import Play
from games.plays.signals import voiding_changed
from games.races.changes import changing
from games.races.models import PLAY_KIND, UNDECIDED, RaceState
from games.races.seating import free_seat
from games.races.settling import stop_racer


@receiver(signals.merging)
def _move_seats(guest: Player, account: Player, **_: object) -> None:
    """A guest who raced this very account stays a guest in that race."""
    seats = guest.seats.exclude(race__in=account.seats.values("race"))
    for race_id in list(seats.filter(race__state__in=UNDECIDED).values_list("race", flat=True)):
        with changing(race_id) as change:
            Play.objects.filter(room=race_id, player=guest).update(player=account)
            guest.seats.filter(race=race_id).update(player=account)
            change.made = True
    Play.objects.filter(seat__in=seats).update(player=account)
    seats.update(player=account)


@receiver(signals.deleting)
def _leave_races(player: Player, **_: object) -> None:
    for race_id in list(
        player.seats.filter(race__state__in=UNDECIDED).values_list("race", flat=True)
    ):
        with changing(race_id) as change:
            seat = change.seat_of(player.id)
            if change.race.state == RaceState.WAITING:
                free_seat(race_id, player, player.id)
            elif seat and not seat.play.end_reason:
                stop_racer(change, seat, timezone.now())


@receiver(voiding_changed)
def _tell_the_room(play: Play, **_: object) -> None:
    if play.kind == PLAY_KIND:
        with changing(play.room) as change:
            change.made = True
