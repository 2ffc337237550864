"""A play as a result on a leaderboard, in the order in which a race would rank it."""

from games.core.leaderboards.posting import Result
from games.core.plays.models import Play
from games.core.plays.scores import Score
from games.engine.cards import BOTH_DECKS

ALL_CARDS = len(BOTH_DECKS)
PLAY_FIGURES = ("home", "down", "moves", "time_ms", "play")

_BANDS_A_CARD = 1000
_MORE_THAN_ANY_DOWN = 50
_BAND_OF_WINS_MS = 10_000


def result_of(play: Play, *, first_sight_first: bool = False) -> Result:
    return result_from(
        *(play.id, play.best, play.seq),
        playing=not play.end_reason,
        first_sight=play.is_first_sight,
        first_sight_first=first_sight_first,
    )


def result_from(
    play_id: str,
    best: Score,
    moves: int,
    *,
    playing: bool,
    first_sight: bool,
    first_sight_first: bool,
) -> Result:
    """The key packs `Score.order` into one number. The play must last no more than an hour.

    With `first_sight_first`, a peek ranks below all others with as many cards home.
    """
    by_home, down, time_ms = best.order
    missing, is_lowered = ALL_CARDS + by_home, first_sight_first and not first_sight
    # Wins differ only in time, so their bands are by time.
    band = down if missing else time_ms // _BAND_OF_WINS_MS
    band += missing * _BANDS_A_CARD + is_lowered * _BANDS_A_CARD // 2
    key = (missing * 100 + is_lowered * _MORE_THAN_ANY_DOWN + down) * 10**8 + time_ms
    marks = {"playing": playing, "clean": first_sight and not playing}
    return Result(band, key, {**best.figures(play_id, moves), **marks})


def home_in(band: int) -> int:
    """How many cards the plays in a band brought home."""
    return ALL_CARDS - band // _BANDS_A_CARD
