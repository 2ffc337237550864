"""What the vectors leave out: refusals, named foundations, Ace transfers, undo and dead ends."""

import pickle
from dataclasses import replace

import pytest

from games.engine import GAMES, UNDO, Game, IllegalMove, parse_move
from games.engine.diagrams import draw
from games.engine.errors import Rule
from tests.support.vectors import moves_of

MILLIGAN, ENDLESS, OPEN, *_ = GAMES.values()
ALL_BUT_THE_LAST_KING = "KC KC KD KD KH KH KS QS"


def at(rules, *piles, **rest):
    return Game(replace(rules, piles=len(piles)), "test", draw(*piles, **rest))


def after(game, moves):
    return game.play_all(map(parse_move, moves.split()))


def broken_by(game, move):
    with pytest.raises(IllegalMove) as refusal:
        after(game, move)
    return refusal.value.rule


PILES = ("2C | 9S 8H 7C", "TD", "4D | 9C 5D", "", "KH QS", "AS", "8D")


@pytest.mark.parametrize(
    ("rules", "move", "rule"),
    [
        (MILLIGAN, "8-1", Rule.NO_SUCH_PLACE),
        (MILLIGAN, "6-f9", Rule.NO_SUCH_PLACE),
        (MILLIGAN, "w-1", Rule.NO_SUCH_PLACE),
        (MILLIGAN, "1-1", Rule.SAME_PLACE),
        (MILLIGAN, "4-1", Rule.NO_CARD),
        (MILLIGAN, "5-4x3", Rule.NO_CARD),
        (MILLIGAN, "1-4x4", Rule.FACE_DOWN),
        (MILLIGAN, "3-2x2", Rule.NOT_A_RUN),
        (MILLIGAN, "1-2", Rule.BUILD_DOWN),
        (MILLIGAN, "5-6x2", Rule.BUILD_DOWN),
        (MILLIGAN, "1-fx2", Rule.HOME_SINGLY),
        (MILLIGAN, "1-f", Rule.BUILD_UP),
        (MILLIGAN, "6-f1", Rule.BUILD_UP),
        (MILLIGAN, "1-f3", Rule.ACE_FIRST),
        (MILLIGAN, "f1-f3", Rule.STAYS_HOME),
        (MILLIGAN, "1-4 1-2x2 7-3", Rule.BUILD_DOWN),
        (MILLIGAN, "3-4 7-3 1-3 2-5", Rule.BUILD_DOWN),
        (MILLIGAN, "s", Rule.NO_REDEAL),
        (MILLIGAN, "u", Rule.NOTHING_TO_UNDO),
        (ENDLESS, "1-2x3", Rule.ONE_AT_A_TIME),
        (ENDLESS, "1-4", Rule.KING_TO_EMPTY),
        (ENDLESS, "w-1", Rule.NO_CARD),
        (ENDLESS, "s", Rule.STOCK_AND_WASTE_EMPTY),
        (ENDLESS, "f2-3", Rule.STAYS_HOME),
        (ENDLESS, "f2-f3", Rule.LONE_ACE_ONLY),
        (ENDLESS, "f1-f2", Rule.LONE_ACE_ONLY),
        (ENDLESS, "f3-f4", Rule.NO_CARD),
        (OPEN, "1-4x3", Rule.KING_TO_EMPTY),
    ],
)
def test_a_refusal_names_the_rule(rules, move, rule):
    assert broken_by(at(rules, *PILES, home="AH 4S"), move) is rule


def test_colours_must_alternate():
    assert broken_by(at(MILLIGAN, "8H", "9D"), "1-2") is Rule.ALTERNATE_COLOURS


def test_only_the_top_of_the_waste_moves():
    assert broken_by(at(OPEN, "TD", waste="9S 8H"), "w-1x2") is Rule.WASTE_TOP_ONLY


def test_a_foundation_can_be_named_or_left_to_the_first_that_fits():
    game = at(MILLIGAN, "AS", "2H", home="AH AH")
    assert after(game, "1-f 2-f").view().foundations[:4] == ["2H", "AH", "AS", None]
    assert after(game, "1-f4 2-f2").view().foundations[:4] == ["AH", "2H", None, "AS"]


@pytest.mark.parametrize("rules", [ENDLESS, OPEN])
def test_a_lone_ace_changes_foundations(rules):
    moved = after(at(rules, "5C", home="AH"), "f1-f5")
    assert moved.view().foundations == [None] * 4 + ["AH"] + [None] * 3
    assert after(moved, "u").view().foundations[0] == "AH"


def test_undo_can_be_off():
    game = Game.deal(MILLIGAN, "42", undo_allowed=False)
    assert broken_by(game, "s u") is Rule.UNDO_OFF


def test_undoing_a_redeal_cannot_fish_for_another_shuffle():
    redealt = after(Game.deal(ENDLESS, "42"), "s " * 18)
    assert redealt.position.redeals == 1
    assert after(redealt, "u s").position == redealt.position
    assert after(redealt, "s " * 18).position.stock != redealt.position.stock


def test_splitting_a_run_into_an_empty_pile_is_a_way_on():
    assert at(MILLIGAN, "2C | 9S 8H", "").status() == "playing"
    assert at(MILLIGAN, "2C | 9S 8H", "KD").status() == "lost"


def test_a_buried_waste_card_saves_only_the_game_that_reshuffles():
    waste = "5C 9S 5D 5H 3C 3D 3H"
    assert at(ENDLESS, "TD", waste=waste).status() == "playing"
    assert at(OPEN, "TD", waste=waste).status() == "lost"
    assert at(OPEN, "TD", waste="5C 5D 9S 5H 3C 3D 3H").status() == "playing"


def test_a_lost_position_still_allows_the_redeal_and_ace_transfers():
    lost = at(OPEN, "TD", home="AH", waste="5C")
    assert after(lost, "f1-f2").status() == "lost"
    assert after(lost, "s").view().stock == 1


@pytest.mark.parametrize("rules", GAMES.values())
def test_the_last_card_home_is_a_win_and_nothing_follows(rules):
    won = after(at(rules, "KS", "", home=ALL_BUT_THE_LAST_KING), "1-f")
    assert (won.status(), won.legal_moves()) == ("won", [])
    assert broken_by(won, "u") is Rule.ALREADY_WON


def test_the_line_is_the_moves_that_stand():
    moves = list(map(parse_move, moves_of()[:30]))
    assert Game.deal(MILLIGAN, "vector-0").play_all([*moves, UNDO, UNDO]).line() == moves[:28]


def test_text_in_place_of_a_move_is_a_clear_error():
    with pytest.raises(TypeError, match="parse_move"):
        Game.deal(GAMES["milligan-harp"], "1").play("s")


@pytest.mark.parametrize("change", [{"redeal": "shuffle"}, {"stock": "draw"}, {"piles": 11}])
def test_rules_that_cannot_be_played_are_refused(change):
    with pytest.raises(ValueError, match=r"redeal|piles"):
        replace(MILLIGAN, **change)


def test_a_long_game_is_a_value_that_can_be_pickled():
    moves = [parse_move(text) for text in ["s"] * 2000]
    game, twin = (Game.deal(OPEN, "1").play_all(moves) for _ in range(2))
    copy = pickle.loads(pickle.dumps(game))
    assert len({game, twin, copy}) == 1
    assert copy.play(UNDO) == Game.deal(OPEN, "1").play_all(moves[1:]) != game
