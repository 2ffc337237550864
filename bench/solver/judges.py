"""Players that take no part in choosing deals, and share no code with those that do.

They play through the engine, and read only cards that a person could see.
"""

from collections.abc import Callable
from random import Random

from games.engine import STOCK, Game, Move, Position, Transfer
from games.engine.cards import run_length
from games.engine.moves import HOME, WASTE
from games.solver.autoplay import with_autoplay
from games.solver.sprinting import is_onto_a_pile

Judge = Callable[[Game, Random], Move | None]
"""Chooses a move of cards, or None to use the stock."""

_IDLE_PASSES = {"none": 1, "in-order": 2, "shuffle": 10}


def wins(judge: Judge, game: Game, random: Random, allowance: int | None = None) -> bool:
    return play(judge, game, random, allowance).status() == "won"


def play(judge: Judge, game: Game, random: Random, allowance: int | None = None) -> Game:
    """It gives up once it has been through the stock several times with nothing to do.

    With an `allowance` it plays a sprint, in which cards also move by themselves.
    """
    start = last_useful_pass = game.position.redeals
    spent = 0
    while game.status() == "playing":
        position = game.position
        if move := judge(game, random):
            last_useful_pass = position.redeals
        elif (
            not (position.stock or position.waste)
            or position.redeals - last_useful_pass >= _IDLE_PASSES[game.rules.redeal]
        ):
            break
        move = move or STOCK
        if allowance is None:
            game = game.play(move)
        elif (spent := spent + is_onto_a_pile(move)) > allowance:
            break
        else:
            *_, (_, game) = with_autoplay(game, move, start)
    return game


def by_rule_of_thumb(game: Game, random: Random) -> Move | None:
    """Follows the usual advice for patience, in order, and picks at random among equals."""
    ranked = [(rank, move) for move in _transfers(game) if (rank := _rule_for(game.position, move))]
    best = max((rank for rank, _ in ranked), default=0)
    return random.choice([move for rank, move in ranked if rank == best]) if best else None


def at_random(game: Game, random: Random) -> Move | None:
    """Picks among the moves that some rule of thumb recommends, and a stock that is drawn from."""
    sensible: list[Move | None] = [m for m in _transfers(game) if _rule_for(game.position, m)]
    return random.choice(sensible + [None] * (game.rules.stock == "draw" or not sensible))


def _transfers(game: Game) -> list[Transfer]:
    return [move for move in game.legal_moves() if isinstance(move, Transfer)]


def _rule_for(position: Position, move: Transfer) -> int:
    """How early the first rule that recommends the move comes. It is 0 if none does."""
    if move.target == HOME:
        return 100
    if move.source == WASTE:
        return 10
    pile, onto = position.tableau[move.source.number - 1], position.tableau[move.target.number - 1]
    takes_all = move.cards == len(pile.up)
    if takes_all and pile.down:
        return 50 + len(pile.down) + 20 * bool(onto.up)  # Turn up a card, from the deepest pile.
    if takes_all:
        return 40 * bool(onto.up)  # Empty a pile.
    if position.foundation_for(pile.up[-move.cards - 1]) is not None:
        return 35  # Free a card that can go home.
    if move.cards == run_length(pile.up):
        return 30 if onto.up else 20  # Take a run off a card that it does not belong on.
    return 0
