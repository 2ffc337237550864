from games.clubs.membership import clubs_of, review_clubs
from games.clubs.models import Club
from games.players.models import Player


def export(player: Player) -> dict[str, object]:
    return {"clubs": list(player.memberships.values("club", "club__name", "role", "created_at"))}


def erase(player: Player) -> None:
    clubs = clubs_of(player)
    player.memberships.all().delete()
    Club.objects.filter(author=player).update(author=None)
    review_clubs(clubs)
