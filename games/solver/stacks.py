"""Interned piles with precomputed costs, so that the cost of a move takes one look-up."""

from zlib import crc32

from games.engine.cards import KING
from games.solver.codes import ALONE, BLANK, LOWEST_KING, kind_taken_by
from games.solver.weights import Weights


class Stack:
    """A pile. Within one `Stacks`, piles with the same cards are the same object."""

    __slots__ = (
        "bottom",
        "card",
        "cost",
        "hidden",
        "in_run",
        "lowest",
        "number",
        "run",
        "size",
        "takes",
        "under",
        "under_run",
    )

    def __init__(self, number: int) -> None:
        self.number = number
        self.bottom = BLANK
        self.card = BLANK
        """The top card."""
        self.takes = -1
        """The kind (rank and colour) of card that may be placed on the pile."""
        self.run = b""
        """The cards at the top that descend in alternating colours."""
        self.in_run = 0
        """A bit mask of the run's cards, without the top one."""
        self.size = self.hidden = self.cost = 0
        self.lowest = KING
        """The lowest rank known to be in the pile."""
        self.under: Stack
        """The pile without its top card. An empty pile has no such attribute."""
        self.under_run: Stack

    def without(self, count: int) -> "Stack":
        if count == len(self.run):
            return self.under_run
        stack = self
        for _ in range(count):
            stack = stack.under
        return stack


class Stacks(dict[tuple[Stack, bytes], Stack]):
    """`stacks[pile, cards]` is the pile with those cards laid on it, face up."""

    def __init__(self, weights: Weights, taste: int) -> None:
        self.empty = Stack(0)
        self._weights, self._taste = weights, taste
        self._count = 0
        self._dealt: dict[tuple[bytes, int], Stack] = {}

    def pile(self, down: bytes, up: bytes) -> Stack:
        return self[self._turned_up(down, up[0]), up[1:]] if up else self.empty

    def __missing__(self, key: tuple[Stack, bytes]) -> Stack:
        stack, cards = key
        if len(cards) == 1:
            stack = self._grow(stack, cards[0], face_down=False)
        else:
            for card in cards:
                stack = self[stack, ALONE[card]]
        self[key] = stack
        return stack

    def _turned_up(self, down: bytes, card: int) -> Stack:
        """The pile whose only face-up card is `card`."""
        if not down:
            return self[self.empty, ALONE[card]]
        if (down, card) not in self._dealt:
            uncovered = self._turned_up(down[:-1], down[-1])
            self._dealt[down, card] = self._grow(uncovered, card, face_down=True)
        return self._dealt[down, card]

    def _grow(self, under: Stack, card: int, *, face_down: bool) -> Stack:
        """A new pile of `card` on `under`. `face_down` says whether the card beneath is hidden."""
        weights = self._weights
        self._count += 1
        stack = Stack(self._count)
        stack.card, stack.takes = card, kind_taken_by(card)
        stack.under, stack.size, stack.hidden = under, under.size + 1, under.hidden + face_down
        stack.bottom = under.bottom if under.size else card
        builds = card != BLANK and card >> 1 == under.takes
        if builds and not face_down:
            stack.run, stack.under_run = under.run + ALONE[card], under.under_run
            stack.in_run = under.in_run | 1 << under.card
        else:
            stack.run, stack.under_run = (ALONE[card] if card != BLANK else b""), under

        cost = under.cost + weights.card
        if not under.size:
            cost += weights.king_base if card >= LOWEST_KING else weights.base
        elif not builds:
            cost += weights.gap
        if self._taste and weights.whim:
            whim = crc32(bytes([card, under.card, stack.hidden]), self._taste) % weights.whim
            cost += whim // 4 if builds else whim
        if face_down:
            cost += weights.hidden + weights.depth * under.hidden
        elif stack.hidden:
            cost += weights.cover
        elif stack.bottom < LOWEST_KING:
            cost += weights.clutter
        rank = card >> 2 if card != BLANK else under.lowest
        if rank > under.lowest:
            cost += weights.burial + weights.burial_rank * (rank - under.lowest)
        stack.cost, stack.lowest = cost, min(rank, under.lowest)
        return stack
