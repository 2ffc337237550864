"""These tables belong to the `plays` app label, so their migrations are in `games/core/plays/`."""

from typing import Any, Literal

from django.db import models
from django.db.models import Q

from games import engine
from games.engine.packing import pack, unpack
from games.solver.sprints import Sprint


class OpeningColumns(models.Model):
    """What makes a deal a sprint. They are empty for a full game, and the first two are secret."""

    opening = models.TextField(blank=True, db_default="", default="")
    """The moves that are made for everyone before the start, with spaces between."""
    start = models.TextField(blank=True, db_default="", default="")
    """The position after them, so that starting a play need not replay them."""
    allowance = models.PositiveSmallIntegerField(null=True, blank=True)
    """How many moves onto piles a racer may make. It and par are null in an ungraded sprint."""
    par_moves = models.PositiveSmallIntegerField(null=True, blank=True)
    par_ms = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        abstract = True

    @staticmethod
    def opening_columns(record: engine.Record) -> dict[str, str]:
        """Raises `BadRecord` if the opening is illegal."""
        if not record.opening:
            return {}
        moves = " ".join(map(str, record.moves[: record.opening]))
        return {"opening": moves, "start": pack(record.start().position)}

    @classmethod
    def sprint_columns(cls, sprint: Sprint) -> dict[str, Any]:
        record, names = sprint.record, ("grade", "allowance", "par_moves", "par_ms")
        facts = {name: getattr(sprint, name) for name in names}
        return {
            "game": record.rules.key,
            "seed": record.seed,
            **facts,
            **cls.opening_columns(record),
        }


class Deal(OpeningColumns):
    game = models.CharField(max_length=32)
    seed = models.CharField(max_length=64)
    rules_version = models.PositiveSmallIntegerField(default=engine.RULES_VERSION)
    is_secret = models.BooleanField(default=False)
    """True for as long as anyone can play the deal for a result."""
    grade = models.CharField(max_length=8, blank=True)
    winning_line = models.TextField(blank=True)
    """The proof of a deal from the pool: moves with spaces between. As secret as the seed."""
    is_fair = models.BooleanField(null=True, blank=True)
    """Copied from the pool, which takes the deal back if nobody sees it. If null, it does not."""
    is_gentle = models.BooleanField(db_default=False, default=False)
    drawn_as = models.CharField(max_length=16, blank=True, db_default="", default="")
    """The kind of deal that the pool was asked for. With `drawn_at`, it measures the demand."""
    drawn_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        app_label = "plays"
        indexes = [
            models.Index(
                fields=["drawn_at"], condition=Q(drawn_at__isnull=False), name="deal_drawn"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.public_seed or '(secret)'}"

    @classmethod
    def of(cls, record: engine.Record) -> "Deal":
        """The public deal that a record was played on, not saved yet."""
        return cls(game=record.rules.key, seed=record.seed, **cls.opening_columns(record))

    def public_copy(self) -> "Deal":
        """The same deal, for another contest. It is not saved yet."""
        assert not self.is_secret
        names = ("game", "seed", "grade", *(field.name for field in OpeningColumns._meta.fields))
        return Deal(**{name: getattr(self, name) for name in names})

    def first_game(self, *, undo_allowed: bool = True) -> engine.Game:
        """The game as its players find it. In a sprint, that is after the opening."""
        position = self.start_position or engine.Position.deal(self.rules, self.seed)
        return engine.Game(self.rules, self.seed, position, undo_allowed)

    def publish(self) -> None:
        """Make the seed public. A contest calls this once nobody can play the deal for a result."""
        if self.is_secret:
            self.is_secret = False
            self.save(update_fields=["is_secret"])

    @property
    def rules(self) -> engine.Rules:
        return engine.rules_for(self.game)

    @property
    def length(self) -> Literal["full", "sprint"]:
        return "sprint" if self.opening else "full"

    @property
    def start_position(self) -> engine.Position | None:
        """A sprint's first position, or None for a full game."""
        return unpack(self.start) if self.start else None

    @property
    def start_home(self) -> int:
        """How many cards are home before the first move."""
        return position.home if (position := self.start_position) else 0

    @property
    def commitment(self) -> str:
        return engine.commitment(self.seed)

    @property
    def public_seed(self) -> str | None:
        """The only form in which a seed may leave the server."""
        return None if self.is_secret else self.seed

    @property
    def public_grade(self) -> str | None:
        """A grade depends on the hidden cards, so it is secret for as long as the seed is."""
        return None if self.is_secret else self.grade or None

    @property
    def public_opening(self) -> list[str] | None:
        return None if self.is_secret else self.opening.split() or None

    @property
    def public_winning_line(self) -> list[str] | None:
        return None if self.is_secret else self.winning_line.split() or None


class PooledDeal(OpeningColumns):
    """A proven deal that nobody has seen. It is deleted as it becomes a `Deal`.

    A sprint is marked neither fair nor gentle: those marks are for full games.
    """

    game = models.CharField(max_length=32)
    seed = models.CharField(max_length=64, unique=True)
    grade = models.CharField(max_length=8)
    is_fair = models.BooleanField()
    """Whether a player who sees no hidden card has won it."""
    is_gentle = models.BooleanField(db_default=False, default=False)
    winning_line = models.TextField()

    class Meta:
        app_label = "plays"
