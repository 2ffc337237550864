from itertools import count

import pytest
from django.conf import settings

from games.engine import GAMES, Game
from games.solver.finding import HARD_BUT_FAIR, find
from games.solver.gentle import first_gentle
from games.solver.playing import Dealer
from games.solver.practice import read_seeds
from tests.solver.endgames import MILLIGAN

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("rules", GAMES.values(), ids=list(GAMES))
def test_players_that_did_not_choose_the_gentle_seeds_usually_win_them(rules):
    seeds = [entry.seed for entry in read_seeds(settings.SEEDS_DIR, rules) if entry.gentle]
    assert len(seeds) >= 200
    dealer = Dealer(rules)
    wins = sum(dealer.deal(seed).wins("casual", f"fresh-{seed}") for seed in seeds)
    assert wins > 0.55 * len(seeds)
    assert first_gentle(rules, map("gentle-{}".format, count(1))) == seeds[0]


@pytest.mark.parametrize(
    ("kind", "grades", "is_fair"),
    [
        ("fair", {"easy", "medium"}, True),
        ("easy", {"easy"}, True),
        ("hard", {"hard"}, False),
        (HARD_BUT_FAIR, {"hard"}, True),
    ],
)
def test_a_find_is_of_its_kind_and_holds_a_win(kind, grades, is_fair):
    seed, proof, is_gentle = find(MILLIGAN, kind, map("test-{}".format, count()))
    assert (proof.grade in grades, proof.wins > 0, is_gentle) == (True, is_fair, False)
    assert Game.deal(MILLIGAN, seed).play_all(proof.line).status() == "won"


def test_nothing_is_found_once_the_seeds_run_out():
    assert find(MILLIGAN, "gentle", iter(["test-1", "test-2"])) is None
