from games.features.moderation.models import Outcome
from games.players.models import Player
from games.runtime.admin_site import forget_in_admin_log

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
    for rows in (player.reports.all(), player.decisions.all()):
        forget_in_admin_log(rows)
        rows.delete()
