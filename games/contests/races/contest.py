from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from games.chunks import fetch_for_keys
from games.contests.races.changes import changing
from games.contests.races.models import PLAY_KIND, UNDECIDED, Race, RaceState, Seat
from games.contests.races.reports import race_broadcast
from games.contests.races.seating import free_seat
from games.contests.races.settling import read_race, settle, stop_racer
from games.core.plays.contests import Contest
from games.core.plays.models import Play
from games.core.ratings.services import apply_voiding, post_ratings
from games.players.models import Player
from games.runtime.live.hub import Broadcast
from games.runtime.refusals import Refusal


class RaceContest(Contest):
    """A race's room is its id."""

    kind = PLAY_KIND
    title = pgettext_lazy("kind of play", "Race")
    is_a_race = keeps_plays = True

    def play_ended(self, room: str) -> None:
        settle(room, timezone.now(), announce=True)

    def present(self, room: str) -> list[Broadcast]:
        return [race_broadcast(*read_race(room, patient=False))]

    def versions(self, rooms: list[str]) -> dict[str, int]:
        versions = f"SELECT id, version FROM {Race._meta.db_table} WHERE id IN ({{keys}})"
        return dict(fetch_for_keys(versions, rooms, width=2))

    def admit_watcher(self, room: str, watcher: Player | None) -> None:
        racing = Seat.objects.filter(race=room, race__veiled=False, play__end_reason="")
        if watcher and racing.filter(player=watcher).exists():
            raise Refusal(
                403, "still_racing", gettext("You cannot watch a race that you are playing.")
            )

    def public_plays(self, player: Player) -> Q:
        if player.listed:
            return Q(seat__race__listed=True) & ~Q(end_reason="")
        return super().public_plays(player)

    def page_of(self, room: str) -> str:
        return reverse("race", args=[room])

    def merge_player(self, guest: Player, account: Player) -> None:
        """A guest who raced against this very account stays a guest in that race."""
        seats = guest.seats.exclude(race__in=account.seats.values("race"))
        for race_id in _undecided_races(seats):
            with changing(race_id) as change:
                Play.objects.filter(room=race_id, player=guest).update(player=account)
                guest.seats.filter(race=race_id).update(player=account)
                change.seats, change.made = change.race.seating(), True
        Play.objects.filter(seat__in=seats).update(player=account)
        seats.update(player=account)

    def remove_player(self, player: Player) -> None:
        for race_id in _undecided_races(player.seats.all()):
            with changing(race_id) as change:
                seat = change.seat_of(player.id)
                if change.race.state == RaceState.WAITING:
                    free_seat(race_id, player, player.id)
                elif seat and not seat.play.end_reason:
                    stop_racer(change, seat, timezone.now())

    def standing_changed(self, player: Player) -> None:
        post_ratings(player)

    def voiding_changed(self, play: Play) -> None:
        apply_voiding(play.room)
        with changing(play.room) as change:
            change.made = True


def _undecided_races(seats: QuerySet[Seat]) -> list[str]:
    return list(seats.filter(place=None, race__state__in=UNDECIDED).values_list("race", flat=True))
