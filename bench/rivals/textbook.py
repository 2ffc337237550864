"""Harp's engine the way that Channels' tutorial teaches: the ORM and a group for every move.

In its favour, it checks no credentials, keeps no score and cannot undo.
"""

import json
import pickle
from typing import Any

import django
import msgspec
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.db import transaction
from django.urls import path

from games.engine import Game, parse_move
from games.engine.rules import ENDLESS_HARP

django.setup()

from bench.rivals.models import Board, MadeMove  # noqa: E402


@database_sync_to_async
def deal(race: str, seed: str) -> Any:
    position = Game.deal(ENDLESS_HARP, seed).position
    return Board._default_manager.create(race=race, seed=seed, position=pickle.dumps(position)).pk


@database_sync_to_async
@transaction.atomic
def make_move(board_id: int, seq: int, text: str) -> Game:
    board = Board._default_manager.select_for_update().get(pk=board_id, seq=seq - 1)
    game = Game(ENDLESS_HARP, board.seed, pickle.loads(board.position)).play(parse_move(text))
    board.seq, board.position = seq, pickle.dumps(game.position)
    board.save(update_fields=["seq", "position"])
    MadeMove(board=board, seq=seq, text=text).save()
    return game


class Watching(AsyncWebsocketConsumer):
    play = ""

    async def connect(self) -> None:
        self.race = self.scope["url_route"]["kwargs"]["race"]
        await self.channel_layer.group_add(self.race, self.channel_name)
        await self.accept()
        await self.send(json.dumps({"type": "state", "play": self.play, "seq": 0}))

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.race, self.channel_name)

    async def moved(self, event: dict[str, str]) -> None:
        is_rival = self.play not in ("", event["play"])
        await self.send(event["progress" if is_rival else "state"])


class Playing(Watching):
    async def connect(self) -> None:
        named = self.scope["url_route"]["kwargs"]
        self.play, self.board_id = named["play"], await deal(named["race"], named["seed"])
        await super().connect()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        frame = json.loads(text_data or "")
        game = await make_move(self.board_id, frame["seq"], frame["move"])
        about = {"play": self.play, "seq": frame["seq"]}
        state = {"type": "state", **about, "status": game.status(), "view": game.view()}
        counts = {"type": "progress", **about, "home": game.position.home}
        texts = {"state": msgspec.json.encode(state).decode(), "progress": json.dumps(counts)}
        await self.channel_layer.group_send(self.race, {"type": "moved", **about, **texts})


_consumers: dict[str, Any] = {
    "ws/v1/races/<race>/watch": Watching.as_asgi(),
    "<race>/<play>/<seed>": Playing.as_asgi(),
}
_routes: list[Any] = [path(route, consumer) for route, consumer in _consumers.items()]
application = URLRouter(_routes)
