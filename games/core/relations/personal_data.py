from games.core.relations.reading import blocked_by, followed_by
from games.players.models import Player


def export(player: Player) -> dict[str, object]:
    return {
        "follows": list(followed_by(player).values_list("username", flat=True)),
        "blocks": list(blocked_by(player).values_list("username", flat=True)),
    }


def erase(player: Player) -> None:
    player.relations.all().delete()
    player.related_by.all().delete()
