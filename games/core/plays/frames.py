"""The frames of a play's sockets."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from games.core.plays.courses import Prospect
from games.core.plays.scores import Score
from games.engine import View
from games.engine.verdicts import Status
from games.runtime.live.frames import Frame


class MoveFrame(Frame, frozen=True, tag="move"):
    seq: Annotated[int, Meta(ge=1)]
    move: str


class Resign(Frame, frozen=True, tag="resign"):
    pass


class AskOutlook(Frame, frozen=True, tag="outlook"):
    pass


class Outlook(Frame, frozen=True, tag="outlook"):
    seq: int
    circling: bool


class State(Frame, frozen=True, tag="state"):
    play: str
    seq: int
    status: Status
    ended: bool
    view: View
    home: int
    down: int
    time_ms: int
    undoable: int
    best: Score
    started_at: datetime | None
    deadline: datetime | None
    end_reason: str | None
    start_home: int = 0
    progress: int = 0
    prospect: Prospect | None = None
    moves_left: int | None = None


class Progress(Frame, frozen=True, tag="progress"):
    play: str
    seq: int
    home: int
    down: int
    best: Score
    time_ms: int = 0
    progress: int = 0
    prospect: Prospect | None = None
    moves_left: int | None = None
