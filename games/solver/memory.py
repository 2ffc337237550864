"""What a fair player remembers of a game. It is derived only from the views that it has seen."""

from games.engine.rules import DRAW, Rules
from games.engine.views import View
from games.solver.codes import BLANK, CODES
from games.solver.talons import Offer, OrderedTalon, Talon

Piles = tuple[tuple[bytes, bytes], ...]
"""For each pile, a `BLANK` for every face-down card, and the codes of the face-up cards."""


class Memory:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._view: View | None = None
        self._standing = (0, 0, 0, 0)
        self._stock: list[int] = []
        """The stock, with `BLANK` for unseen cards. After a reshuffle its order is meaningless."""
        self.waste: list[int] = []
        self.piles: Piles = ()
        self.foundations = b""
        self.arrangements: set[Piles] = set()
        """The arrangements of the piles that have occurred since the last irreversible move."""
        self.idle_redeals = 0
        """The number of redeals since the last irreversible move."""

    def see(self, view: View) -> None:
        if self._view is None or view.tableau != self._view.tableau:
            self.piles = tuple(
                (bytes([BLANK] * pile.down), bytes([CODES[face] for face in pile.up]))
                for pile in view.tableau
            )
        self._view = view
        self.foundations = bytes([CODES[face] for face in view.foundations if face])
        self._follow_talon(view)
        standing = (
            sum([card >> 2 for card in self.foundations]),
            sum([pile.down for pile in view.tableau]),
            view.stock + view.waste.count,
            self.unseen(),
        )
        if standing != self._standing:
            self._standing, self.arrangements, self.idle_redeals = standing, set(), 0
        self.arrangements.add(self.piles)

    def unseen(self) -> int:
        """How many cards of the stock and the waste the player has never seen."""
        return self._stock.count(BLANK) + self.waste.count(BLANK)

    def talon(self) -> Talon:
        """The talon as the player knows it, which offers only cards that it is sure to reach."""
        waste, stock = bytes(self.waste), bytes(self._stock)
        if self.unseen() or not (waste or stock):
            return _WasteOnly(waste, len(stock))
        if self._rules.redeal == "shuffle":
            return _Bag(waste, stock)
        return OrderedTalon(waste + stock, len(waste))

    def _follow_talon(self, view: View) -> None:
        showing = [CODES[face] for face in view.waste.top]
        stock, waste = len(self._stock), len(self.waste)
        drawn = min(DRAW, stock)
        sizes = view.stock, view.waste.count
        if sizes == (stock, waste):
            pass
        elif sizes == (stock, waste - 1):
            self.waste.pop()
        elif sizes == (stock - drawn, waste + drawn):
            self._draw(showing[-drawn:])
        elif sizes == (waste, stock) and not stock:
            self._stock, self.waste = self.waste, []
            self.idle_redeals += 1
        else:
            # After a deal, an undo or a skipped view, only the cards now visible are known.
            self._stock, self.waste = [BLANK] * view.stock, [BLANK] * view.waste.count
        if showing:
            self.waste[-len(showing) :] = showing

    def _draw(self, cards: list[int]) -> None:
        for card in cards:
            if self._rules.redeal == "shuffle" and card in self._stock:
                self._stock.remove(card)
            elif self._rules.redeal == "shuffle" and BLANK in self._stock:
                self._stock.remove(BLANK)
            else:
                del self._stock[0]
        self.waste += cards


class _WasteOnly(Talon):
    """A talon that has unseen cards. It offers only the top card of the waste."""

    def __init__(self, waste: bytes, stock: int) -> None:
        super().__init__(len(waste) + stock, len(waste))
        self._waste, self._stock = waste, stock

    def _offers(self) -> list[Offer]:
        return [(card, 0, len(self._waste) - 1) for card in self._waste[-1:] if card != BLANK]

    def _without(self, place: int) -> Talon:
        return _WasteOnly(self._waste[:-1], self._stock)


class _Bag(Talon):
    """A talon of known cards in an unknown order. Enough redeals bring any card to the top."""

    any_order = True

    def __init__(self, waste: bytes, others: bytes) -> None:
        super().__init__(len(waste) + len(others), bytes(sorted(waste + others)))
        self._waste, self._others = waste, others

    def _offers(self) -> list[Offer]:
        # On average a card reaches the top of the waste once in three passes, and three passes take
        # as many draws as the talon has cards.
        top, wait = self._waste[-1:], self.size
        return [(card, 0 if card in top else wait, card) for card in {*self._waste, *self._others}]

    def _without(self, place: int) -> Talon:
        if place in self._waste[-1:]:
            return _Bag(self._waste[:-1], self._others)
        return _Bag(b"", (self._waste + self._others).replace(bytes([place]), b"", 1))
