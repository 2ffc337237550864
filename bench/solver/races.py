"""Races between recorded runs of one sprint, ranked as the site ranks them."""

from typing import NamedTuple

from games.engine import Game, Position, parse_move
from games.engine.verdicts import is_won
from games.solver.nearness import percent_done, work_left

TIME_LIMIT_MS = 300_000


class Racer(NamedTuple):
    positions: list[tuple[int, Position]]
    """Each with its time, from the start to the time limit."""
    start: Game

    @classmethod
    def of(cls, start: Game, script: list[tuple[str, int]]) -> "Racer":
        game, positions = start, [(0, start.position)]
        for move, time_ms in script:
            if time_ms <= TIME_LIMIT_MS:
                game = game.play(parse_move(move))
                positions.append((time_ms, game.position))
        return cls(positions, start)

    @property
    def has_won(self) -> bool:
        return is_won(self.positions[-1][1])

    def score(self, until_ms: int = TIME_LIMIT_MS) -> tuple[int, int, int]:
        """Its best position so far. The least ranks first."""
        return min((-at.home, at.down, ms) for ms, at in self.positions if ms <= until_ms)

    def as_shown(self, at_ms: int) -> tuple[int, tuple[int, int, int]]:
        """The least is shown leading."""
        rules = self.start.rules
        now = [position for ms, position in self.positions if ms <= at_ms][-1]
        done = percent_done(work_left(rules, now), work_left(rules, self.start.position))
        return -done, self.score(at_ms)
