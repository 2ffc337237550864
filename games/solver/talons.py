"""Models the talon (the stock and the waste together) as the cards that drawing can reach.

Drawing changes no pile, so the draws that lead to a card can always wait until it is played. A
search therefore has no step for a draw. It takes one of the talon's *offers* in a single step, and
adds the cost of the draws.
"""

from collections.abc import Hashable
from functools import cached_property

from games.engine.cards import BOTH_DECKS
from games.engine.position import Position
from games.engine.rules import DRAW, Rules
from games.engine.seeds import shuffle
from games.solver.codes import ALONE, BLANK, CODES, encode

Offer = tuple[int, int, int]
"""A reachable card as (card, draws, place).

`draws` is the number of stock moves that bring it to the top of the waste. `place` identifies the
card to `Talon.without`, and its meaning depends on the subclass.
"""

# A talon's *stage* is its size divided by this. A search takes boards from each stage in turn, so
# that it cannot spend all its time near one dead end.
_CARDS_A_STAGE = 3


class Talon:
    """The base class of talons. It offers no cards."""

    any_order = False
    """Whether every card can be reached, whichever cards were taken before it."""
    next_deal = b""
    """The cards that the next stock move would deal onto the piles."""

    def __init__(self, size: int = 0, key: Hashable = None) -> None:
        self.size = size
        self.stage = size // _CARDS_A_STAGE
        self.key = key
        """Equal for talons that offer the same cards, now and after any of them is taken."""
        self._taken: dict[int, Talon] = {}

    @cached_property
    def offers(self) -> list[Offer]:
        """The reachable cards, sorted by their codes."""
        return sorted(self._offers())

    def without(self, place: int) -> "Talon":
        if place not in self._taken:
            self._taken[place] = self._without(place)
        return self._taken[place]

    def _offers(self) -> list[Offer]:
        return []

    def _without(self, place: int) -> "Talon":
        raise LookupError(place)


class DealtTalon(Talon):
    """A stock that deals onto the piles. `without` removes all the cards of the next deal."""

    def __init__(self, stock: bytes, piles: int) -> None:
        super().__init__(len(stock), len(stock))
        self.stage = -(-len(stock) // piles)
        self.next_deal = stock[:piles]
        self._stock, self._piles = stock, piles

    def _without(self, place: int) -> Talon:
        return DealtTalon(self._stock[self._piles :], self._piles)


class OrderedTalon(Talon):
    """A talon that keeps its order at each redeal. The first `drawn` cards are the waste."""

    def __init__(self, cards: bytes, drawn: int) -> None:
        in_step_with_next_pass = drawn % DRAW == 0 or drawn == len(cards)
        super().__init__(len(cards), (cards, 0 if in_step_with_next_pass else drawn))
        self._cards, self._drawn = cards, drawn

    def _offers(self) -> list[Offer]:
        waste_sizes = [*range(self._drawn, self.size, DRAW), self.size, *range(0, self.size, DRAW)]
        first_reached: dict[int, int] = {}
        for draws, waste_size in enumerate(waste_sizes):
            if waste_size:
                first_reached.setdefault(waste_size - 1, draws)
        return [(self._cards[place], draws, place) for place, draws in first_reached.items()]

    def _without(self, place: int) -> Talon:
        return OrderedTalon(self._cards[:place] + self._cards[place + 1 :], place)


# This is added to the code of a face's second copy, as the shuffle orders the two separately.
_TWIN = 64
_DROP_TWIN_MARK = bytes(code % _TWIN for code in range(256))
_EVERY_CARD = bytes(code + mark for code in CODES.values() for mark in (0, _TWIN))


class Shuffles(dict[int, bytes]):
    """The order of all 104 cards for each redeal. A shuffle of fewer keeps their relative order."""

    def __init__(self, seed: str) -> None:
        self._seed = seed

    def __missing__(self, redeal: int) -> bytes:
        cards = shuffle(BOTH_DECKS, self._seed, redeal)
        self[redeal] = order = bytes(CODES[card.face] + _TWIN * card.deck for card in cards)
        return order


class ShuffledTalon(Talon):
    """A talon that is shuffled at each redeal, so that every card reaches the top eventually.

    The order affects only the number of draws, so it is not part of the key.
    """

    any_order = True

    def __init__(self, cards: bytes, drawn: int, redeals: int, shuffles: Shuffles) -> None:
        super().__init__(len(cards), bytes(sorted(cards)))
        self._drawn, self._redeals, self._shuffles = drawn, redeals, shuffles
        self._passes = [cards]

    def _offers(self) -> list[Offer]:
        cards = self._passes[0]
        faces = set(cards)
        present = bytes([*faces, *[card + _TWIN for card in faces if cards.count(card) > 1]])
        absent = _EVERY_CARD.translate(None, present)
        tops = _tops(cards, self._drawn)
        unmet = bytes(faces).translate(None, tops)
        while unmet:
            order = self._shuffles[self._redeals + len(self._passes)]
            self._passes.append(order.translate(_DROP_TWIN_MARK, absent))
            tops += _tops(self._passes[-1], 0)
            unmet = unmet.translate(None, tops)
        return [(card, draws := tops.index(card), draws) for card in faces]

    def _without(self, place: int) -> Talon:
        drawn, passes = self._drawn, 0
        while place >= (length := len(_tops(self._passes[passes], drawn))):
            drawn, passes, place = 0, passes + 1, place - length
        cards = self._passes[passes]
        top = min(drawn + DRAW * place, self.size) - 1
        rest = cards[:top] + cards[top + 1 :]
        return ShuffledTalon(rest, top, self._redeals + passes, self._shuffles)


def _tops(cards: bytes, drawn: int) -> bytes:
    """The top of the waste now, and after each draw that is left in the pass."""
    now = cards[drawn - 1 : drawn] if drawn else ALONE[BLANK]
    short_draw = cards[-1:] if (len(cards) - drawn) % DRAW else b""
    return now + cards[drawn + DRAW - 1 :: DRAW] + short_draw


def talon_of(rules: Rules, seed: str, position: Position) -> Talon:
    """The talon of `position`, with every hidden card known."""
    cards, drawn = encode(position.waste + position.stock), len(position.waste)
    if rules.stock == "deal":
        return DealtTalon(cards, rules.piles)
    if rules.redeal == "shuffle":
        return ShuffledTalon(cards, drawn, position.redeals, Shuffles(seed))
    return OrderedTalon(cards, drawn)
