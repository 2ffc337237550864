from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from games.chunks import only_row
from games.core.deals.models import Deal
from games.core.plays.models import EndReason, Play
from games.core.terms.categories import Category
from games.core.terms.columns import RaceTermsColumns
from games.core.terms.values import MAX_TIME_LIMIT, MIN_TIME_LIMIT
from games.ids import ID_LENGTH, new_id
from games.players.models import SCRIPTED_ROLES, Player
from games.prepared import Prepared
from games.runtime.refusals import NotFound

PLAY_KIND = "race"
MIN_SEATS, MAX_SEATS = 2, 8
COUNTDOWN = timedelta(seconds=3)
LAPSE = timedelta(seconds=10)
"""How long a racer counts as present after their last heartbeat."""


class RaceState(models.TextChoices):
    WAITING = "waiting"
    COUNTDOWN = "countdown"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


UNDECIDED = (RaceState.WAITING, RaceState.COUNTDOWN, RaceState.RUNNING)


class Unrated(models.TextChoices):
    NO_MOVE = "no_move", "Someone never arrived"
    OUTAGE = "outage", "The site was out of reach for part of it"


class Phrase(models.TextChoices):
    HELLO = "hello"
    GOOD_LUCK = "good_luck"
    HAVE_FUN = "have_fun"
    GOOD_GAME = "good_game"
    WELL_PLAYED = "well_played"
    THANKS = "thanks"


class Race(RaceTermsColumns):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="race")
    seed_chosen = models.BooleanField(default=False)
    """Whether the host typed the seed, and so may know the deal."""
    size = models.PositiveSmallIntegerField()
    listed = models.BooleanField(default=False)
    """Whether the lobby and the list of live games may show it."""
    matched = models.BooleanField(default=False)
    """Whether quick match made it."""
    by_invitation = models.BooleanField(default=False, db_default=False)
    rated = models.BooleanField(default=False)
    unrated_because = models.CharField(max_length=16, choices=Unrated, blank=True)
    """Set if the race began as rated, and then lost that."""
    bots_hurry = models.BooleanField(default=True, db_default=True)
    """Whether bots and ghosts make their remaining moves at once when no person is still racing."""

    state = models.CharField(max_length=16, choices=RaceState, default=RaceState.WAITING)
    version = models.PositiveIntegerField(default=0)
    """Raised by every change, so that a socket can tell a stale broadcast from a new one."""
    created_at = models.DateTimeField(default=timezone.now)
    starts_at = models.DateTimeField(null=True, blank=True)
    closes_at = models.DateTimeField(null=True, blank=True)
    """In a race at any time, when no more plays can start. `starts_at` is then the first start."""
    finished_at = models.DateTimeField(null=True, blank=True)
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    """When the race next changes if nobody acts."""
    resumed_at = models.DateTimeField(null=True, blank=True)
    """When the site came back after an outage. Absences and idling count from no earlier."""

    offered_in = models.CharField(max_length=64, null=True, blank=True)  # noqa: DJ001
    """While a run waits for a stranger, its `waiting_line`."""
    offered_at_rating = models.IntegerField(null=True, blank=True)

    series = models.CharField(max_length=ID_LENGTH, default=new_id, db_index=True)
    """Shared by a race and its rematches."""
    round = models.PositiveIntegerField(default=1)
    rematch = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="previous"
    )

    class Meta:
        indexes = [
            models.Index(fields=["state", "listed", "created_at"], name="race_state"),
            models.Index(
                fields=["state", "created_at"], condition=Q(listed=True), name="race_listed"
            ),
            models.Index(
                fields=["offered_in", "offered_at_rating", "created_at"],
                condition=Q(offered_in__isnull=False),
                name="race_offered",
            ),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(size__range=(MIN_SEATS, MAX_SEATS)), name="race_size_in_range"
            ),
            models.CheckConstraint(
                condition=Q(time_limit__range=(MIN_TIME_LIMIT, MAX_TIME_LIMIT)),
                name="race_time_limit_in_range",
            ),
            models.CheckConstraint(
                condition=Q(starts_at__isnull=False) | Q(state__in=["waiting", "cancelled"]),
                name="begun_race_has_a_start",
            ),
            models.CheckConstraint(
                condition=Q(rated=False) | Q(size=2, veiled=True, seed_chosen=False),
                name="rated_race_is_secret_and_veiled",
            ),
        ]

    def get_absolute_url(self) -> str:
        return reverse("race", args=[self.id])

    @property
    def game(self) -> str:
        return self.deal.game

    @property
    def has_host(self) -> bool:
        """Whether one of the racers may manage the race. Not if both agreed to it as it is."""
        return not (self.matched or self.by_invitation)

    @property
    def ends_at(self) -> datetime | None:
        """The deadline that all share. A race at any time has none."""
        if self.starts_at is None or self.is_any_time:
            return None
        return self.starts_at + timedelta(seconds=self.time_limit)

    @property
    def is_open(self) -> bool:
        """Whether seats can still be taken, freed and made ready."""
        if self.closes_at is None:
            return self.state == RaceState.WAITING
        return self.state in UNDECIDED and timezone.now() < self.closes_at

    def seating(self, *, lock_plays: bool = False) -> list["Seat"]:
        """The taken seats, by number."""
        if lock_plays:
            # Plays are locked in the order of their ids, as the writer does, to prevent deadlocks.
            seats = list(_seats(self.id).select_for_update(of=["play"]).order_by("play"))
        else:
            seats = _SEATS.all(self.id)
        for seat in seats:
            seat.race, seat.play.deal = self, self.deal
            seat.player = seat.play.as_named_then(seat.player)
        return sorted(seats, key=lambda seat: seat.number)


class Seat(models.Model):
    race = models.ForeignKey(Race, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.PROTECT, related_name="seats")
    play = models.OneToOneField(Play, models.CASCADE, related_name="seat")
    number = models.PositiveIntegerField()
    """In the order of first sitting down. A racer keeps theirs through a series."""
    ready = models.BooleanField(default=False)
    own_start = models.DateTimeField(null=True, blank=True)
    """In a race at any time, when this racer's countdown ends."""
    was_reminded = models.BooleanField(default=False)
    """Whether they have been told that it is their turn."""
    has_unseen_result = models.BooleanField(default=False)
    phrase = models.CharField(max_length=16, blank=True, default="", db_default="")
    is_kept = models.BooleanField(default=True)
    """Whether the rematch keeps a seat for this racer."""
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    """Set once, when the race finishes."""
    seen_at = models.DateTimeField(null=True, blank=True)
    """The racer's last heartbeat, recorded by their process. Null if they never connected."""
    away_since = models.DateTimeField(null=True, blank=True)
    check_at = models.DateTimeField(null=True, blank=True)
    """When to check that the heartbeats are still coming. Null once there is no need."""

    class Meta:
        indexes = [
            models.Index(fields=["check_at"], condition=Q(check_at__isnull=False), name="seat_due"),
            models.Index(fields=["player"], condition=Q(place__isnull=True), name="seat_unplaced"),
            models.Index(
                fields=["player"], condition=Q(has_unseen_result=True), name="seat_unseen"
            ),
        ]
        constraints = [models.UniqueConstraint("race", "player", name="one_seat_a_player")]

    @property
    def starts_at(self) -> datetime | None:
        return self.own_start if self.race.is_any_time else self.race.starts_at

    @property
    def has_yet_to_start(self) -> bool:
        return not (self.own_start or self.play.started_at or self.play.end_reason)

    @property
    def stops_at(self) -> datetime | None:
        """When this racer will be stopped, unless they come back."""
        starts_at = self.starts_at
        if self.away_since is None or starts_at is None or self.play.end_reason:
            return None
        since = max(self.away_since, starts_at, self.race.resumed_at or starts_at)
        return since + timedelta(seconds=settings.AWAY_SECONDS)

    @property
    def is_here(self) -> bool:
        return self.seen_at is not None and self.away_since is None

    @property
    def saw_the_deal(self) -> bool:
        """Whether the racer's socket was open at any time from the start on."""
        starts_at, play = self.race.starts_at, self.play
        was_seen = self.seen_at and starts_at and self.seen_at >= starts_at
        return bool(self.is_here or was_seen or play.seq or play.end_reason == EndReason.RESIGNED)

    def has_lapsed(self, now: datetime) -> bool:
        """Whether the heartbeats stopped though the racer never left, which means an outage."""
        is_playing = self.play.started_at is not None and not self.play.end_reason
        return self.is_here and is_playing and now - (self.seen_at or now) > LAPSE


class Reaction(models.Model):
    """How often a race's spectators sent one of the set reactions. Nothing says who did."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="reactions", db_index=False)
    kind = models.CharField(max_length=16)
    count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("race", "kind", name="one_count_a_reaction")]


def waiting_line(category: Category, difficulty: str, *, rated: bool) -> str:
    """Guests' runs wait apart, or a player could unrate a bad run by taking it as a guest."""
    return f"{category.key} {difficulty} {'rated' if rated else 'unrated'}"


def _race(key: str) -> models.QuerySet[Race]:
    return Race.objects.select_related("deal").filter(pk=key)


def _seats(race_id: str) -> models.QuerySet[Seat]:
    return Seat.objects.select_related("player", "play").filter(race=race_id)


_RACE, _SEATS = Prepared(_race), Prepared(_seats)


def find_race(race_id: str, *, lock: bool = False) -> Race:
    race = only_row(_race(race_id).select_for_update(no_key=True)) if lock else _RACE.one(race_id)
    if race:
        return race
    raise NotFound(gettext("There is no such race."))


class Idling(NamedTuple):
    """The last racer still playing, in a race with an idle limit."""

    seat: Seat
    since: datetime
    """When they became the last. The limit counts from this or their latest move."""
    stops_at: datetime


def idling_in(race: Race, seats: list[Seat]) -> Idling | None:
    playing = [seat for seat in seats if not seat.play.end_reason]
    if not (race.idle_limit and race.starts_at and len(playing) == 1 and people_in(playing)):
        return None
    if race.is_any_time:  # Nobody sits waiting for the last racer.
        return None
    [last] = playing
    since = max(filter(None, [race.starts_at, race.resumed_at, *(s.play.ended_at for s in seats)]))
    moved_at = race.starts_at + timedelta(milliseconds=last.play.time_ms)
    return Idling(last, since, max(since, moved_at) + timedelta(seconds=race.idle_limit))


def people_in(seats: list[Seat]) -> list[Seat]:
    return [seat for seat in seats if seat.player.role not in SCRIPTED_ROLES]


def host_of(race: Race, seats: list[Seat]) -> Seat | None:
    """The first person to sit down who has not left it to the others by staying away."""
    people, now = people_in(seats), timezone.now()
    here = [seat for seat in people if (hosts_until(race, seat) or now) >= now]
    return next(iter(here or people), None)


def hosts_until(race: Race, seat: Seat) -> datetime | None:
    """In a new race the host is often away for a while, sending the link from another app."""
    patience = timedelta(seconds=settings.AWAY_SECONDS if race.round == 1 else 0)
    return None if race.is_any_time else seat.away_since and seat.away_since + patience
