"""The frames that only a spectator's socket has."""

from games.runtime.live.frames import Frame


class AskHistory(Frame, frozen=True, tag="history"):
    pass


class History(Frame, frozen=True, tag="history"):
    play: str
    points: list[tuple[int, int, int]]
    """The time, the cards home and the cards face down, at the deal and at each change."""
    progress: list[int]
    """The play's progress at each of those points."""


class Audience(Frame, frozen=True, tag="audience"):
    watching: int
