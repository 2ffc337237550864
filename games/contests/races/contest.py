from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from games.chunks import fetch_for_keys, in_chunks
from games.contests.races.changes import changing
from games.contests.races.models import LAPSE, PLAY_KIND, UNDECIDED, Race, RaceState, Seat, Unrated
from games.contests.races.reports import place_racers, race_broadcast
from games.contests.races.seating import part_blocked_racers, unseat
from games.contests.races.settling import read_race, settle
from games.contests.races.turns import resume_missed_start
from games.contests.shared.contest import Due, TimedContest
from games.contests.shared.field import Placed, Row
from games.contests.shared.plays import exclude
from games.core.plays.contests import Outcome
from games.core.plays.jobs import settle_ending
from games.core.plays.models import Play
from games.core.ratings.services import apply_voiding, post_ratings
from games.core.terms.values import MAX_TIME_LIMIT
from games.players.models import Player
from games.runtime.live.hub import Broadcast
from games.runtime.refusals import Refusal

_UNSTARTED = (RaceState.WAITING, RaceState.COUNTDOWN)


class RaceContest(TimedContest):
    """A race's room is its id."""

    kind = PLAY_KIND
    title = pgettext_lazy("kind of play", "Race")
    shows_as_racing = keeps_plays = True
    about_to_start = Q(seat__race__state=RaceState.COUNTDOWN) | Q(
        seat__own_start__isnull=False, started_at=None
    )

    def due(self, now: datetime, most: int) -> Iterable[Due]:
        races = Race.objects.filter(due_at__isnull=False).order_by("due_at")[:most]
        soonest = races.values_list("due_at", "pk", "state")
        return (Due(at, key, state == RaceState.RUNNING) for at, key, state in soonest if at)

    def settle(self, key: str, now: datetime) -> None:
        settle(key, now)

    @transaction.atomic
    def resume(self, now: datetime) -> None:
        # Their rooms learn of this by resync.
        # A race that only waits for someone's turn is due days ahead, and lost nothing.
        soon = Race.objects.filter(due_at__lte=now + timedelta(seconds=2 * MAX_TIME_LIMIT))
        running = soon.exclude(state=RaceState.WAITING).values_list("pk", flat=True)
        for some in in_chunks(sorted(running)):
            locked = Race.objects.filter(pk__in=some).select_for_update(no_key=True).order_by("pk")
            Race.objects.filter(pk__in=locked.values("pk")).update(
                resumed_at=now, version=F("version") + 1
            )

    def place(self, rows: list[Row]) -> list[Placed]:
        return place_racers(rows)

    def owner_connected(self, play: Play) -> None:
        """The first heartbeat can be a second away, and the race could start before it."""
        now = timezone.now()
        if play.started_at:
            return
        unseen = Seat.objects.filter(play=play, seen_at=None, race__rated=True, place=None)
        if unseen.exists():
            unseen.update(seen_at=now, check_at=now + LAPSE)
        if play.is_sealed and not play.end_reason:
            resume_missed_start(play.room, play.player_id)

    def play_ended(self, room: str) -> None:
        settle(room, timezone.now(), announce=True)

    def present(self, room: str) -> list[Broadcast]:
        return [race_broadcast(*read_race(room, seconds=0))]

    def versions(self, rooms: list[str]) -> dict[str, int]:
        versions = f"SELECT id, version FROM {Race._meta.db_table} WHERE id IN ({{keys}})"
        return dict(fetch_for_keys(versions, rooms, width=2))

    def admit_watcher(self, room: str, watcher: Player | None) -> None:
        racing = Seat.objects.filter(
            race=room, race__veiled=False, race__start="together", play__end_reason=""
        )
        if watcher and racing.filter(player=watcher).exists():
            raise Refusal(
                403, "still_racing", gettext("You cannot watch a race that you are playing.")
            )

    def is_listed(self, play: Play) -> bool:
        return Race.objects.filter(pk=play.room, listed=True).exists()

    def public_plays(self, player: Player) -> Q:
        """Those of listed races that have finished, and in which no racer is unlisted."""
        unlisted = Seat.objects.filter(race=OuterRef("room"), player__listed=False)
        return Q(~Exists(unlisted), seat__race__listed=True, seat__place__isnull=False)

    def outcome(self, play: Play) -> Outcome:
        first = Seat.objects.filter(race=play.room, place=1, play__voided=False)
        return Outcome([seat.play.shown_player for seat in first.select_related("play__player")])

    def page_of(self, room: str) -> str:
        return reverse("race", args=[room])

    def reminder(self, play: Play) -> str:
        if play.end_reason:
            return gettext("See how your last race at %(game)s ended")
        if play.deadline:
            return super().reminder(play)
        return gettext("You have a seat in a race at %(game)s")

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
        kept = player.seats.filter(is_kept=True, race__rematch__state=RaceState.WAITING)
        rematches = filter(None, kept.values_list("race__rematch", flat=True))
        for race_id in sorted({*_undecided_races(player.seats.all()), *rematches}):
            with changing(race_id) as change:
                if change.race.state in _UNSTARTED or change.race.is_any_time:
                    unseat(change, player.id)
                elif change.race.state == RaceState.RUNNING and (seat := change.seat_of(player.id)):
                    exclude(seat.play, timezone.now())
                    settle_ending.enqueue(self.kind, race_id)

    def keep_apart(self, player: Player, other: Player) -> None:
        for race_id in _undecided_races(player.seats.filter(race__seats__player=other)):
            with changing(race_id) as change:
                if change.race.state in _UNSTARTED or change.race.is_any_time:
                    part_blocked_racers(change)

    def restored(self, now: datetime) -> None:
        Race.objects.filter(offered_in__isnull=False).update(
            offered_in=None, closes_at=now, due_at=now
        )
        Race.objects.filter(state__in=UNDECIDED, rated=True).update(
            rated=False, unrated_because=Unrated.OUTAGE, version=F("version") + 1
        )

    def standing_changed(self, player: Player) -> None:
        post_ratings(player)

    def result_changed(self, play: Play) -> None:
        apply_voiding(play.room)
        with changing(play.room) as change:
            change.made = True
            if change.race.offered_in:  # Settling takes a voided run off offer.
                change.race.offered_in = None
                settle_ending.enqueue(self.kind, play.room)


def _undecided_races(seats: QuerySet[Seat]) -> list[str]:
    undecided = seats.filter(place=None, race__state__in=UNDECIDED)
    return list(undecided.order_by("race").values_list("race", flat=True))
