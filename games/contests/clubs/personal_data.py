from games.contests.clubs.membership import clubs_of, review_clubs
from games.contests.clubs.models import Club
from games.players.models import Player


def export(player: Player) -> dict[str, object]:
    return {
        "clubs": list(player.memberships.values("club", "club__name", "role", "created_at")),
        "clubs_named": list(Club.objects.filter(author=player).values("id", "name", "description")),
    }


def erase(player: Player) -> None:
    clubs = clubs_of(player)
    player.memberships.all().delete()
    review_clubs(clubs)
    written = Club.objects.filter(author=player)
    written.filter(size=0).update(name="", description="")
    written.update(author=None)
