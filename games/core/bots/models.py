from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.core.plays.models import Play
from games.players.models import Player


class ScriptedPlay(models.Model):
    """A play whose moves the site makes. A bot's has a `strength`, and a ghost's a `source`."""

    play = models.OneToOneField(Play, models.CASCADE, primary_key=True, related_name="scripted")
    strength = models.CharField(max_length=8, blank=True)
    source = models.ForeignKey(Play, models.SET_NULL, null=True, blank=True, related_name="ghosts")
    runner = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    """The player whom a ghost is named after."""
    script = models.JSONField(null=True, blank=True)
    """Each move, and when it falls due. A bot's is written by a job."""

    hurries = models.BooleanField(default=False, db_default=False)
    """Whether its remaining moves are made at once. Its contest sets this."""
    is_done = models.BooleanField(default=False)
    driver = models.CharField(max_length=16, blank=True)
    """The process that makes its moves, for as long as it renews `driven_until`."""
    driven_until = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "standins_standin"
        indexes = [
            models.Index(fields=["driver"], condition=Q(is_done=False), name="stand_in_due"),
            models.Index(fields=["driven_until"], condition=Q(is_done=False), name="script_lease"),
        ]
