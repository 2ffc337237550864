"""A play's *progress*: how near it is to a win, in percent. Bars, charts and recaps all show this.

In a sprint it is the share of the way that has been cleared. A full game is seldom finished, and is
decided by cards home, so there it is the share of those at the best position.
"""

from typing import Literal, NamedTuple

from msgspec import Struct

from games.core.deals.models import Deal
from games.core.plays.scores import Score
from games.engine import Game, Move, Position, Rules
from games.engine.cards import BOTH_DECKS
from games.solver.nearness import percent_done, work_left

Prospect = Literal["can_finish", "stuck"]


class Start(Struct, frozen=True):
    """What a sprint's opening did before the first move. A full game's is all zeros."""

    moves: int = 0
    home: int = 0
    redeals: int = 0
    work: int = 0

    @classmethod
    def of(cls, deal: Deal) -> "Start":
        position = deal.start_position
        return cls.after(deal.opening.count(" ") + 1, deal.rules, position) if position else DEALT

    @classmethod
    def after(cls, moves: int, rules: Rules, position: Position) -> "Start":
        if not moves:
            return DEALT
        return cls(moves, position.home, position.redeals, work_left(rules, position))

    def progress(self, game: Game, best: Score) -> int:
        if not self.moves or best.home == len(BOTH_DECKS):
            return share_home(best.home)
        return percent_done(work_left(game.rules, game.position), self.work)


DEALT = Start()


def share_home(home: int, at_start: int = 0) -> int:
    return 100 * (home - at_start) // max(1, len(BOTH_DECKS) - at_start)


class Moment(NamedTuple):
    """A play after some of its moves, for replaying a log."""

    start: Start
    game: Game
    latest: Score
    best: Score
    progress: int = 0

    @classmethod
    def first(cls, game: Game, start: Start) -> "Moment":
        score = Score.of(game.position, 0)
        return cls(start, game, score, score, start.progress(game, score))

    @classmethod
    def first_of(cls, deal: Deal) -> "Moment":
        return cls.first(deal.first_game(), Start.of(deal))

    def after(self, move: Move, time_ms: int) -> "Moment":
        game = self.game.play(move)
        latest = Score.of(game.position, max(self.latest.time_ms, time_ms))
        best = self.best.better_of(latest)
        return Moment(self.start, game, latest, best, self.start.progress(game, best))

    @property
    def lead(self) -> tuple[int, int, int, int]:
        """Sorts the leader first. Level progress is decided as the ranking would."""
        return -self.progress, *self.best.order
