"""Winning chances along a game: how often casual players win from there, on the true deal."""

from collections.abc import Sequence

from games.engine import Position, Rules
from games.solver.playing import Dealer

MOST_POINTS = 25
PLAY_OUTS = 20


def charted_moves(length: int) -> list[int]:
    """After how many moves a line of this length gets a point. The first and last always do."""
    steps = min(length, MOST_POINTS - 1)
    return [length * step // steps for step in range(steps + 1)] if steps else [0]


def chances(rules: Rules, seed: str, positions: Sequence[Position]) -> list[float]:
    """The same players play from every position, so that the curve moves only with the game."""
    dealer, shares = Dealer(rules), []
    for position in positions:
        dealer.deal(seed, position)
        wins = sum(dealer.wins("casual", f"review-{number}") for number in range(PLAY_OUTS))
        shares.append(wins / PLAY_OUTS)
    return shares
