from copy import copy

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from games.core.deals.models import Deal
from games.core.plays.contests import CONTESTS, Contest
from games.core.plays.courses import share_home
from games.core.plays.scores import Score
from games.core.terms.categories import Category
from games.ids import ID_LENGTH, new_id
from games.players.models import Player

SEALED = 255
"""The `veiled_among` of a play whose board nobody but its player may see."""
UNPACKED = Q(ended_at__isnull=False, packed_at__isnull=True)


class EndReason(models.TextChoices):
    WON = "won", pgettext_lazy("how a play ended", "Won")
    LOST = "lost", pgettext_lazy("how a play ended", "Lost")
    RESIGNED = "resigned", pgettext_lazy("how a play ended", "Stopped")
    TIME_UP = "time_up", pgettext_lazy("how a play ended", "Time Up")
    OVERTAKEN = "overtaken", pgettext_lazy("how a play ended", "Every rival won")
    ABANDONED = "abandoned", pgettext_lazy("how a play ended", "Left")
    CANCELLED = "cancelled", pgettext_lazy("how a play ended", "Cancelled")
    MOVE_LIMIT = "move_limit", pgettext_lazy("how a play ended", "Move Limit")
    IDLE = "idle", pgettext_lazy("how a play ended", "Stopped for not moving")


class Play(models.Model):
    """One player's game of a deal. Its log is the truth, and `seq` and the counts summarise it."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="plays", db_index=False)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="plays")
    kind = models.CharField(max_length=16)
    """The key of the `Contest` that it is played in."""
    room = models.CharField(max_length=ID_LENGTH, db_index=True)
    """Where its broadcasts go. Rivals share a room. A play on its own uses its own id."""
    veiled_among = models.PositiveSmallIntegerField(default=0)
    """In a veiled room, how many plays it has. In an open one, 0. Or else `SEALED`."""
    nickname = models.CharField(max_length=64, null=True, blank=True)  # noqa: DJ001
    """What its guest was called when they played it. It is set only once they take another name."""
    undo_allowed = models.BooleanField(default=True)
    safe_undo = models.BooleanField(default=False, db_default=False)
    peeked = models.BooleanField(null=True, blank=True)
    """Whether a move that revealed cards was undone. Null in plays from before this was kept."""
    repeats = models.BooleanField(null=True, blank=True)
    """Whether it closely repeats an earlier attempt at a daily. Only a moderator makes it false."""
    assisted = models.BooleanField(default=False)
    """Whether the solver has helped its player with this deal, or it began part-way."""
    uploaded_at = models.DateTimeField(null=True, blank=True)
    """When moves that were made offline were last added. If set, its times are only a claim."""
    listed_at = models.DateTimeField(null=True, blank=True)
    """When its player put a practice play on the public list."""
    flagged = models.BooleanField(default=False, help_text="Played too fast for a person.")
    voided = models.BooleanField(default=False, help_text="Its result counts for nothing.")
    result_seen = models.BooleanField(default=False)
    excluded_at = models.DateTimeField(null=True, blank=True)
    """When it was left out of its contest's field, as when its player was removed."""

    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    paused_at = models.DateTimeField(null=True, blank=True)
    """When the last page of a practice play was closed. Its clock stands until one is opened."""
    deadline = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    end_reason = models.CharField(max_length=16, choices=EndReason, blank=True)

    seq = models.PositiveIntegerField(default=0)
    time_ms = models.PositiveBigIntegerField(default=0)
    """The time of the latest move, counted from the start."""
    home = models.PositiveSmallIntegerField(default=0)
    down = models.PositiveSmallIntegerField()
    best_home = models.PositiveSmallIntegerField(default=0)
    best_down = models.PositiveSmallIntegerField()
    best_time_ms = models.PositiveBigIntegerField(default=0)
    moves_left = models.PositiveSmallIntegerField(null=True, blank=True)
    """Of a sprint's allowance. It is null where there is none."""
    judged_progress = models.PositiveSmallIntegerField(null=True, blank=True)
    """Null if no move has stored it. Read `progress`."""
    prospect = models.CharField(max_length=12, null=True, blank=True)  # noqa: DJ001
    checkpoint = models.TextField(null=True, blank=True)  # noqa: DJ001
    """A recent position: see `checkpoints.py`."""
    packed_at = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        indexes = [
            models.Index(fields=["player", "-created_at"], name="play_history"),
            models.Index(
                fields=["player"], condition=Q(ended_at__isnull=True), name="play_unfinished"
            ),
            models.Index(
                fields=["listed_at"],
                condition=Q(listed_at__isnull=False, ended_at__isnull=True),
                name="play_listed_live",
            ),
            models.Index(fields=["ended_at"], condition=UNPACKED, name="play_unpacked"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(ended_at__isnull=True, end_reason="")
                | Q(ended_at__isnull=False) & ~Q(end_reason=""),
                name="play_ends_for_a_reason",
            ),
            models.CheckConstraint(
                condition=Q(started_at__isnull=False) | Q(seq=0), name="no_move_before_the_start"
            ),
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("play", args=[self.id])

    @property
    def own_page(self) -> str:
        return self.contest.own_page(self)

    @property
    def offline(self) -> bool:
        return self.uploaded_at is not None

    @property
    def is_sealed(self) -> bool:
        return self.veiled_among == SEALED

    @property
    def shared_room(self) -> str | None:
        """Its room, if it shares that with its rivals."""
        return None if self.room == self.id else self.room

    @property
    def reminder(self) -> str:
        """The sentence that leads its player back to it from other pages."""
        return self.contest.reminder(self) % {"game": gettext(self.deal.rules.title)}

    @property
    def contest(self) -> Contest:
        return CONTESTS[self.kind]

    @property
    def shown_player(self) -> Player:
        return self.as_named_then(self.player)

    def as_named_then(self, player: Player) -> Player:
        """Its player under the name that they played it by. The result must not be saved."""
        if self.nickname and player.is_guest:
            player = copy(player)
            player.nickname = self.nickname
        return player

    @property
    def category(self) -> Category:
        return Category(self.deal.rules, self.deal.length)

    @property
    def is_clean(self) -> bool:
        """Whether it has ended, and was played at first sight."""
        return bool(self.end_reason) and self.is_first_sight

    @property
    def is_first_sight(self) -> bool:
        """Whether it never undid a move that revealed cards, and repeats no earlier attempt."""
        return self.peeked is False and not self.repeats

    @property
    def progress(self) -> int:
        if self.judged_progress is None:
            return self.seq and share_home(self.best_home, self.deal.start_home)
        return self.judged_progress

    @property
    def best(self) -> Score:
        return Score(self.best_home, self.best_down, self.best_time_ms)


class LoggedMove(models.Model):
    """A row of a play's append-only log."""

    pk = models.CompositePrimaryKey("play", "seq")
    play = models.ForeignKey(Play, models.CASCADE, related_name="log", db_index=False)
    seq = models.PositiveIntegerField()
    text = models.CharField(max_length=12)
    time_ms = models.PositiveBigIntegerField()
    """When the server received it, counted from the play's start."""


class PackedLog(models.Model):
    """The whole log of a play that has ended, in place of its rows: see `packing.py`."""

    play = models.OneToOneField(Play, models.CASCADE, primary_key=True, related_name="+")
    text = models.TextField()


class ServerProcess(models.Model):
    """A process that takes moves, on a site with several: see `watermarks.py`."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    watermark = models.DateTimeField()
    beat_at = models.DateTimeField()
