"""Noticing a play that is too fast for a person."""

from games.core.plays.models import Play
from games.core.plays.reading import read_log
from games.engine import Move
from games.solver.sprinting import is_onto_a_pile

STRETCH = 40
FASTEST_STRETCH_MS = 12_000


def is_too_fast(log: list[tuple[Move, int]]) -> bool:
    """Only moves onto piles count. The page sends undos and moves home in bursts of its own."""
    times = [ms for move, ms in log if is_onto_a_pile(move)]
    stretches = zip(times, times[STRETCH - 1 :], strict=False)
    return any(last - first < FASTEST_STRETCH_MS for first, last in stretches)


def flag_if_too_fast(play: Play) -> None:
    """This reads the whole log, so call it outside any transaction."""
    if is_too_fast(read_log(play)):
        Play.objects.filter(pk=play.pk).update(flagged=True)
