from games.features.moderation.models import Outcome
from games.players.models import Player

_TOLD = ("outcome", "explanation", "former_name", "former_description", "made_at", "undone_at")


def export(player: Player) -> dict[str, object]:
    """Reports about the player are left out, as they could name who made them."""
    made = player.reports_made.values("player__username", "play", "reason", "note", "created_at")
    decisions = player.decisions.exclude(outcome=Outcome.DISMISS)
    return {
        "reports": list(made),
        "decisions": list(decisions.values(*_TOLD)),
    }


def erase(player: Player) -> None:
    player.reports_made.update(reporter=None, note="")
    player.reports.all().delete()
    player.decisions.all().delete()
