from django.dispatch import receiver

from games.players import signals
from games.players.models import Player
from games.plays.models import Play
from games.plays.signals import voiding_changed
from games.ratings.services import heed_voiding, post_rating


@receiver(signals.standing_changed)
def _post_ratings(player: Player, **_: object) -> None:
    for rating in player.ratings.select_for_update().order_by("game"):
        post_rating(rating)


@receiver(voiding_changed)
def _take_back_or_restore(play: Play, **_: object) -> None:
    heed_voiding(play.room)
