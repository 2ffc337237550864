"""The compiled core against the engine, against its stored answers, and against bad input."""

import ctypes
import json
import pickle
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from games.engine import GAMES, Game, Position
from games.solver import FairPlayer, encoding, native, play_out, solve
from games.solver.playing import Dealer
from games.solver.search import search
from games.solver.styles import style
from tests.solver.endgames import MILLIGAN

pytestmark = pytest.mark.slow

every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=list(GAMES))
DAMAGED_ROUNDS = 150
RELEASED = json.loads(Path(__file__).with_name("released_answers.json").read_text())


def digest(line):
    return sha256(" ".join(map(str, line)).encode()).hexdigest()[:12]


@every_game
def test_the_answers_are_those_of_the_first_release(rules):
    cases = [(*name.split(), answer) for name, answer in RELEASED.items()]
    for _, seed, *how, answer in (case for case in cases if case[0] == rules.key):
        if how == ["search"]:
            found = solve(rules, seed, seconds=1e9, nodes=12_000)
            assert [found.verdict, found.nodes, digest(found.line)] == answer
        else:
            quirks = None if how[1] == "None" else int(how[1]) if how[1].isdigit() else how[1]
            end = play_out(rules, seed, how[0], quirks)
            assert [end.home, len(end.line), digest(end.line)] == answer


@every_game
@pytest.mark.parametrize("kind", ["naive", "casual"])
def test_the_core_deals_and_plays_as_the_engine_does(rules, kind):
    dealer, random = Dealer(rules), Random(kind)
    for number in range(25):
        game = Game.deal(rules, seed := f"{random.getrandbits(4 * number + 4):x}")
        while game.depth < 7 * number and (moves := game.legal_moves()):
            game = game.play(random.choice(moves))
        moves = (native.Move * 400)()
        dealer.deal(seed, game.position if number % 5 else None)
        end = dealer.play(style(rules, kind, number), len(moves), moves)
        start = game if number % 5 else Game.deal(rules, seed)
        position = start.play_all(encoding.line(moves, end.moves)).position
        assert (end.home, end.down) == (position.home, position.down)


@every_game
def test_a_player_inside_the_core_moves_as_one_that_is_given_only_views(rules):
    game, player = Game.deal(rules, "test-8"), FairPlayer(rules, "steady", 3)
    while move := player.choose(game.view()):
        game = game.play(move)
        if game.depth == 50:
            player = pickle.loads(pickle.dumps(player))
    assert tuple(game.line()) == play_out(rules, "test-8", "steady", 3).line


def test_a_search_that_fills_its_memory_is_undecided():
    deal = Position.deal(MILLIGAN, "test-2")
    found = search(MILLIGAN, "test-2", deal, 1000, megabytes=0.01)
    assert found.verdict == "undecided"
    assert search(MILLIGAN, "test-2", deal, 100_000).verdict == "winnable"


def damaged(struct, random):
    raw = bytearray(struct)
    used = [index for index, byte in enumerate(raw) if byte or index < 8]
    for _ in range(random.randint(1, 3)):
        at = random.choice(used)
        raw[at] = random.choice([0, 255, raw[at] ^ 1, raw[at] ^ 4, raw[random.choice(used)]])
    return type(struct).from_buffer(raw)


@every_game
def test_damaged_structs_are_refused_or_played_but_never_crash(rules):
    core, random, accepted = native.core, Random(0), []
    line, dealer = play_out(rules, "test-9", "casual").line, Dealer(rules)
    games = [Game.deal(rules, "test-9").play_all(line[:depth]) for depth in range(0, len(line), 15)]
    player = native.Handle("player", encoding.rules(rules), style(rules, "casual"))
    for _ in range(DAMAGED_ROUNDS):
        game = random.choice(games)
        view = damaged(encoding.view(game.view()), random)
        accepted.append(core.player_look(player, view, native.Move()))
        position = damaged(encoding.position(game.position), random)
        if core.dealer_set(dealer._dealer, b"x", position):
            quirks = damaged(style(rules, "casual", 1).weights, random)
            core.dealer_play(dealer._dealer, native.Style(quirks, 1, 4), None, 200, native.Result())
        other_rules = random.choice([encoding.rules(rules), damaged(encoding.rules(rules), random)])
        if address := core.search_new(other_rules, b"x", position, random.choice([0, 999, 10**6])):
            handle = ctypes.c_void_p(address)
            if core.search_restart(handle, style(rules, "casual").weights, random.randrange(4)):
                core.search_until(handle, 200)
            core.search_line(handle, None, 0)
            core.search_free(handle)
    assert set(accepted) == {True, False}


@pytest.mark.parametrize("seed", ["a\0b", "x" * 256])
def test_a_seed_that_c_cannot_hold_is_refused(seed):
    with pytest.raises(ValueError, match="seed"):
        Dealer(MILLIGAN).deal(seed)
