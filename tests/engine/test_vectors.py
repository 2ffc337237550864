import msgspec
import pytest

from games.engine import Game, Record
from tests.support.vectors import VECTORS


@pytest.mark.parametrize("vector", VECTORS, ids=lambda v: f"{v['game']}-{v['seed']}")
def test_every_position_agrees(vector):
    record, expect = Record.from_json(vector), vector["expect"]
    games = [Game.deal(record.rules, record.seed)]
    for move in record.moves:
        games.append(games[-1].play(move))

    assert [" ".join(sorted(map(str, game.legal_moves()))) for game in games] == expect["legal"]
    assert msgspec.to_builtins(games[0].view()) == expect["first_view"]
    assert msgspec.to_builtins(games[-1].view()) == expect["view"]
    assert (games[-1].position.home, games[-1].status()) == (expect["home"], expect["status"])


def test_the_vectors_are_all_here():
    assert sum(len(vector["expect"]["legal"]) for vector in VECTORS) == 6297
