from datetime import datetime

from games.runtime.live.frames import Frame


class Entry(Frame, frozen=True, tag="entry"):
    """One reader's own part in a tournament. Its size does not depend on the field's."""

    version: int
    entrants: int
    field: int
    """How many have moved in the latest round."""
    playing: int
    idle_at: datetime | None
    """Set shortly before the round would end because nobody is moving."""
    cut: int | None = None
    """How many go on from the present or next round, if any are knocked out after it."""
    state: str | None = None
    play: str | None = None
    """Their play in the round that is being played, or in the next once that is prepared."""
    round: int | None = None
    """The number of that play's round."""
    round_place: int | None = None
    round_points: int = 0
    place: int | None = None
    points: int = 0
    through: bool | None = None
    """During a round with a cut: whether they would go on, as things stand."""
    scored_play: str | None = None
    """Their play in the latest round, once that has finished."""
