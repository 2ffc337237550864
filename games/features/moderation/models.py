from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.contests.clubs.models import Club
from games.contests.tournaments.models import Tournament
from games.core.plays.models import Play
from games.players.models import Player

LONGEST_NOTE = 500


class Reason(models.TextChoices):
    CHEATING = "cheating", gettext_lazy("Cheating")
    NAME = "name", gettext_lazy("An offensive name")
    PESTERING = "pestering", gettext_lazy("Pestering")
    OTHER = "other", gettext_lazy("Something else")


class Outcome(models.TextChoices):
    DISMISS = "dismiss", "Dismiss the report"
    RENAME = "rename", "Rename the player"
    VOID = "void", "Void the result"
    UNNAME = "unname", "Take away the name and description of the tournament or club"
    BAN = "ban", "Ban the player"


class _About(models.Model):
    """The tournament or the club whose name or description is at issue."""

    tournament = models.ForeignKey(
        Tournament, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    club = models.ForeignKey(Club, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        abstract = True

    @property
    def page(self) -> Tournament | Club | None:
        return self.tournament or self.club


class Decision(_About):
    """A line of the moderators' log. Undoing it keeps the line."""

    outcome = models.CharField(max_length=8, choices=Outcome)
    player = models.ForeignKey(Player, models.CASCADE, related_name="decisions")
    play = models.ForeignKey(Play, models.SET_NULL, null=True, blank=True, related_name="+")
    explanation = models.CharField(max_length=LONGEST_NOTE, blank=True)
    former_name = models.CharField(max_length=80, blank=True)
    former_description = models.TextField(blank=True, default="", db_default="")
    is_unseen = models.BooleanField(default=False)
    moderator = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)
    undone_by = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    undone_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.get_outcome_display()}: {self.player}"


class Report(_About):
    """It is in the moderators' queue until it has a decision."""

    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="reports_made")
    player = models.ForeignKey(Player, models.CASCADE, related_name="reports")
    play = models.ForeignKey(Play, models.SET_NULL, null=True, blank=True, related_name="+")
    reason = models.CharField(max_length=16, choices=Reason)
    note = models.CharField(max_length=LONGEST_NOTE, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    decision = models.ForeignKey(
        Decision, models.SET_NULL, null=True, blank=True, related_name="reports"
    )

    class Meta:
        indexes = [
            models.Index(fields=["created_at"], condition=Q(decision=None), name="report_waiting")
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.get_reason_display()}"
