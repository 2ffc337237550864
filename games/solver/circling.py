"""Detects that a player has moves but can make no progress, using only cards they have seen."""

from collections import deque
from collections.abc import Collection, Iterator

from games.engine.cards import KING, Card, run_length
from games.engine.position import Pile, Position
from games.engine.rules import DRAW, Rules
from games.engine.verdicts import is_won

# The check runs between a move and its answer, so it gives up after trying this many moves.
_MOST_MOVES_TRIED = 600

_Tableau = tuple[Pile, ...]


def is_circling(
    rules: Rules, position: Position, *, may_build: bool = True, thorough: bool = True
) -> bool:
    """Whether no moves can bring a card home, turn one up or take one from the stock or waste.

    False when that is not certain: while the stock holds unseen cards, or when there are too
    many ways to rearrange the piles to try them all. Unless `thorough`, none is tried. Without
    `may_build`, no card may move onto a pile.
    """
    if is_won(position) or (position.stock and not position.redeals):
        return False
    at_hand = _at_hand(rules, position)
    if any(position.foundation_for(card) is not None for card in at_hand):
        return False
    if not may_build:
        return all(position.foundation_for(up[-1]) is None for _, up in position.tableau if up)
    return _stuck_at_best(rules, position, at_hand) or (
        thorough and _stuck_in_fact(rules, position, at_hand)
    )


def _stuck_at_best(rules: Rules, position: Position, at_hand: tuple[Card, ...]) -> bool:
    """A quick test: whether progress is impossible even if an uncovered card took many others.

    This relaxed rule ignores how moves block each other, so their combinations need not be tried.
    """
    tableau = position.tableau
    uncovered = {(index, len(pile.up)) for index, pile in enumerate(tableau)}
    fresh = set(uncovered)
    while fresh:
        # The top card of each pile at each height that it might be reduced to. Height 0 is an empty
        # pile, which has no top card.
        tops = {
            (index, height): tableau[index].up[height - 1] for index, height in uncovered if height
        }
        has_room = len(tops) < len(uncovered)
        if _is_progress(rules, position, tops.values(), has_room, at_hand):
            return False
        fresh = set()
        for index, height in tops:
            cards = tableau[index].up[:height]
            for count in range(1, run_length(cards) + 1):
                head, beneath = cards[-count], (index, height - count)
                if beneath in uncovered:
                    continue
                if (has_room and _may_start_pile(rules, head)) or (
                    (count == 1 or rules.runs_move) and any(map(head.builds_on, tops.values()))
                ):
                    if count == height and tableau[index].down:
                        return False
                    fresh.add(beneath)
        uncovered |= fresh
    return True


def _stuck_in_fact(rules: Rules, position: Position, at_hand: tuple[Card, ...]) -> bool:
    """An exact test: whether all arrangements of the piles were tried, and none gives progress."""
    seen = {_arrangement(position.tableau)}
    waiting = deque([position.tableau])
    tried = 0
    while waiting:
        tableau = waiting.popleft()
        tops = [pile.up[-1] for pile in tableau if pile.up]
        if _is_progress(rules, position, tops, len(tops) < len(tableau), at_hand):
            return False
        for source, target, count in _moves(rules, tableau):
            tried += 1
            pile = tableau[source]
            if tried > _MOST_MOVES_TRIED or (pile.down and count == len(pile.up)):
                return False
            piles = list(tableau)
            piles[source], piles[target] = pile.remove(count), piles[target].add(pile.up[-count:])
            after = tuple(piles)
            if (arrangement := _arrangement(after)) not in seen:
                seen.add(arrangement)
                waiting.append(after)
    return True


def _at_hand(rules: Rules, position: Position) -> tuple[Card, ...]:
    """The cards that drawing and redealing alone could bring to the top of the waste."""
    stock, waste = position.stock, position.waste
    if rules.redeal == "shuffle":
        return waste + stock
    next_pass = waste + stock
    return waste[-1:] + stock[DRAW - 1 :: DRAW] + next_pass[DRAW - 1 :: DRAW] + next_pass[-1:]


def _is_progress(
    rules: Rules,
    position: Position,
    tops: Collection[Card],
    has_room: bool,
    at_hand: tuple[Card, ...],
) -> bool:
    """Whether one of `tops` can move to a foundation, or a card in `at_hand` to a pile."""
    wanted = {(top.rank - 1, not top.red) for top in tops}
    return any(position.foundation_for(top) is not None for top in tops) or any(
        (card.rank, card.red) in wanted or (has_room and _may_start_pile(rules, card))
        for card in at_hand
    )


def _moves(rules: Rules, tableau: _Tableau) -> Iterator[tuple[int, int, int]]:
    """Each move between piles, as (source, target, count). Only one empty pile is tried."""
    empty = next((index for index, pile in enumerate(tableau) if not pile.up), None)
    takers: dict[tuple[int, bool], list[int]] = {}
    for index, pile in enumerate(tableau):
        if pile.up:
            takers.setdefault((pile.up[-1].rank - 1, not pile.up[-1].red), []).append(index)
    for source, pile in enumerate(tableau):
        for count in range(1, run_length(pile.up) + 1):
            head = pile.up[-count]
            if count == 1 or rules.runs_move:
                for target in takers.get((head.rank, head.red), ()):
                    yield source, target, count
            if empty is not None and _may_start_pile(rules, head):
                yield source, empty, count


def _may_start_pile(rules: Rules, card: Card) -> bool:
    return card.rank == KING or not rules.kings_only


def _arrangement(tableau: _Tableau) -> tuple[tuple[int, str], ...]:
    """A key for the visible state of the piles that ignores their order."""
    shown = [(len(pile.down), "".join([card.face for card in pile.up])) for pile in tableau]
    return tuple(sorted(shown))
