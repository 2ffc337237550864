from collections import Counter

import pytest

from games.engine import GAMES, STOCK, Game
from games.solver import play_out
from games.solver.chances import MOST_POINTS, charted_moves
from games.solver.guesses import moments
from games.solver.turning_points import turning_points
from tests.teaching.mistakes import lost_by_the_stock

MILLIGAN = GAMES["milligan-harp"]


def cards(position):
    piles = [card for down, up in position.tableau for card in down + up]
    return Counter([*piles, *position.stock, *position.waste])


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_a_guess_looks_the_same_and_owes_nothing_to_the_hidden_cards(rules):
    every = list(moments(Game.deal(rules, "1"), play_out(rules, "1", "casual").line))
    for moment in every[:: len(every) // 8]:
        guess = moment.guess(1)
        assert guess.view() == moment.game.view()
        assert cards(guess.position) == cards(moment.game.position)
        assert moment._replace(game=guess).guess(2) == moment.guess(2)
    assert every[0].guess(1).position != every[0].guess(2).position


def test_a_stock_that_keeps_its_order_is_known_after_one_pass():
    *_, moment = moments(Game.deal(GAMES["endless-harp-open"], "1"), [STOCK] * 18)
    assert moment.game.position.redeals == 1
    assert moment.guess(1).position.stock == moment.game.position.stock


def test_the_chart_has_both_ends_and_a_bounded_number_of_points():
    assert (charted_moves(0), charted_moves(2)) == ([0], [0, 1, 2])
    long = charted_moves(10_000)
    assert (long[0], long[-1], len(long)) == (0, 10_000, MOST_POINTS)


def test_an_early_deal_is_blamed_with_a_better_move_whatever_the_hidden_cards_were():
    start, line = lost_by_the_stock()
    point = turning_points(start, line)[-1]
    assert (point.depth, point.kind) == (len(line) - 1, "mistake")
    assert point.if_better.home > point.as_played.home
    *_, last, _ = moments(start, line)
    assert point.better in last.game.legal_moves()
    assert turning_points(last.guess(7), [STOCK]) == turning_points(last.game, [STOCK])


def test_a_fall_that_no_move_could_have_avoided_is_bad_luck():
    start, _ = lost_by_the_stock()
    own = play_out(MILLIGAN, start.seed, start=start.position).line[:1]
    points = turning_points(start, own, [(0, 1.0), (1, 0.0)])
    assert [(point.depth, point.kind, point.better) for point in points] == [(0, "unlucky", None)]
    assert turning_points(start, own, [(0, 1.0), (1, 0.9)]) == []
