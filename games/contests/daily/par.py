"""A bot's result on a daily, so that even the day's first player has something to beat."""

from functools import partial
from typing import Final

from games.core.plays.scores import Score
from games.engine import Game, Rules, parse_move
from games.runtime.live import workers
from games.solver.pace import timed_game

STRENGTH: Final = "steady"


def best_score(rules: Rules, seed: str, timed_moves: list[tuple[str, int]]) -> Score:
    game = Game.deal(rules, seed)
    best = Score.of(game.position, 0)
    for text, time_ms in timed_moves:
        game = game.play(parse_move(text))
        best = best.better_of(Score.of(game.position, time_ms))
    return best


def par_of(rules: Rules, seed: str) -> Score:
    """The bot sees no hidden card and never undoes."""
    question = partial(timed_game, rules, seed, STRENGTH, "par")
    return best_score(rules, seed, workers.bots.ask(question))
