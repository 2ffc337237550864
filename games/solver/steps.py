"""Generates the steps that a search tries from a board, with the change in cost of each."""

from collections.abc import Iterator
from enum import Enum, auto

from games.solver.boards import FOUNDATION, TALON, Board, Step, Table
from games.solver.codes import ALONE, LOWEST_KING, kind_taken_by
from games.solver.stacks import Stack
from games.solver.talons import Offer


class Breadth(Enum):
    """How many of the legal steps a search tries."""

    PROMISING = auto()
    """Splits a run only to free a card for the foundations, and tries only one empty pile.

    It can miss a win, so exhausting these steps does not prove a loss.
    """
    SUFFICIENT = auto()
    """Omits only steps that no win needs, so exhausting these steps proves a loss."""
    EVERY = auto()
    """Also moves cards from the talon to the piles when no other card could then move onto them."""


def priced_steps(table: Table, board: Board, breadth: Breadth) -> Iterator[tuple[int, Step]]:
    """Each step except a deal, with its change to the board's cost plus the cost of its draws."""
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
    # Empty piles are interchangeable, unless a later deal will put a different card on each.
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
    """The parts of the pile's run that may move, each with the pile that it leaves behind.

    They are the whole run, and each upper part that lies on a card in the mask `worth_uncovering`.
    """
    splits, rest = [(pile.run, pile.under_run)], pile
    for count in range(1, len(pile.run)):
        rest = rest.under
        if worth_uncovering >> rest.card & 1:
            splits.append((pile.run[-count:], rest))
    return splits


def _bridges(piles: list[Stack], offers: list[Offer]) -> int:
    """A bit mask of the kinds of talon card that are worth moving to a pile.

    Such a card is a *bridge*: a pile's top card could move onto it, directly or by way of other
    bridges. If talon cards can be taken in any order, the others can stay in the talon for now.
    """
    tops = bridges = 0
    for pile in piles:
        if pile.run:
            tops |= 1 << (pile.card >> 1)
    for card, _, _ in offers:
        if (tops | bridges) >> kind_taken_by(card) & 1:
            bridges |= 1 << (card >> 1)
    return bridges
