"""The moves that take a stuck player back to a position that is worth another try.

They come from the player's own log, so they tell nothing that the player has not seen.
"""

from pydantic import BaseModel, Field

from games.core.plays.models import Play
from games.core.plays.reading import read_log
from games.core.plays.scores import Score
from games.engine import STOCK, UNDO, Move
from games.runtime.live.threads import heavy_turn


class WaysBack(BaseModel):
    """Each way is a list of moves to make. It is null if there is none, or undo forbids it."""

    seq: int = Field(description="The answer is about the position after this many moves.")
    before_stock: list[str] | None = Field(description="To before the last use of the stock.")
    best: list[str] | None = Field(description="To the best position so far.")


def ways_back(play: Play) -> WaysBack:
    line: list[Move] = []
    best_line: list[Move] = []
    fixed = 0  # How many moves of the line cannot be undone.
    with heavy_turn(play.seq):
        game = play.deal.first_game()
        best = Score.of(game.position, 0)
        for move, _ in read_log(play):
            if move is UNDO:
                line.pop()
            else:
                line.append(move)
                if not play.undo_allowed or (play.safe_undo and game.reveals(move)):
                    fixed = len(line)
            game = game.play(move)
            if (score := Score.of(game.position, 0)).order < best.order:
                best, best_line = score, line.copy()

    def way_to(goal: list[Move]) -> list[str] | None:
        pairs = enumerate(zip(line, goal, strict=False))
        shared = next((n for n, (ours, its) in pairs if ours != its), min(len(line), len(goal)))
        moves = [UNDO] * (len(line) - shared) + goal[shared:]
        return list(map(str, moves)) if moves and shared >= fixed else None

    last_stock = _last_stock(line, draws=play.deal.rules.stock == "draw")
    return WaysBack(
        seq=play.seq,
        before_stock=None if last_stock is None else way_to(line[:last_stock]),
        best=way_to(best_line) if best.order < Score.of(game.position, 0).order else None,
    )


def _last_stock(line: list[Move], *, draws: bool) -> int | None:
    """Turning the stock over with no move after it changes nothing, so that does not count."""
    end = len(line)
    while draws and end and line[end - 1] is STOCK:
        end -= 1
    return next((n for n in reversed(range(end)) if line[n] is STOCK), None)
