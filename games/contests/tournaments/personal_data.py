from games.contests.tournaments.models import EntrantState, RoundPlay, Series
from games.players.models import Player


def export(player: Player) -> dict[str, object]:
    scored = RoundPlay.objects.filter(entrant__player=player, points__isnull=False)
    entries = player.tournament_entries.order_by("pk")
    organised = player.tournaments_organised.order_by("created_at")
    series = Series.objects.filter(organiser=player)
    return {
        "tournaments_entered": list(entries.values("tournament", "tournament__name", "state")),
        "tournament_rounds": list(
            scored.values("round__tournament", "round__number", "play", "place", "points")
        ),
        "tournaments_organised": list(organised.values("id", "name", "description", "created_at")),
        "recurring_tournaments": list(series.values("id", "club", "name", "description")),
    }


def erase(player: Player) -> None:
    player.tournaments_organised.update(organiser=None)
    Series.objects.filter(organiser=player).update(organiser=None)
    unfinished = player.tournament_entries.filter(tournament__due_at__isnull=False)
    unfinished.update(state=EntrantState.REMOVED)
