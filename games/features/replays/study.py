"""Making a review in a worker process: its chances, its turning points, and then its verdict."""

from collections.abc import Callable
from functools import partial
from typing import Any

from games.chunks import in_chunks
from games.core.plays.courses import Moment, Start
from games.engine import Record, parse_move
from games.features.replays.models import Review
from games.features.replays.timelines import start_of
from games.runtime.live import workers
from games.solver.chances import chances, charted_moves
from games.solver.pace import usual_ms
from games.solver.par import par_run
from games.solver.rewind import positions_along
from games.solver.sprinting import is_onto_a_pile
from games.solver.turning_points import TurningPoint, turning_points
from games.solver.verdicts import VerdictSearch

POINTS_AT_ONCE = 5
_CHART_SHARE, _TURNING_POINTS_SHARE = 0.2, 0.3
"""Of the progress bar. The verdict has the rest."""


class Study:
    """It stores what it has found as it goes, so that a page can show it."""

    def __init__(self, review: Review, is_wanted: Callable[[], bool]) -> None:
        record = Record.from_json(review.record)
        self._review = review
        self._ask = partial(workers.reviewing.ask, is_wanted=is_wanted)
        self._start, self._line = record.start(), record.moves[record.opening :]
        self._found: dict[str, Any] = {"chances": []}
        self._sprint = start_of(record) if record.opening else None

    def conclude(self) -> dict[str, Any]:
        if self._sprint:
            self._found["par"] = self._par(self._sprint)
        self._chart()
        question = partial(turning_points, self._start, self._line, self._found["chances"])
        self._found["turning_points"] = list(map(_stored, self._ask(question)))
        verdict = self._review.finding or self._verdict()
        return {**{key: verdict[key] for key in ("verdict", "depth", "win")}, **self._found}

    def _par(self, start: Start) -> list[dict[str, int]]:
        """Par's progress, time and moves onto piles, each time that it got further."""
        run = self._ask(partial(par_run, self._start))
        moment, spent, gains = Moment.first(self._start, start), 0, list[dict[str, int]]()
        for made in run.line if run else ():
            moment = moment.after(made.move, moment.latest.time_ms + usual_ms(made))
            spent += is_onto_a_pile(made.move)
            if not gains or moment.progress > gains[-1]["progress"]:
                time_ms = moment.latest.time_ms
                gains.append({"progress": moment.progress, "time_ms": time_ms, "moves": spent})
        return gains

    def _chart(self) -> None:
        every, charted = positions_along(self._start, self._line), charted_moves(len(self._line))
        curve = self._found["chances"]
        for some in in_chunks(charted, POINTS_AT_ONCE):
            positions = [every[depth] for depth in some]
            shares = self._ask(partial(chances, self._start.rules, self._start.seed, positions))
            curve += zip(some, shares, strict=True)
            share = _CHART_SHARE * len(curve) / len(charted)
            self._report({"share": share, "winnable": None, "looking_at": some[-1]})

    def _verdict(self) -> dict[str, Any]:
        def report(progress: dict[str, Any]) -> None:
            done = _CHART_SHARE + _TURNING_POINTS_SHARE
            self._report({**progress, "share": done + (1 - done) * progress["share"]})

        known_win = list(map(parse_move, self._review.known_win.split()))
        return VerdictSearch(self._start, self._line, known_win, self._ask, report).conclude()

    def _report(self, progress: dict[str, Any]) -> None:
        progress = {**progress, "share": round(progress["share"], 3), **self._found}
        Review.objects.filter(pk=self._review.pk).update(progress=progress)


def _stored(point: TurningPoint) -> dict[str, Any]:
    return {
        "depth": point.depth,
        "kind": point.kind,
        "better": point.better and str(point.better),
        "as_played": point.as_played and point.as_played._asdict(),
        "if_better": point.if_better and point.if_better._asdict(),
    }
