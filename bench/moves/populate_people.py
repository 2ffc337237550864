"""Makes a tournament's entrants, or a player's followers, far faster than the API would.

It reads a JSON object that names one of its functions, and writes that function's answer.
"""

import json
import sys
from hashlib import sha256
from typing import Any

import django

django.setup()

from django.db import transaction  # noqa: E402

from games.contests.tournaments.changes import changing  # noqa: E402
from games.contests.tournaments.creating import organise  # noqa: E402
from games.contests.tournaments.models import Entrant  # noqa: E402
from games.contests.tournaments.schemas import TournamentIn  # noqa: E402
from games.contests.tournaments.scoring import post_standings  # noqa: E402
from games.core.relations.models import Relation  # noqa: E402
from games.ids import new_id  # noqa: E402
from games.players.models import Player, Token  # noqa: E402


def _accounts(count: int) -> tuple[list[Player], list[str]]:
    players = Player.objects.bulk_create(Player(username=new_id()) for _ in range(count))
    tokens = [new_id() for _ in players]
    Token.objects.bulk_create(
        Token(player=player, digest=sha256(token.encode()).hexdigest())
        for player, token in zip(players, tokens, strict=True)
    )
    return players, tokens


def tournament(count: int, seed: str, time_limit: int) -> dict[str, Any]:
    """The first entrant is its organiser too."""
    players, tokens = _accounts(count)
    plan = {"name": "Bench", "game": "endless-harp", "length": "full", "rounds": 1}
    wanted = TournamentIn.model_validate({**plan, "seeds": [seed], "time_limit": time_limit})
    with changing(organise(players[0], wanted).id) as change:
        made = change.tournament
        Entrant.objects.bulk_create(Entrant(tournament=made, player=each) for each in players)
        post_standings(change)
    return {"id": made.id, "tokens": tokens}


def followers(count: int) -> dict[str, Any]:
    (followed, *players), (own, *tokens) = _accounts(count + 1)
    Relation.objects.bulk_create(
        Relation(player=p, other=followed, is_block=False) for p in players
    )
    return {"followed": own, "tokens": tokens, "names": [player.username for player in players]}


if __name__ == "__main__":
    order = json.load(sys.stdin)
    make: Any = {"tournament": tournament, "followers": followers}[order.pop("what")]
    with transaction.atomic():
        json.dump(make(**order), sys.stdout)
