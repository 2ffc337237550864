"""A play as a result on a leaderboard, in the same order as a race would rank it."""

from games.core.leaderboards.posting import Result
from games.core.plays.models import Play
from games.core.plays.scores import Score
from games.engine.cards import BOTH_DECKS

ALL_CARDS = len(BOTH_DECKS)
PLAY_FIGURES = ("home", "down", "moves", "time_ms", "play")

_BANDS_A_CARD = 1000
_BAND_OF_WINS_MS = 10_000


def result_of(play: Play) -> Result:
    return result_from(
        play.id, play.best, play.seq, playing=not play.end_reason, clean=play.is_clean
    )


def result_from(
    play_id: str, best: Score, moves: int, *, playing: bool, clean: bool = False
) -> Result:
    """The key packs `Score.order` into one number. The play must last less than a day."""
    by_home, down, time_ms = best.order
    missing = ALL_CARDS + by_home
    # Wins differ only in time, so their bands are by time.
    band = missing * _BANDS_A_CARD + (down if missing else time_ms // _BAND_OF_WINS_MS)
    key = (missing * 100 + down) * 10**8 + time_ms
    return Result(band, key, {**best.figures(play_id, moves), "playing": playing, "clean": clean})


def home_in(band: int) -> int:
    """How many cards the plays in a band brought home."""
    return ALL_CARDS - band // _BANDS_A_CARD
