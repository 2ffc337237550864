"""The points of a spectator's chart. Each move is replayed once, however many spectators ask."""

from games.core.plays.courses import Moment
from games.core.plays.models import Play
from games.core.plays.reading import plays_in, read_log
from games.core.spectating.frames import History


def _point(moment: Moment) -> tuple[int, int, int, int]:
    return moment.latest.time_ms, moment.latest.home, moment.latest.down, moment.progress


class _Course:
    def __init__(self, play: Play) -> None:
        self._moment, self._seq = Moment.first_of(play.deal), 0
        self.points = [_point(self._moment)]
        self._frame = ""

    def frame(self, play: Play) -> str:
        log = read_log(play, after=self._seq)
        for move, time_ms in log:
            self._moment, self._seq = self._moment.after(move, time_ms), self._seq + 1
            if (point := _point(self._moment))[1:] != self.points[-1][1:]:
                self.points.append(point)
        if log or not self._frame:
            counts, progress = [p[:3] for p in self.points], [p[3] for p in self.points]
            self._frame = History(play.id, counts, progress).encode()
        return self._frame


class Histories:
    def __init__(self, room: str) -> None:
        self._room = room
        self._courses: dict[str, _Course] = {}

    def points(self) -> dict[str, list[tuple[int, int, int, int]]]:
        """By play: the time, the cards home and face down, and the progress, at each change."""
        return {play_id: self._courses[play_id].points for play_id in self.read()}

    def read(self) -> dict[str, str]:
        begun = [play for play in plays_in(self._room) if play.started_at]
        self._courses = {play.id: self._courses.get(play.id) or _Course(play) for play in begun}
        return {play.id: self._courses[play.id].frame(play) for play in begun}
