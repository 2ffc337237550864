"""Positions that a player could not tell from the true one."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from games.engine import Card, Game, Move, Position
from games.engine.position import Pile


class Moment(NamedTuple):
    game: Game
    """It is sealed, and so holds no earlier move."""
    unseen: frozenset[Card]
    """The cards that the player has never had before their eyes."""

    def guess(self, number: int) -> Game:
        """The game with what is unknown shuffled anew. The true order has no effect on it."""
        rules, position, random = self.game.rules, self.game.position, Random(number)
        unseen = _shuffled(list(self.unseen), random)
        tableau = tuple(Pile(tuple(islice(unseen, len(down))), up) for down, up in position.tableau)
        stock = [next(unseen) if card in self.unseen else card for card in position.stock]
        if rules.redeal == "shuffle":
            stock = list(_shuffled(stock, random))
        guessed = position._replace(tableau=tableau, stock=tuple(stock))
        # Another seed gives other reshuffles of the waste.
        return Game(rules, f"guess-{number}", guessed)


def moments(start: Game, line: Sequence[Move]) -> Iterator[Moment]:
    """The moment before each move, and the one after the last."""
    game, unseen = start.sealed(), _hidden(start.position)
    yield Moment(game, unseen)
    for move in line:
        reveals, game = game.reveals(move), game.play(move).sealed()
        if reveals:
            unseen &= _hidden(game.position)
        yield Moment(game, unseen)


def _hidden(position: Position) -> frozenset[Card]:
    return frozenset(position.stock).union(*(pile.down for pile in position.tableau))


def _shuffled(cards: list[Card], random: Random) -> Iterator[Card]:
    cards.sort()
    random.shuffle(cards)
    return iter(cards)
