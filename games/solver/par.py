"""A sprint's *par*: a typical win of the casual player, at the Casual bot's pace."""

from collections.abc import Iterable, Iterator
from itertools import islice

from games.engine import Game
from games.solver.pace import usual_ms
from games.solver.playing import Dealer
from games.solver.sprinting import Run, run_sprint

_WINS, _MOST_PLAYERS = 5, 24


def par_run(start: Game) -> Run | None:
    return typical(casual_wins(start, Dealer(start.rules).deal(start.seed, start.position)))


def casual_wins(start: Game, dealer: Dealer) -> Iterator[Run]:
    """`dealer` must be set to `start`. It tells far sooner which players are likely to win."""
    for quirks in map("panel-{}".format, range(_MOST_PLAYERS)):
        if dealer.wins("casual", quirks) and (run := run_sprint(start, "casual", quirks)).won:
            yield run


def typical(wins: Iterable[Run]) -> Run | None:
    """Of the first few, the one with the median number of moves onto piles."""
    first = sorted(islice(wins, _WINS), key=lambda run: run.spent)
    return first[len(first) // 2] if first else None


def time_ms(run: Run) -> int:
    return sum(map(usual_ms, run.line))
