"""Whether a player is only going in circles, judged from the cards that they have seen."""

from collections import deque
from collections.abc import Collection, Iterator

from games.engine.cards import KING, Card, run_length
from games.engine.position import Pile, Position
from games.engine.rules import DRAW, Rules
from games.engine.verdicts import is_won

# This runs between a move and its answer, so a wide search gives up instead of taking long.
_MOST_MOVES_TRIED = 600

_Tableau = tuple[Pile, ...]


def is_circling(rules: Rules, position: Position) -> bool:
    """Whether no moves can bring a card home, turn one up or take one from the stock or waste.

    False when that is not certain: while the stock holds unseen cards, or when there are too
    many ways to rearrange the piles to try them all.
    """
    if is_won(position) or (position.stock and not position.redeals):
        return False
    at_hand = _at_hand(rules, position)
    if any(position.foundation_for(card) is not None for card in at_hand):
        return False
    return _stuck_at_best(rules, position, at_hand) or _stuck_in_fact(rules, position, at_hand)


def _stuck_at_best(rules: Rules, position: Position, at_hand: tuple[Card, ...]) -> bool:
    """Whether there is no progress even if a card, once uncovered, took any number of others.

    That ignores how moves get in each other's way, and so need not try their combinations.
    """
    tableau = position.tableau
    uncovered = {(index, len(pile.up)) for index, pile in enumerate(tableau)}
    fresh = set(uncovered)
    while fresh:
        # A pile cut to each height that it might reach. At 0 it is empty.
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
    """Whether every arrangement of the piles has been tried, and none gives progress."""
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
    """Whether one of the piles' `tops` can go home, or a card at hand can join the piles."""
    wanted = {(top.rank - 1, not top.red) for top in tops}
    return any(position.foundation_for(top) is not None for top in tops) or any(
        (card.rank, card.red) in wanted or (has_room and _may_start_pile(rules, card))
        for card in at_hand
    )


def _moves(rules: Rules, tableau: _Tableau) -> Iterator[tuple[int, int, int]]:
    """Each move between piles, as source, target and count. Empty piles are all alike."""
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
    """What shows of the piles, in no particular order."""
    shown = [(len(pile.down), "".join([card.face for card in pile.up])) for pile in tableau]
    return tuple(sorted(shown))
