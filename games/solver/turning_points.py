"""Finds the moves that cost a game most, judged only on what its player could see.

A move is compared with the strong player's choice, by letting the same casual players go on from
both, on the same guesses at the unseen cards. Each round drops the moves that look harmless. The
last round uses new guesses, so a move is not blamed for the luck that kept it in.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count, pairwise
from math import sqrt
from statistics import fmean, stdev
from typing import Literal, NamedTuple, TypeVar

from games.engine import STOCK, Game, Move
from games.engine.cards import BOTH_DECKS
from games.solver import encoding, native
from games.solver.chances import chances
from games.solver.guesses import Moment, moments
from games.solver.playing import Dealer
from games.solver.styles import style

MOST_POINTS = 3
MOST_EXAMINED, MOST_DOUBTED = 600, 48
ROUNDS = [(25_000, 14), (40_000, 4)]
"""For each: how many moves its play-outs may make in all, and how many doubts it keeps."""
LAST_ROUND_MOVES = 75_000
_LEAST_GUESSES, _MOST_GUESSES = 2, 200
LEAST_CARDS = 3
"""A move is blamed only if it costs so many cards home on average, and clearly more than none."""
_LEAST_STANDARD_ERRORS = 2
_BIG_FALL = 0.35
_NEARBY_MOVES = 6
_SETTING_UP = 40
"""Making a guess takes about as long as this many moves."""

_Item = TypeVar("_Item")


class Prospect(NamedTuple):
    """How the play-outs went after a move."""

    won: float
    home: float


class TurningPoint(NamedTuple):
    depth: int
    """How many moves came before it."""
    kind: Literal["mistake", "unlucky"]
    better: Move | None = None
    as_played: Prospect | None = None
    if_better: Prospect | None = None


@dataclass
class _Doubt:
    depth: int
    moment: Moment
    played: Move
    better: Move
    homes: list[tuple[int, int]] = field(default_factory=list)
    """For each guess, the cards home in the end after the move played and after the other."""

    @property
    def cost(self) -> float:
        return fmean(better - played for played, better in self.homes)

    @property
    def is_a_deal(self) -> bool:
        return self.played is STOCK and self.moment.game.rules.stock == "deal"

    @property
    def is_clear(self) -> bool:
        costs = [better - played for played, better in self.homes]
        error = stdev(costs) / sqrt(len(costs))
        return self.cost >= max(LEAST_CARDS, _LEAST_STANDARD_ERRORS * error)

    def as_mistake(self) -> TurningPoint:
        played, better = map(_prospect, zip(*self.homes, strict=True))
        return TurningPoint(self.depth, "mistake", self.better, played, better)


def turning_points(
    start: Game, line: Sequence[Move], curve: Sequence[tuple[int, float]] = ()
) -> list[TurningPoint]:
    """In the order of play. `curve` is the game's chances, in which bad luck shows as a fall."""
    every, dealer = list(moments(start, line)), Dealer(start.rules)
    fall = _steepest_fall(every, curve)
    doubts = _doubts(dealer, every, line, fall)
    at_the_fall = [doubt for doubt in doubts if doubt.depth == fall]
    guesses = count()
    for moves, kept in ROUNDS:
        if len(doubts) > kept:
            _play_out(dealer, doubts, guesses, moves)
            # A deal is so often the costly move that the first round's few guesses cannot clear it.
            spares_deals = kept == ROUNDS[0][1]
            doubts.sort(key=lambda doubt: (not (spares_deals and doubt.is_a_deal), -doubt.cost))
            del doubts[kept:]
    doubts += [doubt for doubt in at_the_fall if doubt not in doubts]
    for doubt in doubts:
        doubt.homes.clear()
    _play_out(dealer, doubts, guesses, LAST_ROUND_MOVES)

    blamed: list[_Doubt] = []
    for doubt in sorted(doubts, key=lambda doubt: -doubt.cost):
        if doubt.is_clear and not any(_repeats(doubt, other) for other in blamed):
            blamed.append(doubt)
    points = [doubt.as_mistake() for doubt in blamed]
    was_as_good = all(doubt.cost < LEAST_CARDS for doubt in at_the_fall)
    if fall is not None and every[fall].unseen and was_as_good:
        points.append(TurningPoint(fall, "unlucky"))
    return sorted(points[:MOST_POINTS], key=lambda point: point.depth)


def _steepest_fall(every: list[Moment], curve: Sequence[tuple[int, float]]) -> int | None:
    """The move at which the chances fall furthest, if one move accounts for a big fall."""
    spans = [(high - low, first, last, high, low) for (first, high), (last, low) in pairwise(curve)]
    if not spans:
        return None
    (_, first, last, high, low), game = max(spans), every[0].game
    while last - first > 1 and high - low >= _BIG_FALL:
        middle = (first + last) // 2
        [share] = chances(game.rules, game.seed, [every[middle].game.position])
        if high - share > share - low:
            last, low = middle, share
        else:
            first, high = middle, share
    return first if high - low >= _BIG_FALL else None


def _doubts(
    dealer: Dealer, every: list[Moment], line: Sequence[Move], fall: int | None
) -> list[_Doubt]:
    """The moves that the strong player would not have made, or an even sample of them."""

    def doubt_at(depth: int) -> _Doubt | None:
        game, chosen = every[depth].game, (native.Move * 1)()
        result = dealer.deal(game.seed, game.position).play(style(game.rules, "strong"), 1, chosen)
        for better in encoding.line(chosen, result.moves):
            if _outcome(game.play(better)) != _outcome(every[depth + 1].game):
                return _Doubt(depth, every[depth], line[depth], better)
        return None

    examined = _spread(range(len(line)), MOST_EXAMINED)
    doubts = [doubt for depth in examined if depth != fall and (doubt := doubt_at(depth))]
    # A move that shows new cards cannot be mended by the next one, so those are judged first.
    final = [doubt for doubt in doubts if doubt.moment.game.reveals(doubt.played)]
    others = [doubt for doubt in doubts if not doubt.moment.game.reveals(doubt.played)]
    doubts = _spread(final, MOST_DOUBTED)
    doubts += _spread(others, MOST_DOUBTED - len(doubts))
    return doubts + [doubt for depth in [fall] if depth is not None and (doubt := doubt_at(depth))]


def _outcome(game: Game) -> object:
    """What a move led to, whichever of two like piles or foundations it chose."""
    return sorted(game.position.tableau), game.position.waste


def _spread(items: Sequence[_Item], most: int) -> list[_Item]:
    taken = min(most, len(items))
    return [items[len(items) * number // taken] for number in range(taken)]


def _play_out(dealer: Dealer, doubts: list[_Doubt], guesses: "count[int]", moves: int) -> None:
    for done in range(_MOST_GUESSES):
        if not doubts or (moves <= 0 and done >= _LEAST_GUESSES):
            return
        number = next(guesses)
        player = style(dealer.rules, "casual", f"review-{number}")
        for doubt in doubts:
            game = doubt.moment.guess(number)
            played, better = (
                dealer.deal(game.seed, game.play(move).position).play(player)
                for move in (doubt.played, doubt.better)
            )
            doubt.homes.append((played.home, better.home))
            moves -= played.moves + better.moves + _SETTING_UP


def _repeats(doubt: _Doubt, other: _Doubt) -> bool:
    return doubt.better == other.better and abs(doubt.depth - other.depth) <= _NEARBY_MOVES


def _prospect(homes: Sequence[int]) -> Prospect:
    return Prospect(round(homes.count(len(BOTH_DECKS)) / len(homes), 3), round(fmean(homes), 1))
