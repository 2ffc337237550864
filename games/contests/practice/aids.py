"""The solver's help with a practice play."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from django.utils.translation import gettext

from games import solver
from games.contests.practice.schemas import HintOut, RewindOut, SolutionOut
from games.contests.practice.services import own_practice
from games.core.plays.models import Play
from games.core.plays.reading import replay_log
from games.core.plays.snapshots import Snapshot
from games.engine import Position
from games.players.models import Player
from games.runtime.live import workers
from games.runtime.live.limits import Limit
from games.runtime.live.threads import heavy_turn
from games.solver.reasons import reason_for

HINTS = Limit("hints", 120)
SEARCHES = Limit("searches", 6)
SOLVE_SECONDS = 4
REWIND_SECONDS = 6
# Searches are timed in CPU seconds, as a low-priority worker gets little time on a busy site.
_CLOCK = time.process_time

_Answer = TypeVar("_Answer")


def hint(play_id: str, player: Player) -> HintOut:
    play, start = _admit(play_id, player, HINTS)
    game = play.game
    question = partial(solver.hint, game.rules, game.seed, game.line(), start=start)
    move = _ask(play, workers.quick, question)
    reason = gettext(reason_for(game, move).value)
    return HintOut(seq=play.seq, move=str(move) if move else None, reason=reason)


def solution(play_id: str, player: Player) -> SolutionOut:
    play, _ = _admit(play_id, player, SEARCHES)
    game = play.game
    search = partial(
        solver.solve, game.rules, game.seed, game.position, seconds=SOLVE_SECONDS, clock=_CLOCK
    )
    found = _ask(play, workers.deep, search)
    return SolutionOut(seq=play.seq, verdict=found.verdict, line=list(map(str, found.line)))


def rewind(play_id: str, player: Player) -> RewindOut:
    play, start = _admit(play_id, player, SEARCHES)
    game = play.game
    search = partial(
        solver.last_winnable,
        game.rules,
        game.seed,
        game.line(),
        seconds=REWIND_SECONDS,
        clock=_CLOCK,
        start=start,
    )
    if found := _ask(play, workers.deep, search):
        undos = game.depth - found.depth
        return RewindOut(seq=play.seq, undos=undos, line=list(map(str, found.line)))
    return RewindOut(seq=play.seq, undos=None, line=[])


def _admit(play_id: str, player: Player, limit: Limit) -> tuple[Snapshot, Position | None]:
    """Return the play and, if it is a sprint, its first position."""
    play = own_practice(play_id, player)
    limit.spend(player.id)
    with heavy_turn(play.seq):
        return replay_log(play), play.deal.start_position


def _ask(play: Snapshot, worker: workers.Worker, question: Callable[[], _Answer]) -> _Answer:
    answer = worker.ask(question)
    Play.objects.filter(pk=play.play_id, assisted=False).update(assisted=True)
    return answer
