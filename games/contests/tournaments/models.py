from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from games.chunks import only_row
from games.contests.clubs.models import Club, Season
from games.core.deals.models import Deal
from games.core.plays.models import Play
from games.core.terms.columns import TermsColumns
from games.ids import ID_LENGTH, new_id
from games.players.models import Player
from games.players.names import MAX_TITLE_LENGTH
from games.prepared import Prepared
from games.runtime.refusals import NotFound

PLAY_KIND = "tournament"
MOST_ROUNDS, MOST_ENTRANTS, LONGEST_PAUSE = 20, 2000, 3600
COUNTDOWN = timedelta(seconds=3)


class TournamentState(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class RoundState(models.TextChoices):
    WAITING = "waiting"
    COUNTDOWN = "countdown"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class EntrantState(models.TextChoices):
    ENTERED = "entered"
    WITHDRAWN = "withdrawn"
    DROPPED = "dropped"
    """Knocked out."""
    REMOVED = "removed"


class Plan(TermsColumns):
    """What a tournament and its repeats have in common."""

    name = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True)
    """Empty for the site's own, and if a moderator has taken it away."""
    description = models.TextField(blank=True)
    game_key = models.CharField(max_length=32)
    round_count = models.PositiveSmallIntegerField()
    pause = models.PositiveSmallIntegerField(help_text="In seconds.")
    finalists = models.PositiveSmallIntegerField(null=True, blank=True)
    """If set, the last places drop out after each round, and so many play the last."""
    listed = models.BooleanField(default=False)
    members_only = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def game(self) -> str:
        return self.game_key

    @property
    def title(self) -> str:
        return self.name or gettext("Open tournament")

    @property
    def plan(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in Plan._meta.fields}

    @property
    def longest(self) -> timedelta:
        """How long it takes if every round runs to its deadline."""
        return timedelta(seconds=self.round_count * (self.time_limit + self.pause) - self.pause)


class Series(Plan):
    """A club's recurring tournament. It keeps to the clock on the wall of its time zone."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="series")
    organiser = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    zone = models.CharField(max_length=64)
    first_day = models.DateField()
    time = models.TimeField()
    every_days = models.PositiveSmallIntegerField()
    due_at = models.DateTimeField(db_index=True)
    """When its newest tournament starts, and so when the next is made."""

    def __str__(self) -> str:
        return self.title

    @property
    def next_on_the_wall(self) -> str:
        return f"{self.due_at.astimezone(ZoneInfo(self.club.zone)):%Y-%m-%dT%H:%M}"


class Tournament(Plan):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    organiser = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="tournaments_organised"
    )
    club = models.ForeignKey(
        Club, models.SET_NULL, null=True, blank=True, related_name="tournaments"
    )
    season = models.ForeignKey(
        Season, models.SET_NULL, null=True, blank=True, related_name="tournaments"
    )
    series = models.ForeignKey(
        Series, models.SET_NULL, null=True, blank=True, related_name="tournaments"
    )
    occasion = models.CharField(max_length=64, null=True, blank=True, unique=True)
    """Names the slot of a schedule that made it, so that two processes cannot both do so."""
    seed_chosen = models.BooleanField(default=False)
    final_decides = models.BooleanField(default=False)
    """True of a knockout, unless an earlier release made it. Those go by points."""
    state = models.CharField(max_length=16, choices=TournamentState, default="waiting")
    round = models.PositiveSmallIntegerField(null=True, blank=True)
    """The number of the latest round whose countdown has begun."""
    starts_at = models.DateTimeField(null=True, blank=True)
    held_at = models.DateTimeField(null=True, blank=True)
    """While this is set, no countdown begins."""
    again = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="+")
    version = models.PositiveIntegerField(default=0)
    due_at = models.DateTimeField(null=True, blank=True)
    """When it next changes if nobody acts. It is null once the tournament is over."""
    resumed_at = models.DateTimeField(null=True, blank=True)
    """When the site came back after an outage. Idling counts from no earlier."""
    revision = models.PositiveIntegerField(default=0)
    revised_at = models.DateTimeField(null=True, blank=True)
    """These two tell a calendar how often and when its words, start or cancelling changed."""
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["due_at"], condition=Q(due_at__isnull=False), name="tournament_due"
            ),
            models.Index(
                fields=["state", "starts_at"], condition=Q(listed=True), name="tournament_listed"
            ),
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.id])

    @property
    def leaderboard_id(self) -> str:
        return f"tournament-{self.id}"

    @property
    def is_over(self) -> bool:
        return self.state in (TournamentState.FINISHED, TournamentState.CANCELLED)

    @property
    def is_sites_own(self) -> bool:
        return (self.occasion or "").startswith("site:")

    @property
    def takes_entries(self) -> bool:
        """A latecomer to a knockout would take the place of someone who had dropped out."""
        if self.is_over:
            return False
        return not (self.finalists and self.rounds.filter(state=RoundState.FINISHED).exists())

    def schedule(self) -> list["Round"]:
        for round in (rounds := _ROUNDS.all(self.id)):
            round.tournament = self
        return rounds

    def organisers(self) -> list[Player]:
        """A club's tournament belongs to the club's present organisers, whoever made it."""
        if self.club:
            return self.club.organisers()
        return [self.organiser] if self.organiser else []


class Round(models.Model):
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="rounds", db_index=False
    )
    number = models.PositiveSmallIntegerField()
    chosen_seed = models.CharField(max_length=64, blank=True)
    deal = models.OneToOneField(Deal, models.PROTECT, null=True, blank=True, related_name="round")
    """It is drawn shortly before the start, and is secret until the round has ended."""
    has_plays = models.BooleanField(default=False)
    """Whether every entrant has a play. They are made ahead, so that sockets can open early."""
    may_be_known = models.BooleanField(default=False)
    """Whether its deal was secret in a backup that was restored. It then counts for no league."""
    state = models.CharField(max_length=16, choices=RoundState, default=RoundState.WAITING)
    starts_at = models.DateTimeField(null=True, blank=True)
    deadline = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["id"], condition=Q(state="running"), name="round_running")]
        constraints = [models.UniqueConstraint("tournament", "number", name="one_round_a_number")]

    def get_absolute_url(self) -> str:
        return reverse("tournament-round", args=[self.tournament_id, self.number])

    @property
    def is_over(self) -> bool:
        return self.state in (RoundState.FINISHED, RoundState.CANCELLED)

    @property
    def times(self) -> tuple[datetime, datetime]:
        """The start and the deadline of a round whose countdown has begun."""
        assert self.starts_at
        assert self.deadline
        return self.starts_at, self.deadline


class Entrant(models.Model):
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entrants", db_index=False
    )
    player = models.ForeignKey(Player, models.PROTECT, related_name="tournament_entries")
    state = models.CharField(max_length=16, choices=EntrantState, default=EntrantState.ENTERED)
    out_in = models.PositiveSmallIntegerField(null=True, blank=True)
    """The round in which they were knocked out, or withdrew."""

    class Meta:
        constraints = [models.UniqueConstraint("tournament", "player", name="one_entrant_a_player")]


class RoundPlay(models.Model):
    """An entrant's play in a round. It has a place and points if it was in the round's field."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="plays", db_index=False)
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="plays")
    play = models.OneToOneField(Play, models.CASCADE, related_name="in_round")
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    points = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("round", "entrant", name="one_play_a_round")]


_TOURNAMENT = Prepared(lambda key: Tournament.objects.select_related("organiser").filter(pk=key))
_ROUNDS = Prepared(
    lambda key: (
        Round.objects.filter(tournament=key)
        .select_related("deal")
        .defer("deal__winning_line")
        .order_by("number")
    )
)


def find_tournament(tournament_id: str, *, lock: bool = False) -> Tournament:
    if lock:
        tournament = only_row(
            Tournament.objects.filter(pk=tournament_id).select_for_update(no_key=True)
        )
    else:
        tournament = _TOURNAMENT.one(tournament_id)
    if tournament:
        return tournament
    raise NotFound(gettext("There is no such tournament."))


def next_round(rounds: list[Round]) -> Round | None:
    """The round that is being played, or else the one that comes next."""
    return next((each for each in rounds if not each.is_over), None)


def rounds_left(rounds: list[Round]) -> int:
    """With the one that is being played."""
    return sum(not each.is_over for each in rounds)
