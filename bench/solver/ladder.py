"""How often each bot of the ladder beats the one below it, on the same sprints."""

from collections.abc import Iterator
from itertools import count, pairwise
from statistics import fmean, median

from bench.solver.sprints import TIME_LIMIT_MS
from games.engine import Game, Rules, parse_move
from games.solver.ladder import RUNGS, Level, bot_game
from games.solver.sprints import first_sprint

RACES_A_SPRINT = 4


def ladder(rules: Rules, seeds: list[str]) -> Iterator[str]:
    candidates = (f"ladder-{number}" for number in count(1))
    starts = [record.start() for _ in seeds if (record := first_sprint(rules, candidates))]
    results = {
        level: [_result(game, level, n) for game in starts for n in range(RACES_A_SPRINT)]
        for level in RUNGS
    }
    for lower, higher in pairwise(RUNGS):
        share = fmean(a < b for a, b in zip(results[higher], results[lower], strict=True))
        yield f"{higher} beats {lower} in {share:.0%} of {len(results[lower])} races"
    for level, scores in results.items():
        times = [time_ms / 1000 for home, _, time_ms in scores if home == -104]
        usual = f", in a median {median(times):.0f} s" if times else ""
        yield f"{level} finishes {len(times) / len(scores):.0%}{usual}"


def _result(game: Game, level: Level, number: int) -> tuple[int, int, int]:
    """The bot's best position within the time limit. As in a race, the least ranks first."""
    quirks = f"{level}-{game.seed}-{number}"
    best = (-game.position.home, game.position.down, 0)
    for move, time_ms in bot_game(game.rules, game.seed, level, quirks, game.position):
        if time_ms > TIME_LIMIT_MS:
            break
        game = game.play(parse_move(move))
        best = min(best, (-game.position.home, game.position.down, time_ms))
    return best
