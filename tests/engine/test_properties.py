import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import (
    GAMES,
    STOCK,
    UNDO,
    BadSeed,
    Game,
    IllegalMove,
    MalformedMove,
    Pile,
    Record,
    Transfer,
    clean_seed,
    commitment,
    parse_move,
)
from games.engine.cards import BOTH_DECKS, RANKS
from games.engine.moves import HOME, WASTE, Place

PILES = [Place("pile", number) for number in range(1, 12)]
FOUNDATIONS = [Place("foundation", number) for number in range(1, 10)]


@st.composite
def walks(draw):
    """Every game along a random walk from a random deal."""
    rules = draw(st.sampled_from(list(GAMES.values())))
    chance = random.Random(draw(st.integers(0, 2**32)))
    games = [Game.deal(rules, str(chance.random())[2:])]
    for _ in range(draw(st.integers(0, 250))):
        if not (moves := games[-1].legal_moves()):
            break
        games.append(games[-1].play(chance.choice(moves)))
    return games


def faces(position):
    loose = [card for pile in position.tableau for card in pile.down + pile.up]
    home = [rank + top.suit for top in position.foundations if top for rank in RANKS[: top.rank]]
    return Counter([card.face for card in [*loose, *position.stock, *position.waste]] + home)


def outcome(game, move):
    try:
        return game.play(move).position
    except IllegalMove as refusal:
        return refusal.rule


@given(walks())
def test_there_are_always_two_whole_decks(games):
    for game in games:
        assert faces(game.position) == Counter(card.face for card in BOTH_DECKS)
        assert all(pile.up or not pile.down for pile in game.position.tableau)


@given(walks())
def test_undo_restores_every_position_exactly(games):
    game = games[-1]
    for earlier in reversed(games[:-1]):
        game = game.play(UNDO)
        assert (game.position, game.depth) == (earlier.position, earlier.depth)


@given(walks())
def test_every_listed_move_applies_and_no_other_does(games):
    game = games[-1]
    tries = [STOCK, *(Transfer(*m) for m in product([*PILES, WASTE], [*PILES, HOME], range(1, 15)))]
    applied = {move for move in tries if isinstance(outcome(game, move), tuple)}
    assert sorted(map(str, applied)) == sorted(map(str, game.legal_moves()))

    named = product([*PILES, WASTE], FOUNDATIONS)
    homing = {move[0] for move in named if isinstance(outcome(game, Transfer(*move)), tuple)}
    assert homing == {move.source for move in applied if move != STOCK and move.target == HOME}


@given(walks(), st.randoms(use_true_random=True))
def test_nothing_that_a_player_is_told_depends_on_hidden_cards(games, chance):
    game = games[-1]
    position = game.position
    hidden = [*position.stock, *(card for pile in position.tableau for card in pile.down)]
    chance.shuffle(hidden)
    tableau = tuple(Pile(tuple(hidden.pop() for _ in down), up) for down, up in position.tableau)
    twin = game._replace(position=position._replace(tableau=tableau, stock=tuple(hidden)))

    assert (twin.view(), twin.status()) == (game.view(), game.status())
    for move in product([*PILES, WASTE], [*PILES, HOME], range(1, 5)):
        ours, theirs = outcome(game, Transfer(*move)), outcome(twin, Transfer(*move))
        assert ours == theirs or (isinstance(ours, tuple) and isinstance(theirs, tuple))


@given(walks())
def test_a_record_round_trips(games):
    game = games[-1]
    record = Record(game.rules, game.seed, tuple(game.line()), tuple(range(game.depth)))
    assert Record.from_json(record.to_json()) == record
    assert record.replay().position == game.position


def test_move_text_round_trips():
    places = [*PILES, *FOUNDATIONS]
    shapes = [*product([*places, WASTE], places), *product([*PILES, WASTE], [HOME])]
    moves = [STOCK, UNDO, *(Transfer(*shape, count) for shape in shapes for count in (1, 2, 13))]
    assert [parse_move(str(move)) for move in moves] == moves


@given(st.text("0123456789-xfwsu \n٣", max_size=7))
def test_text_is_malformed_unless_it_is_how_a_move_is_written(text):
    try:
        assert str(parse_move(text)) == text
    except MalformedMove:
        assert text not in ("s", "u")


@pytest.mark.parametrize(
    "text", ["", "3-5x1", "3-5x0", "0-1", "03-5", "3-5\n", "3-w", "f-3", "f2-f", "S", "3", "٣-5"]
)
def test_malformed_moves(text):
    with pytest.raises(MalformedMove):
        parse_move(text)


@pytest.mark.parametrize("typed", ["", " ", "a b", "é", "a_b", "x" * 65])
def test_bad_seeds(typed):
    with pytest.raises(BadSeed):
        clean_seed(typed)


def test_typed_seeds_are_tidied_and_committed_to():
    assert clean_seed("  My-Deal\n") == "my-deal"
    assert commitment("42") == "ceb41147d6d8bca098075d9b1f46ae9ccaa15725d32f96e8f9ac226d1f0d27b5"
