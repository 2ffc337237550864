"""What sprints cost to find, and who wins them."""

import time
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import mean, median

from bench.solver import judges
from games.engine import Game, Rules
from games.solver.pace import timed_game
from games.solver.playing import Dealer
from games.solver.sprints import first_sprint

FRESH_PLAYERS, JUDGES = 10, 5
TIME_LIMIT_MS = 300_000


def sprints(rules: Rules, seeds: list[str], prefix: str = "fresh") -> Iterator[str]:
    """As many sprints as there are `seeds`, judged by players that did not choose them."""
    candidates, began = (f"{prefix}-{number}" for number in count(1)), time.process_time()
    found = [record for _ in seeds if (record := first_sprint(rules, candidates))]
    yield f"{(time.process_time() - began) / len(found):.2f} s of CPU to find and prove one"
    starts = [record.start() for record in found]
    hidden = [game.position.down + len(game.position.stock) for game in starts]
    face_down = median(game.position.down for game in starts)
    yield f"hidden cards: least {min(hidden)}, median {median(hidden):g} ({face_down:g} in piles)"
    yield f"median cards home at the start {median(game.position.home for game in starts):g}"

    times = [_casual_win_ms(game, n) for game in starts for n in range(FRESH_PLAYERS)]
    wins = [time_ms for time_ms in times if time_ms]
    in_time = sum(time_ms <= TIME_LIMIT_MS for time_ms in wins) / len(times)
    yield f"fresh casual players win {len(wins) / len(times):.1%}, and {in_time:.1%} within 5 min"
    yield f"their median win takes {median(wins) / 1000:.0f} s"
    dealer = Dealer(rules)
    strong = mean(dealer.deal(game.seed, game.position).wins("strong", None) for game in starts)
    yield f"the strong player wins {strong:.1%}"
    for judge in (judges.by_rule_of_thumb, judges.at_random, judges.at_random_before_the_stock):
        results = [
            judges.wins(judge, game, Random(f"{game.seed}-{n}"))
            for game in starts
            for n in range(JUDGES)
        ]
        yield f"the player that moves {judge.__name__.replace('_', ' ')} wins {mean(results):.1%}"


def _casual_win_ms(game: Game, number: int) -> int | None:
    quirks = f"fresh-{game.seed}-{number}"
    timed = timed_game(game.rules, game.seed, "casual", quirks, game.position)
    has_won = Dealer(game.rules).deal(game.seed, game.position).wins("casual", quirks)
    return timed[-1][1] if has_won else None
