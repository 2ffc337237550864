"""The points of a spectator's chart. Each move is replayed once, however many spectators ask."""

from games.core.plays.models import Play
from games.core.plays.reading import plays_in, read_log
from games.core.spectating.frames import History


class _Course:
    def __init__(self, play: Play) -> None:
        self._game, self._seq = play.deal.first_game(), 0
        self._points = [(0, self._game.position.home, self._game.position.down)]
        self._frame = ""

    def frame(self, play: Play) -> str:
        log = read_log(play, after=self._seq)
        for move, time_ms in log:
            self._game, self._seq = self._game.play(move), self._seq + 1
            position = self._game.position
            if (counts := (position.home, position.down)) != self._points[-1][1:]:
                self._points.append((time_ms, *counts))
        if log or not self._frame:
            self._frame = History(play.id, self._points).encode()
        return self._frame


class Histories:
    def __init__(self, room: str) -> None:
        self._room = room
        self._courses: dict[str, _Course] = {}

    def read(self) -> dict[str, str]:
        begun = [play for play in plays_in(self._room) if play.started_at]
        self._courses = {play.id: self._courses.get(play.id) or _Course(play) for play in begun}
        return {play.id: self._courses[play.id].frame(play) for play in begun}
