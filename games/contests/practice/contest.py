from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from games.contests.practice.clock import start_clock
from games.core.deals.practice_sprints import is_public_sprint
from games.core.plays.contests import Contest
from games.core.plays.models import Play
from games.players.models import Player


def practice_page(play: Play) -> str:
    """The path at which anyone can practise the play's deal, once its seed is public."""
    deal = play.deal
    if not deal.opening:
        return reverse("practice", args=[deal.game, deal.seed])
    key = deal.seed if is_public_sprint(deal) else play.id
    return reverse("practice-sprint", args=[deal.game, key])


class Practice(Contest):
    """A play's room is its own id. Its clock runs while its cards are on show."""

    kind = "practice"
    title = pgettext_lazy("kind of play", "Practice")
    acts_on_endings = has_results = False

    def owner_connected(self, play: Play) -> None:
        start_clock(play, timezone.now())

    def own_page(self, play: Play) -> str:
        if play.end_reason:
            return play.get_absolute_url()
        return f"{practice_page(play)}?play={play.id}"

    def is_listed(self, play: Play) -> bool:
        return bool(play.listed_at)

    def public_plays(self, player: Player) -> Q:
        return Q(listed_at__isnull=False) if player.listed else super().public_plays(player)
