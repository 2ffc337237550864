"""Adds the legal moves to a play's states, for programs that do not know the rules."""

import msgspec

from games.core.plays.frames import State
from games.engine import Card, Game, Pile, Position, Rules, View
from games.solver.sprinting import is_onto_a_pile

_UNSEEN = Card.of("KS")
"""It stands for every hidden card, as no rule depends on one."""


def legal_moves(rules: Rules, view: View, moves_left: int | None = None) -> list[str]:
    shown = tuple(map(Card.of, view.waste.top))
    position = Position(
        tableau=tuple(Pile((_UNSEEN,) * p.down, tuple(map(Card.of, p.up))) for p in view.tableau),
        foundations=tuple(Card.of(top) if top else None for top in view.foundations),
        stock=(_UNSEEN,) * view.stock,
        waste=(_UNSEEN,) * (view.waste.count - len(shown)) + shown,
    )
    moves = Game(rules, "", position).legal_moves()
    return sorted(str(move) for move in moves if moves_left != 0 or not is_onto_a_pile(move))


def with_legal_moves(rules: Rules, frame: str) -> str:
    """They are worked out from the frame's own view, as it may come from another process."""
    if not frame.startswith('{"type":"state"'):
        return frame
    state = msgspec.json.decode(frame, type=State)
    legal = legal_moves(rules, state.view, state.moves_left)
    return f'{frame[:-1]},"legal":{msgspec.json.encode(legal).decode()}}}'
