import pickle
from collections import Counter
from itertools import count

import pytest

from games.engine import GAMES, Game
from games.solver import play_out, solve
from tests.solver.endgames import ENDLESS, MILLIGAN, OPEN, brute_force, endgame, random_endgame

pytestmark = pytest.mark.slow

every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=list(GAMES))

AMPLE = 600
EARLY_CLUBS = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C"

# fmt: off
ENDGAMES = {
    "already won": ("winnable", endgame(MILLIGAN, "", "")),
    "a King on its own Queen": ("lost", endgame(MILLIGAN, "QS | KS", "QH | KH")),
    "the same with a pile to spare": ("winnable", endgame(MILLIGAN, "QS | KS", "QH | KH", "")),
    "a Queen can only swap Kings": ("lost", endgame(MILLIGAN, "JH | KS QH", "QS | KC", "QC | KH")),
    "any card starts a Milligan pile": ("winnable", endgame(MILLIGAN, "KS JS | QS", "")),
    "only a King starts an Endless pile": ("lost", endgame(OPEN, "KS JS | QS", "")),
    "an open run moves": ("winnable", endgame(OPEN, "KH QS TS | QH JS", "KS")),
    "the same run is stuck in Endless Harp": ("lost", endgame(ENDLESS, "KH QS TS | QH JS", "KS")),
    "but a King's run moves": ("winnable", endgame(ENDLESS, "KH QS JH | KS QH", "")),
    "a reshuffle reaches any card": ("winnable", endgame(ENDLESS, "KS", waste="QS TS JS")),
    "a kept order does not": ("lost", endgame(OPEN, "KS", waste="QS TS JS")),
    "a pass is out of step": ("winnable", endgame(OPEN, "KS", waste="QS TS", stock="JS")),
    "a bridge of two from the waste": (
        "winnable", endgame(ENDLESS, "TS 9S | TH", "KS", "KH JH 9H | JD", waste="QH JS QS QD KD"),
    ),
    "a card that could go home must stay to be built on": (
        "winnable", endgame(MILLIGAN, "KH JH | QH", "KS"),
    ),
    "a card must wait for its twin to take the foundation": (
        "winnable", endgame(MILLIGAN, "QS", "KS KS JS | QS"),
    ),
    "it matters which empty pile is filled before a deal": (
        "winnable", endgame(MILLIGAN, "JC", "8D 9D KD | JD", "KH QC | KS QD", stock="KC TD QS"),
    ),
    "an Ace under its 2": ("lost", endgame(MILLIGAN, f"{EARLY_CLUBS} AC | 2C")),
    "a 2 under its Ace": ("winnable", endgame(MILLIGAN, f"{EARLY_CLUBS} 2C | AC")),
}
# fmt: on


def decide(game, **budget):
    solution = solve(game.rules, game.seed, game.position, seconds=AMPLE, megabytes=40, **budget)
    if solution.verdict == "winnable":
        assert game.play_all(solution.line).status() == "won"
    else:
        assert solution.line == ()
    return solution


@pytest.mark.parametrize(("verdict", "game"), ENDGAMES.values(), ids=list(ENDGAMES))
def test_a_drawn_endgame_has_the_verdict_of_brute_force(verdict, game):
    assert brute_force(game) == verdict
    assert decide(game).verdict == verdict


@every_game
def test_random_endgames_have_the_verdicts_of_brute_force(rules):
    verdicts = Counter()
    for number in range(320):
        game = random_endgame(rules, number)
        verdict = decide(game).verdict
        # A win has just been replayed, which says more than brute force could.
        assert verdict == "winnable" or verdict == brute_force(game), number
        verdicts[verdict] += 1
    assert min(verdicts["winnable"], verdicts["lost"]) > 80


@every_game
def test_a_whole_deal_is_won(rules):
    assert decide(Game.deal(rules, "test-1"), nodes=100_000).verdict == "winnable"


@every_game
def test_every_position_of_a_won_game_is_winnable(rules):
    seed, line = next(
        (seed, outcome.line)
        for seed in map("test-{}".format, count())
        if (outcome := play_out(rules, seed, "steady")).won
    )
    games = [Game.deal(rules, seed).play_all(line[:depth]) for depth in range(90, len(line), 31)]
    assert {decide(game, nodes=50_000).verdict for game in games} == {"winnable"}
    if rules.stock == "draw":
        assert any(g.position.redeals and g.position.stock and g.position.waste for g in games)


def test_a_limit_on_nodes_gives_the_same_answer_every_time():
    game = Game.deal(MILLIGAN, "test-1")
    assert decide(game, nodes=20_000) == decide(game, nodes=20_000)


@every_game
def test_running_out_of_nodes_is_undecided(rules):
    assert decide(Game.deal(rules, "test-1"), nodes=20) == ("undecided", (), 20)


def test_a_loss_is_not_claimed_one_node_short_of_its_proof():
    _, game = ENDGAMES["a Queen can only swap Kings"]
    assert decide(game, nodes=decide(game).nodes - 1).verdict == "undecided"


def test_running_out_of_time_is_undecided():
    ticks = count()
    solution = solve(MILLIGAN, "test-0", seconds=3, clock=lambda: next(ticks))
    assert solution.verdict == "undecided"
    assert next(ticks) < 6


def test_a_solution_crosses_to_another_process():
    solution = solve(pickle.loads(pickle.dumps(OPEN)), "test-1", seconds=AMPLE)
    line = pickle.loads(pickle.dumps(solution)).line
    assert Game.deal(OPEN, "test-1").play_all(line).status() == "won"
