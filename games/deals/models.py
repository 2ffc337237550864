"""These tables belong to the `plays` app label, so their migrations are in `games/plays/`."""

from django.db import models
from django.db.models import Q

from games import engine
from games.prepared import save_fields


class Deal(models.Model):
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
            models.Index(fields=["id"], condition=Q(is_secret=True), name="deal_secret"),
            models.Index(
                fields=["drawn_at"], condition=Q(drawn_at__isnull=False), name="deal_drawn"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.public_seed or '(secret)'}"

    def publish(self) -> None:
        """Make the seed public. A contest calls this once nobody can play the deal for a result."""
        if self.is_secret:
            self.is_secret = False
            save_fields(self, "is_secret")

    @property
    def rules(self) -> engine.Rules:
        return engine.rules_for(self.game)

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
    def public_winning_line(self) -> list[str] | None:
        return None if self.is_secret else self.winning_line.split() or None


class PooledDeal(models.Model):
    """A proven deal that nobody has seen. It is deleted as it becomes a `Deal`."""

    game = models.CharField(max_length=32)
    seed = models.CharField(max_length=64, unique=True)
    grade = models.CharField(max_length=8)
    is_fair = models.BooleanField()
    """Whether a player who sees no hidden card has won it."""
    is_gentle = models.BooleanField(db_default=False, default=False)
    winning_line = models.TextField()

    class Meta:
        app_label = "plays"

    def __str__(self) -> str:
        return f"{self.game}, {self.grade}"
