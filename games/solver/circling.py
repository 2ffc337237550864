"""Whether a player is only going in circles, judged from the cards that they have seen."""

from collections import deque
from collections.abc import Iterator

from games.engine.cards import KING, Card, run_length
from games.engine.position import Pile, Position
from games.engine.rules import DRAW, Rules
from games.engine.verdicts import is_won

# This runs between a move and its answer, so a wide search gives up instead of taking long.
_MOST_MOVES_TRIED = 1000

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
    seen = {_arrangement(position.tableau)}
    waiting = deque([position.tableau])
    tried = 0
    while waiting:
        tableau = waiting.popleft()
        if _takes_any(rules, tableau, at_hand) or _sends_home(tableau, position):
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


def _takes_any(rules: Rules, tableau: _Tableau, cards: tuple[Card, ...]) -> bool:
    wanted = {(pile.up[-1].rank - 1, not pile.up[-1].red) for pile in tableau if pile.up}
    has_room = not all(pile.up for pile in tableau)
    return any(
        (card.rank, card.red) in wanted or (has_room and _may_start_pile(rules, card))
        for card in cards
    )


def _sends_home(tableau: _Tableau, position: Position) -> bool:
    return any(pile.up and position.foundation_for(pile.up[-1]) is not None for pile in tableau)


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
