from collections import Counter
from itertools import count

import pytest

from games.engine import Game
from games.solver import Solution, last_winnable, play_out, solve
from tests.solver.endgames import ENDLESS, MILLIGAN, OPEN

pytestmark = pytest.mark.slow

AMPLE = 3600


def ticking():
    """A clock that moves a second whenever it is read, so that no test depends on speed."""
    return count().__next__


def test_a_lost_game_is_taken_back_to_its_last_winnable_position():
    line = play_out(MILLIGAN, "test-17", "steady").line
    found = last_winnable(MILLIGAN, "test-17", line, seconds=AMPLE, clock=ticking())
    kept = Game.deal(MILLIGAN, "test-17").play_all(line[: found.depth])
    assert kept.play_all(found.line).status() == "won"
    assert found.next_verdict == "lost"
    after_mistake = kept.play(line[found.depth]).position
    assert solve(MILLIGAN, "test-17", after_mistake, seconds=AMPLE).verdict == "lost"


@pytest.mark.parametrize("depth", [0, 30])
def test_a_game_that_can_still_be_won_keeps_every_move(depth):
    line = solve(OPEN, "test-1", seconds=AMPLE).line[:depth]
    found = last_winnable(OPEN, "test-1", line, seconds=AMPLE)
    assert (found.depth, found.next_verdict) == (depth, None)
    assert Game.deal(OPEN, "test-1").play_all(line + found.line).status() == "won"


def test_nothing_is_found_in_no_time():
    assert last_winnable(ENDLESS, "test-1", [], seconds=0) is None


@pytest.mark.parametrize(
    ("verdicts", "expected"),
    [
        ("wwwwwlll", (4, "lost")),
        ("wwwuulll", (2, "undecided")),
        ("wlllllll", (0, "lost")),
        ("uuulllll", None),
        ("llllllll", None),
        ("wwwWwwll", (5, "lost")),
        ("WWWLLLLL", (2, "lost")),
    ],
)
def test_the_boundary_is_found_and_doubt_is_not_called_loss(verdicts, expected):
    """Each letter is the verdict at a depth. A capital is undecided the first time it is asked."""
    line = play_out(MILLIGAN, "test-1", "casual").line[:7]
    positions = [Game.deal(MILLIGAN, "test-1").play_all(line[:n]).position for n in range(8)]
    asked = Counter()

    def scripted(depth, position, seconds):
        letter = verdicts[positions.index(position)]
        asked[position] += 1
        letter = letter.lower() if asked[position] > 1 else letter
        return Solution({"w": "winnable", "l": "lost"}.get(letter, "undecided"))

    found = last_winnable(MILLIGAN, "test-1", line, seconds=200, clock=ticking(), probe=scripted)
    assert (found and (found.depth, found.next_verdict)) == expected
