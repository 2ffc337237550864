"""Fills a site with running races of two, far faster than its API would.

It reads a list of `{"seed", "before"}`, the moves already made, and writes a list of seats.
"""

import json
import sys
from datetime import timedelta
from hashlib import sha256
from typing import Any

import django

django.setup()

from django.db import transaction  # noqa: E402
from django.utils import timezone  # noqa: E402

from games.deals.models import Deal  # noqa: E402
from games.engine import Game, parse_move  # noqa: E402
from games.engine.rules import ENDLESS_HARP  # noqa: E402
from games.ids import new_id  # noqa: E402
from games.players.models import Player, Role, Token  # noqa: E402
from games.plays.models import LoggedMove, Play  # noqa: E402
from games.races.models import Race, RaceState, Seat  # noqa: E402


@transaction.atomic
def populate(wanted: list[dict[str, Any]]) -> list[dict[str, str]]:
    # Earlier races would be marked away, one by one, in the midst of the next measurement.
    Race.objects.update(state=RaceState.FINISHED, due_at=None)
    now, hour = timezone.now(), timedelta(hours=1)
    deals = Deal.objects.bulk_create(Deal(game=ENDLESS_HARP.key, seed=w["seed"]) for w in wanted)
    rows: dict[Any, list[Any]] = {model: [] for model in (Race, Player, Token, Play, Seat)}
    seats, positions = [], {}
    for deal, want in zip(deals, wanted, strict=True):
        race = Race(deal=deal, size=2, time_limit=3600, state=RaceState.RUNNING, starts_at=now)
        rows[Race].append(race)
        if deal.seed not in positions:
            game = Game.deal(ENDLESS_HARP, deal.seed).play_all(map(parse_move, want["before"]))
            positions[deal.seed] = game.position
        for _ in range(2):
            player, token = Player(role=Role.GUEST, nickname="Load"), new_id()
            home, down = positions[deal.seed].home, positions[deal.seed].down
            play = Play(player=player, deal=deal, kind="race", room=race.id, home=home, down=down)
            play.seq, play.best_home, play.best_down = len(want["before"]), home, down
            play.started_at, play.deadline = now, now + hour
            rows[Player].append(player)
            rows[Token].append(Token(player=player, digest=sha256(token.encode()).hexdigest()))
            rows[Play].append(play)
            rows[Seat].append(
                Seat(
                    race=race, player=player, play=play, number=len(rows[Seat]), seen_at=now + hour
                )
            )
            seats.append({"race": race.id, "play": play.id, "token": token})
    for model, made in rows.items():
        model.objects.bulk_create(made)
    logs = (
        (seat["play"], seq, text)
        for number, seat in enumerate(seats)
        for seq, text in enumerate(wanted[number // 2]["before"], 1)
    )
    with transaction.get_connection().cursor() as cursor:
        columns = f"{LoggedMove._meta.db_table} (play_id, seq, text, time_ms)"
        cursor.executemany(f"INSERT INTO {columns} VALUES (%s, %s, %s, 0)", list(logs))
    return seats


if __name__ == "__main__":
    json.dump(populate(json.load(sys.stdin)), sys.stdout)
