"""What a page with a board is told when it loads."""

from dataclasses import asdict
from typing import Any

from django.http import Http404, HttpRequest
from django.utils import timezone

from games.engine import GAMES, Rules
from games.engine.errors import Rule
from games.players.http_auth import visitor
from games.players.schemas import PlayerOut


def rules_or_404(game: str) -> Rules:
    if game not in GAMES:
        raise Http404
    return GAMES[game]


def board_data(request: HttpRequest, rules: Rules) -> dict[str, Any]:
    """The rules that the browser predicts by, who is looking, and the server's time."""
    player = visitor(request)
    return {
        "rules": {**asdict(rules), "refusals": {rule.name: rule.value for rule in Rule}},
        "me": PlayerOut.of(player).model_dump() if player else None,
        "now": timezone.now(),
    }
