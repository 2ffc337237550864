from django.db import models

from games.players.models import Player


class Leaderboard(models.Model):
    """Every write to its entries locks this row, which keeps its bands' counts true."""

    id = models.CharField(primary_key=True, max_length=64)
    version = models.PositiveIntegerField(default=0)


class Band(models.Model):
    """How many entries have keys in one range. A place is a sum of these and a count in one."""

    leaderboard = models.ForeignKey(Leaderboard, models.CASCADE, db_index=False)
    number = models.IntegerField()
    count = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("leaderboard", "number", name="one_band_a_number")]


class Entry(models.Model):
    leaderboard = models.ForeignKey(Leaderboard, models.CASCADE, db_index=False)
    player = models.ForeignKey(Player, models.PROTECT)
    band = models.IntegerField()
    key = models.BigIntegerField()
    """Lower is better, and a lower key is never in a higher band. Equal keys share a place."""
    figures = models.JSONField()
    """What its row shows."""

    class Meta:
        indexes = [models.Index(fields=["leaderboard", "band", "key", "id"], name="entry_order")]
        constraints = [models.UniqueConstraint("leaderboard", "player", name="one_entry_a_player")]
