from django.db import models
from django.utils import timezone

from games.players.models import Player

LONGEST_ENDPOINT = 1000


class AlertChoices(models.Model):
    """Which alerts a player wants, and how. One who has no row gets them all, by push."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    turn = models.BooleanField(default=True)
    result = models.BooleanField(default=True)
    invitation = models.BooleanField(default=True)
    round = models.BooleanField(default=True)
    by_mail = models.BooleanField(default=False)
    origin = models.CharField(max_length=300, blank=True)
    """The site's address when the player last chose. Mail needs it, and their language."""
    language = models.CharField(max_length=16, blank=True)


class Subscription(models.Model):
    """A browser that has agreed to Web Push. Its endpoint and keys are secrets."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="push_subscriptions")
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=32)
    site_host = models.CharField(max_length=260)
    """The name by which the browser knows this site, which is given to the push service."""
    language = models.CharField(max_length=16)
    created_at = models.DateTimeField(default=timezone.now)


class PushKey(models.Model):
    """The one key by which push services know this site. Every subscription is bound to it."""

    pem = models.TextField()
