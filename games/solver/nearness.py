"""How near a sprint is to being won, judged only from cards that its player has seen.

Cards home are a poor sign of that, as a good racer clears the way first and sends them home last.
"""

from games.engine import Card, Position, Rules
from games.engine.cards import KING

# These weights were fitted so that a race's winner is ahead just before the end.
_FACE_DOWN, _IN_THE_WAY = 8, 4
_IN_STOCK = {"none": 8, "in-order": 6, "shuffle": 1}
_IN_WASTE = 1


def work_left(rules: Rules, position: Position) -> int:
    """It counts each card that is face down, in the stock or the waste, or in the way."""
    work = _IN_STOCK[rules.redeal] * len(position.stock) + _IN_WASTE * len(position.waste)
    in_the_way = _in_the_way(position.waste) if rules.redeal == "in-order" else 0
    for down, up in position.tableau:
        work += _FACE_DOWN * len(down)
        in_the_way += len(up) if down else _in_the_way(up)
    return work + _IN_THE_WAY * in_the_way


def _in_the_way(cards: tuple[Card, ...]) -> int:
    """How many lie above a lower card, which must go home before them."""
    count, lowest = 0, KING
    for card in cards:
        if card.rank > lowest:
            count += 1
        else:
            lowest = card.rank
    return count


def percent_done(work: int, work_at_start: int) -> int:
    """From 0 to 99, as 100 is kept for a win."""
    return max(0, 99 * (work_at_start - work) // max(1, work_at_start))
