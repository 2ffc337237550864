"""Which steps a search tries from a board, and what each does to its cost."""

from collections.abc import Iterator
from enum import Enum, auto

from games.solver.boards import FOUNDATION, TALON, Board, Step, Table
from games.solver.codes import ALONE, LOWEST_KING, kind_taken_by
from games.solver.stacks import Stack
from games.solver.talons import Offer


class Breadth(Enum):
    PROMISING = auto()
    """Splits a run only to free a card for the foundations, and tries one empty pile. It can
    miss a win, so running out of these steps proves nothing."""
    SUFFICIENT = auto()
    """Leaves out only steps that no win can depend on."""
    EVERY = auto()
    """Also brings cards down from the talon to no purpose."""


def priced_steps(table: Table, board: Board, breadth: Breadth) -> Iterator[tuple[int, Step]]:
    """Each step but the deal, with the change in cost that it brings and the price of its draws."""
    piles, home, talon = board.piles, board.home, board.talon
    stacks, homes, rules, weights = table.stacks, table.homes, table.rules, table.weights
    promising = breadth is Breadth.PROMISING

    takers: dict[int, list[int]] = {}
    empties = []
    for index, pile in enumerate(piles):
        if pile.size:
            takers.setdefault(pile.takes, []).append(index)
        else:
            empties.append(index)
    # A deal tells one empty pile from another, by the card that it will lay there.
    places_matter = bool(talon.next_deal) and not promising
    if not places_matter:
        del empties[1:]
    lowest_to_start_pile = LOWEST_KING if rules.kings_only else 0

    for source, pile in enumerate(piles):
        if home.takes >> pile.card & 1:
            change = pile.under.cost - pile.cost + homes[home, pile.card].cost - home.cost
            yield change, (source, FOUNDATION, ALONE[pile.card], 0, 0)
        if len(pile.run) < 2:
            movable = [(pile.run, pile.under)] if pile.run else []
        elif not rules.runs_move:
            movable = [(ALONE[pile.card], pile.under), (pile.run, pile.under_run)]
        elif promising and not pile.in_run & home.takes:
            movable = [(pile.run, pile.under_run)]
        else:
            movable = _splits(pile, home.takes if promising else -1)
        for cards, rest in movable:
            targets = takers.get(cards[0] >> 1, []) if rules.runs_move or len(cards) == 1 else []
            if empties and cards[0] >= lowest_to_start_pile and (rest.size or places_matter):
                targets = targets + empties
            for target in targets:
                onto = piles[target]
                change = rest.cost - pile.cost + stacks[onto, cards].cost - onto.cost
                yield change, (source, target, cards, 0, 0)

    if not talon.offers:
        return
    only_bridges = talon.any_order and breadth is not Breadth.EVERY
    worth_placing = _bridges(piles, talon.offers) if only_bridges else -1
    for card, draws, place in talon.offers:
        price = weights.draw * draws - weights.talon
        if home.takes >> card & 1:
            change = homes[home, card].cost - home.cost
            yield price + change, (TALON, FOUNDATION, ALONE[card], draws, place)
        if worth_placing >> (card >> 1) & 1:
            for target in empties if card >= LOWEST_KING else takers.get(card >> 1, ()):
                change = stacks[piles[target], ALONE[card]].cost - piles[target].cost
                yield price + change, (TALON, target, ALONE[card], draws, place)


def _splits(pile: Stack, worth_uncovering: int) -> list[tuple[bytes, Stack]]:
    """The whole run, and each end of it that lies on a card in the mask, with what is left."""
    splits, rest = [(pile.run, pile.under_run)], pile
    for count in range(1, len(pile.run)):
        rest = rest.under
        if worth_uncovering >> rest.card & 1:
            splits.append((pile.run[-count:], rest))
    return splits


def _bridges(piles: list[Stack], offers: list[Offer]) -> int:
    """A mask of the kinds on offer that could take a pile's top card, at once or through others.

    Where any card can be had at any time, bringing one down can wait until it is such a bridge.
    """
    tops = bridges = 0
    for pile in piles:
        if pile.run:
            tops |= 1 << (pile.card >> 1)
    for card, _, _ in offers:
        if (tops | bridges) >> kind_taken_by(card) & 1:
            bridges |= 1 << (card >> 1)
    return bridges
