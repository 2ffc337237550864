from random import Random

import pytest

from games.engine import GAMES, STOCK, UNDO, Game, parse_move
from games.engine.diagrams import draw
from games.solver import FairPlayer, hint, play_out
from games.solver.circling import is_circling
from tests.solver.endgames import (
    ENDLESS,
    MILLIGAN,
    OPEN,
    random_endgame,
)

pytestmark = pytest.mark.slow

every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=list(GAMES))


def follow_hints(start, line=(), most=200):
    """The game once hints run out. Fails if they bring back a position, or do not run out."""
    line = list(line)
    game, seen = start.play_all(line), set()
    for _ in range(most):
        position = game.position
        if game.rules.redeal == "in-order":
            position = position._replace(redeals=0)
        assert position not in seen
        seen.add(position)
        if (move := hint(game.rules, game.seed, line, start=start.position)) is None:
            return game
        line.append(move)
        game = game.play(move)
    raise AssertionError("The hints did not end.")


def twin_deal(start, line, random):
    """A deal that differs from `start` only in cards that `line` has not turned up."""
    end = start.play_all(line).position
    unseen = [card for pile in end.tableau for card in pile.down]
    unseen += [] if end.redeals else end.stock
    swap = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    tableau = tuple(pile._replace(down=swapped(pile.down)) for pile in start.position.tableau)
    position = start.position._replace(tableau=tableau, stock=swapped(start.position.stock))
    assert position != start.position
    return start._replace(position=position)


@every_game
@pytest.mark.parametrize("strength", ["casual", "steady", "strong", "expert"])
def test_choices_do_not_change_when_hidden_cards_do(rules, strength):
    def opening(game):
        player = FairPlayer(rules, strength, random_seed=7)
        while game.depth < 40 and (move := player.choose(game.view())):
            game = game.play(move)
        return game.line()

    line = opening(start := Game.deal(rules, "test-3"))
    assert opening(twin_deal(start, line[:-1], Random(0))) == line


@every_game
def test_a_hint_does_not_change_when_hidden_cards_do(rules):
    start, line = Game.deal(rules, "test-4"), play_out(rules, "test-4", "casual").line
    for depth in range(0, min(len(line), 130), 21):
        twin = twin_deal(start, line[:depth], Random(depth))
        expected = hint(rules, "test-4", line[:depth])
        assert hint(rules, "test-4", line[:depth], start=twin.position) == expected


def test_a_hint_does_not_know_the_next_reshuffle():
    position = draw("2C | 9H", "3C | 9D", "4C | TS", "5C | 6H", waste="AS 4D 7S 8C KH 5S 2H 2D")
    assert len({hint(ENDLESS, f"seed-{n}", [], start=position) for n in range(10)}) == 1


@every_game
def test_hints_end_when_a_nine_can_only_swap_between_two_tens(rules):
    assert hint(rules, "any", [], start=draw("2C | TS 9H", "3C | TC")) is None


@pytest.mark.parametrize("rules", [ENDLESS, OPEN])
def test_hints_go_once_through_a_useless_stock_and_end(rules):
    start = Game(rules, "any", draw("2C | TS 9H", "3C | TC", stock="4D 4H 5D 5H 6D 6H 7D"))
    assert follow_hints(start).line() == [STOCK] * 3


def test_a_hint_splits_a_run_into_an_empty_pile_when_that_is_the_way_on():
    start = Game(MILLIGAN, "any", draw("TS 9H 8S", "", home="8H"))
    assert list(map(str, follow_hints(start).line())) == ["1-2", "1-f"]


@pytest.mark.parametrize(("rules", "home"), [(ENDLESS, 1), (OPEN, 0)])
def test_hints_wait_for_a_card_only_if_it_can_come_up(rules, home):
    start = Game(rules, "any", draw("2C | TS", stock="4D AS 4H 5D 5H 6D 6H"))
    assert follow_hints(start).position.home == home


@every_game
def test_hints_never_cycle_and_end_only_when_no_progress_is_left(rules):
    for number in range(25):
        start, random = random_endgame(rules, number), Random(number)
        wandered = start
        while wandered.depth < number % 12 and (moves := wandered.legal_moves()):
            wandered = wandered.play(random.choice(moves))
        end = follow_hints(start, wandered.line())
        assert end.status() == "won" or is_circling(end.rules, end.position._replace(redeals=1))


def test_hints_alone_play_a_whole_deal_to_its_end():
    end = follow_hints(Game.deal(MILLIGAN, "test-5"), most=1000)
    assert end.status() == "won" or is_circling(MILLIGAN, end.position._replace(redeals=1))
    assert end.position.home > 0


def test_hints_lead_back_through_a_position_that_the_player_has_left():
    start = Game(MILLIGAN, "any", draw("2C | KH", "", "3C | TS 9H"))
    back, onward = follow_hints(start, [parse_move("3-2")]).line()[1:3]
    assert back == parse_move("2-3")
    assert start.play(onward).position.down == 1


@every_game
def test_a_random_seed_fixes_how_a_player_plays(rules):
    first, again, other = (play_out(rules, "test-6", "casual", seed) for seed in (1, 1, 2))
    assert first == again != other


def test_stronger_players_get_further():
    homes = [
        sum(play_out(MILLIGAN, f"test-{n}", strength).home for n in range(30))
        for strength in ("casual", "steady", "strong")
    ]
    assert homes == sorted(set(homes))


@every_game
def test_a_player_stays_legal_when_others_move_undo_or_hide_views_from_it(rules):
    game, player, random = Game.deal(rules, "test-7"), FairPlayer(rules, "casual"), Random(0)
    for _ in range(150):
        if (move := player.choose(game.view())) is None:
            move = UNDO
        else:
            assert move in game.legal_moves()
        game = game.play(move)
        while game.depth and game.status() == "playing" and random.random() < 0.15:
            game = game.play(random.choice([UNDO, *game.legal_moves()]))
        if game.status() == "won":
            break
    assert game.depth > 20
