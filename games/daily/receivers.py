"""What becomes of attempts when their player, or their standing, changes."""

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from games.daily.models import PLAY_KIND, Attempt
from games.daily.settling import settle_attempts
from games.players import signals
from games.players.models import Player
from games.plays.models import Play
from games.plays.signals import voiding_changed


@receiver(signals.merging)
def _move_attempts(guest: Player, account: Player, **_: object) -> None:
    # An attempt whose cards were never seen yields to one that was played.
    unbegun = account.attempts.filter(
        play__started_at=None, daily__in=guest.attempts.values("daily")
    )
    Play.objects.filter(attempt__in=unbegun).delete()
    guest.attempts.filter(daily__in=account.attempts.values("daily")).update(counts=False)
    moved = list(guest.attempts.values_list("pk", flat=True))
    guest.plays.filter(kind=PLAY_KIND).update(player=account)
    guest.attempts.update(player=account)
    _post_again(Attempt.objects.filter(pk__in=moved))


@receiver(signals.standing_changed)
def _post_the_players_attempts(player: Player, **_: object) -> None:
    _post_again(player.attempts.all())


@receiver(voiding_changed)
def _post_the_attempt(play: Play, **_: object) -> None:
    _post_again(Attempt.objects.filter(play=play))


@receiver(signals.deleting)
def _delete_attempts(player: Player, **_: object) -> None:
    player.plays.filter(kind=PLAY_KIND).delete()


def _post_again(attempts: QuerySet[Attempt]) -> None:
    """After the commit, one at a time: holding many leaderboards at once could deadlock."""
    attempts.update(is_open=True, posted_seq=-1)
    transaction.on_commit(lambda: settle_attempts(attempts, timezone.now()), robust=True)
