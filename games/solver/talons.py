"""The talon (the stock and the waste together) as the cards that it can bring into play.

Drawing changes no pile, so the draws that lead to a card can always wait until it is played.
A search therefore never draws: it takes a card on *offer*, and pays for the draws.
"""

from collections.abc import Hashable
from functools import cached_property

from games.engine.cards import BOTH_DECKS
from games.engine.position import Position
from games.engine.rules import DRAW, Rules
from games.engine.seeds import shuffle
from games.solver.codes import ALONE, BLANK, CODES, encode

Offer = tuple[int, int, int]
"""A card, the uses of the stock that bring it to the top of the waste, and the talon's own note
of where it lies."""

# A search shares its effort between stages, so that it cannot spend it all near one dead end.
_CARDS_A_STAGE = 3


class Talon:
    """One that has nothing to give."""

    any_order = False
    """Whether every card is on offer, whichever were taken before it."""
    next_deal = b""
    """The cards that the stock would lay on the piles."""

    def __init__(self, size: int = 0, key: Hashable = None) -> None:
        self.size = size
        self.stage = size // _CARDS_A_STAGE
        self.key = key
        """Equal for talons that offer the same cards, now and after any of them is taken."""
        self._taken: dict[int, Talon] = {}

    @cached_property
    def offers(self) -> list[Offer]:
        """In order of card."""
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
    """A stock that deals onto the piles. What it loses at a time is the whole next deal."""

    def __init__(self, stock: bytes, piles: int) -> None:
        super().__init__(len(stock), len(stock))
        self.stage = -(-len(stock) // piles)
        self.next_deal = stock[:piles]
        self._stock, self._piles = stock, piles

    def _without(self, place: int) -> Talon:
        return DealtTalon(self._stock[self._piles :], self._piles)


class OrderedTalon(Talon):
    """Cards that keep their order from pass to pass. The first `drawn` are the waste."""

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


# Added to the code of the second card of a face, which the shuffle sorts by a different digest.
_TWIN = 64
_DROP_TWIN_MARK = bytes(code % _TWIN for code in range(256))
_EVERY_CARD = bytes(code + mark for code in CODES.values() for mark in (0, _TWIN))


class Shuffles(dict[int, bytes]):
    """The order of all 104 cards in each redeal. Fewer cards keep that order among themselves."""

    def __init__(self, seed: str) -> None:
        self._seed = seed

    def __missing__(self, redeal: int) -> bytes:
        cards = shuffle(BOTH_DECKS, self._seed, redeal)
        self[redeal] = order = bytes(CODES[card.face] + _TWIN * card.deck for card in cards)
        return order


class ShuffledTalon(Talon):
    """Cards that are reshuffled for each pass, so that each comes to the top sooner or later.

    Their order decides only how long the wait is, and so is no part of the key.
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
    """The talon as one who knows every card sees it."""
    cards, drawn = encode(position.waste + position.stock), len(position.waste)
    if rules.stock == "deal":
        return DealtTalon(cards, rules.piles)
    if rules.redeal == "shuffle":
        return ShuffledTalon(cards, drawn, position.redeals, Shuffles(seed))
    return OrderedTalon(cards, drawn)
