from django.db.models import Q
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from games.players.models import Player
from games.plays.contests import Contest
from games.plays.models import Play


class Practice(Contest):
    """A play's room is its own id. Its clock runs from the first sight of the cards."""

    kind = "practice"
    title = pgettext_lazy("kind of play", "Practice")
    acts_on_endings = False

    def owner_connected(self, play: Play) -> None:
        if play.started_at is None:
            Play.objects.filter(pk=play.pk, started_at=None).update(started_at=timezone.now())

    def public_plays(self, player: Player) -> Q:
        return Q(listed_at__isnull=False) if player.listed else super().public_plays(player)
