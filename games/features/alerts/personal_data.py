from urllib.parse import urlsplit

from games.features.alerts.models import AlertChoices
from games.players.models import Player


def export(player: Player) -> dict[str, object]:
    """A subscription's address and keys are left out, as they let anyone send to that browser."""
    browsers = [
        {"service": urlsplit(each.endpoint).hostname, "since": each.created_at}
        for each in player.push_subscriptions.all()
    ]
    choices = AlertChoices.objects.filter(player=player).values().first()
    return {"alerts": {"choices": choices, "browsers": browsers}}


def erase(player: Player) -> None:
    AlertChoices.objects.filter(player=player).delete()
    player.push_subscriptions.all().delete()
