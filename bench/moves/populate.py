"""Fills a site with running games, far faster than its API would.

It reads the arguments of `populate` as JSON, and writes a list of seats.
"""

import json
import sys
from collections import defaultdict
from datetime import datetime, timedelta
from functools import cache
from hashlib import sha256
from typing import Any

import django

django.setup()

from django.db import transaction  # noqa: E402
from django.utils import timezone  # noqa: E402

from games.contests.daily.models import Attempt, Daily  # noqa: E402
from games.contests.races.models import Race, RaceState, Seat  # noqa: E402
from games.core.deals.models import Deal  # noqa: E402
from games.core.plays import checkpoints  # noqa: E402
from games.core.plays.models import LoggedMove, Play  # noqa: E402
from games.engine import Game, parse_move  # noqa: E402
from games.engine.rules import ENDLESS_HARP  # noqa: E402
from games.ids import new_id  # noqa: E402
from games.players.models import Player, Token  # noqa: E402

HOUR = timedelta(hours=1)


@cache
def _progress(seed: str, moves: tuple[str, ...]) -> dict[str, Any]:
    """The columns that the server would have stored for these moves."""
    game, checkpoint = Game.deal(ENDLESS_HARP, seed), None
    for seq, text in enumerate(moves, 1):
        game = game.play(parse_move(text))
        if text == "u" or not seq % checkpoints.EVERY:
            checkpoint = checkpoints.Checkpoint(seq, game.depth, 0, game.position)
    home, down = game.position.home, game.position.down
    counts = {"home": home, "down": down, "best_home": home, "best_down": down}
    return {**counts, "seq": len(moves), "checkpoint": checkpoint and str(checkpoint)}


class _Site:
    def __init__(self, now: datetime) -> None:
        self.now = now
        self.rows: dict[Any, list[Any]] = defaultdict(list)
        self.log: list[tuple[str, int, str]] = []
        self.seats: list[dict[str, str]] = []

    def add_play(self, deal: Deal, kind: str, moves: list[str], room: str = "") -> Play:
        player, token = Player(username=new_id()), new_id()
        play = Play(player=player, deal=deal, kind=kind, **_progress(deal.seed, tuple(moves)))
        play.room, play.started_at = room or play.id, self.now
        play.deadline = None if kind == "practice" else self.now + HOUR
        self.rows[Player].append(player)
        self.rows[Token].append(Token(player=player, digest=sha256(token.encode()).hexdigest()))
        self.rows[Play].append(play)
        self.log += [(play.id, seq, text) for seq, text in enumerate(moves, 1)]
        self.seats.append({"race": play.room, "play": play.id, "token": token})
        return play

    def add_race(self, deal: Deal, moves: list[str], size: int = 2, rated: bool = False) -> None:
        race = Race(deal=deal, size=size, time_limit=3600, state=RaceState.RUNNING)
        race.starts_at, race.due_at = self.now, self.now + HOUR
        race.rated, race.veiled = rated, True
        self.rows[Race].append(race)
        for number in range(size):
            play = self.add_play(deal, "race", moves, race.id)
            play.veiled_among = size
            seat = Seat(race=race, player=play.player, play=play, number=number)
            seat.seen_at = seat.check_at = self.now + HOUR
            self.rows[Seat].append(seat)

    def add_attempt(self, deal: Deal) -> None:
        day = {"game": deal.game, "day": self.now.date()}
        if not self.rows[Daily]:
            self.rows[Daily] = [Daily.objects.get_or_create(**day, defaults={"deal": deal})[0]]
        daily = self.rows[Daily][0]
        play = self.add_play(daily.deal, "daily", [])
        attempt = Attempt(daily=daily, player=play.player, play=play, due_at=self.now + HOUR)
        self.rows[Attempt].append(attempt)

    def save(self) -> None:
        for model in (Race, Player, Token, Play, Seat, Attempt):
            model.objects.bulk_create(self.rows[model], 2000)
        with transaction.get_connection().cursor() as cursor:
            columns = f"{LoggedMove._meta.db_table} (play_id, seq, text, time_ms)"
            cursor.executemany(f"INSERT INTO {columns} VALUES (%s, %s, %s, 0)", self.log)


@transaction.atomic
def populate(kind: str, games: list[dict[str, Any]], **options: Any) -> list[dict[str, str]]:
    """`kind` is race, daily or practice. Each of `games` has a `seed` and the moves `before`."""
    site = _Site(timezone.now())
    if not options.pop("beside", False):
        # Earlier racers would be marked away, one by one, in the midst of the next measurement.
        Race.objects.filter(state=RaceState.RUNNING).update(state=RaceState.FINISHED, due_at=None)
        Seat.objects.filter(place=None).update(place=1, check_at=None)
    deals = Deal.objects.bulk_create(Deal(game=ENDLESS_HARP.key, seed=g["seed"]) for g in games)
    for deal, game in zip(deals, games, strict=True):
        if kind == "race":
            site.add_race(deal, game["before"], **options)
        elif kind == "daily":
            site.add_attempt(deal)
        else:
            site.add_play(deal, kind, game["before"])
    site.save()
    return site.seats


if __name__ == "__main__":
    json.dump(populate(**json.load(sys.stdin)), sys.stdout)
