"""What a review costs, whether it finds a planted mistake, and whether it blames good moves."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from statistics import fmean, median

from games.engine import STOCK, Game, Move, Rules
from games.solver.chances import chances, charted_moves
from games.solver.gentle import first_gentle
from games.solver.guesses import Moment, moments
from games.solver.playing import Dealer
from games.solver.rewind import positions_along
from games.solver.sprints import first_sprint
from games.solver.styles import Kind
from games.solver.turning_points import TurningPoint, turning_points
from games.solver.verdicts import VerdictSearch

CLEAR_COST = 0.15
"""A planted move clearly costs if steady players win this much less often after it."""
GUESSES, PLANTS_A_GAME = 150, 6
_UNUSED_GUESS = 10**6


def reviews(rules: Rules, seeds: list[str]) -> Iterator[str]:
    """Half of the games are sprints and half gentle deals, as the site's races are."""
    starts, dealer = _starts(rules, len(seeds)), Dealer(rules)

    def line_of(kind: Kind, game: Game) -> tuple[Move, ...]:
        return dealer.deal(game.seed, game.position).outcome(kind, f"reviewed-{game.seed}").line

    blamed = moves = 0
    for start in starts:
        line = line_of("strong", start)
        blamed += sum(point.kind == "mistake" for point in _review(start, line))
        moves += len(line)
    yield f"the strong player, with quirks, is blamed for {blamed} of {moves} moves"

    found = planted = 0
    for start in starts:
        if plant := _plant(dealer, start, line_of("steady", start)):
            after = start.play_all(plant)
            points = _review(start, (*plant, *line_of("steady", after)))
            planted += 1
            found += any(p.depth == len(plant) - 1 and p.kind == "mistake" for p in points)
    yield f"a planted early use of the stock is among the turning points in {found} of {planted}"

    coaching, whole, verdicts = [], [], Counter[str]()
    for start in [game for game in starts if not game.depth]:
        # The verdict is dearest in a game that was lost, and the rest in one that is long.
        lost = (dealer.deal(start.seed).outcome("naive", number) for number in range(50))
        lines = [outcome.line for outcome in lost if not outcome.won] or [line_of("naive", start)]
        line = max(lines, key=len)[:200]
        began = time.process_time()
        _review(start, line)
        coaching.append(time.process_time() - began)
        verdicts[VerdictSearch(start, line).conclude()["verdict"]] += 1
        whole.append(time.process_time() - began)
    for name, seconds in ("the chart and turning points", coaching), ("with the verdict", whole):
        yield f"up to 200 moves, {name}: median {median(seconds):.2f} s, worst {max(seconds):.2f} s"
    yield f"{sum(s < 3 for s in whole)} of {len(whole)} under 3 s; verdicts {dict(verdicts)}"


def _starts(rules: Rules, games: int) -> list[Game]:
    seeds, starts = (f"reviewed-{number}" for number in count(1)), []
    for number in range(games):
        if number % 2 and (sprint := first_sprint(rules, "medium", seeds)):
            starts.append(sprint.record.start()._replace(depth=sprint.record.opening))
        elif seed := first_gentle(rules, seeds):
            starts.append(Game.deal(rules, seed))
    return starts


def _review(start: Game, line: Sequence[Move]) -> list[TurningPoint]:
    every, charted = positions_along(start, line), charted_moves(len(line))
    shares = chances(start.rules, start.seed, [every[depth] for depth in charted])
    return turning_points(start, line, list(zip(charted, shares, strict=True)))


def _plant(dealer: Dealer, start: Game, line: Sequence[Move]) -> tuple[Move, ...] | None:
    """Some of `line`, and then a use of the stock that clearly costs, if one is found."""
    early = [
        (depth, moment)
        for depth, (moment, move) in enumerate(zip(moments(start, line), line, strict=False))
        if move is not STOCK and moment.game.position.stock
    ]
    Random(start.seed).shuffle(early)
    for depth, moment in islice(early, PLANTS_A_GAME):
        if _wins(dealer, moment, line[depth]) - _wins(dealer, moment, STOCK) >= CLEAR_COST:
            return (*line[:depth], STOCK)
    return None


def _wins(dealer: Dealer, moment: Moment, move: Move) -> float:
    """By other players than the review's, on other guesses."""
    games = (moment.guess(_UNUSED_GUESS + number).play(move) for number in range(GUESSES))
    return fmean(dealer.deal(game.seed, game.position).wins("steady", game.seed) for game in games)
