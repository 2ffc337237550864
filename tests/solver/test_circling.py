from collections import Counter
from random import Random

import pytest

from games.engine import GAMES
from games.engine.diagrams import draw
from games.solver import circling
from games.solver.circling import is_circling
from tests.solver.endgames import (
    ENDLESS,
    MILLIGAN,
    OPEN,
    progress,
    random_endgame,
    reachable,
    with_hidden_cards_shuffled,
)

pytestmark = pytest.mark.slow

every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=list(GAMES))

SWAPPING_NINE = ("2C | TS 9H", "3C | TC")


@every_game
def test_a_nine_that_can_only_swap_between_two_tens_is_circling(rules):
    assert is_circling(rules, draw(*SWAPPING_NINE))


def test_splitting_a_run_into_an_empty_pile_is_a_way_on():
    assert not is_circling(MILLIGAN, draw("TS 9H 8S", "", home="8H"))
    assert is_circling(MILLIGAN, draw("TS 9H 8S", "", home="7H"))


def test_a_card_deep_in_the_waste_is_a_way_on_only_if_it_is_reshuffled():
    position = draw(*SWAPPING_NINE, waste="4D AS 4H 5D 5H 6D 6H")
    assert not is_circling(ENDLESS, position)
    assert is_circling(OPEN, position)


@every_game
def test_a_stock_that_has_not_been_seen_may_hold_anything(rules):
    position = draw(*SWAPPING_NINE, stock="4D 4H")
    assert not is_circling(rules, position)
    if rules.stock == "draw":
        assert is_circling(rules, position._replace(redeals=1))


def test_a_won_game_is_not_circling():
    assert not is_circling(MILLIGAN, draw("", home="KC KC KD KD KH KH KS KS"))


def test_many_pointless_moves_are_seen_through_without_trying_them(monkeypatch):
    monkeypatch.setattr(circling, "_MOST_MOVES_TRIED", 0)
    position = draw("2C | KS QH JS TH 9S 8H 7S", "3C | KC QD JC TD 9C 8D", "4C | 5H")
    assert is_circling(MILLIGAN, position)


def test_a_search_that_is_cut_short_does_not_claim_circling(monkeypatch):
    # The Ace would be free if the empty pile could take both of the cards on it.
    position = draw("AS 9H 5C", "")
    assert is_circling(MILLIGAN, position)
    monkeypatch.setattr(circling, "_MOST_MOVES_TRIED", 0)
    assert not is_circling(MILLIGAN, position)


@every_game
def test_the_answer_is_that_of_brute_force_and_ignores_hidden_cards(rules):
    answers = Counter()
    for number in range(600):
        game = random_endgame(rules, number)
        position = game.position
        stock_is_unseen = bool(position.stock) and not position.redeals
        stuck = all(progress(later) == progress(position) for later in reachable(game))
        answer = is_circling(game.rules, position)
        assert answer == (stuck and not stock_is_unseen), number
        other = with_hidden_cards_shuffled(position, Random(number), stock_too=stock_is_unseen)
        assert is_circling(game.rules, other) == answer
        answers[answer] += 1
    assert min(answers[True], answers[False]) >= 5
