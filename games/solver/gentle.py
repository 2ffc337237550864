"""Picks out *gentle* deals: those that weak players of different kinds usually win.

Few deals are, so each test is a little dearer than the last, and most fail the first. The same
seed gets the same answer on every machine.
"""

from collections.abc import Iterable
from itertools import starmap
from typing import NamedTuple

from games.engine import Rules
from games.solver.playing import Dealer
from games.solver.styles import Kind, style


class Hurdle(NamedTuple):
    """Of the first `players` of a kind, each with its own quirks, how many must and may win."""

    kind: Kind
    players: int
    least: int = 0
    most: int | None = None


class Screen(NamedTuple):
    starts: list[tuple[int, int]]
    """After so many moves, the naive player must have at most so many cards face down."""
    hurdles: list[tuple[Kind, int, int]]
    """The `kind`, `players` and `least` of each `Hurdle`."""


# fmt: off
SCREENS = {
    "milligan-harp": Screen(
        starts=[(12, 20), (32, 13), (48, 11)],
        hurdles=[
            ("naive", 3, 1), ("naive", 8, 2), ("naive", 16, 4), ("casual", 6, 2),
            ("naive", 48, 15), ("casual", 16, 6), ("casual", 48, 23),
        ],
    ),
    "endless-harp": Screen(
        starts=[],
        hurdles=[
            ("casual", 1, 1), ("naive", 8, 1), ("casual", 5, 3),
            ("naive", 32, 3), ("casual", 12, 6), ("casual", 32, 18),
        ],
    ),
    "endless-harp-open": Screen(
        starts=[],
        hurdles=[
            ("naive", 2, 1), ("naive", 8, 5), ("casual", 4, 3),
            ("naive", 32, 22), ("casual", 16, 14),
        ],
    ),
}
# fmt: on


def first_gentle(rules: Rules, seeds: Iterable[str]) -> str | None:
    """The first of `seeds` whose deal is gentle. The engine has not checked it: `certify` does."""
    dealer, screen = Dealer(rules), SCREENS[rules.key]
    plain = style(rules, "naive")
    for seed in seeds:
        dealer.deal(seed)
        for moves, most_down in screen.starts:
            if dealer.play(plain, moves).down > most_down:
                break
        else:
            if clears(dealer, starmap(Hurdle, screen.hurdles)):
                return seed
    return None


def clears(dealer: Dealer, hurdles: Iterable[Hurdle]) -> bool:
    """Whether the dealer's position passes. No more games are played than it takes to tell."""
    results: dict[Kind, list[bool]] = {}
    for kind, players, least, most in hurdles:
        won, most = results.setdefault(kind, []), players if most is None else most
        while True:
            wins, left = sum(won), players - len(won)
            if wins + left < least or wins > most:
                return False
            if wins >= least and wins + left <= most:
                break
            won.append(dealer.wins(kind, f"panel-{len(won)}"))
    return True
