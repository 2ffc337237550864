import pytest

from games.engine import IllegalMove, parse_move
from games.solver.lines import NotAWin, shortened_win
from tests.solver.endgames import MILLIGAN, OPEN, endgame

THREE_KINGS = endgame(MILLIGAN, "KS QH", "KC", "KH", "")


def shorten(game, text, **options):
    line = [parse_move(move) for move in text.split()]
    return " ".join(map(str, shortened_win(game.rules, game.seed, game.position, line, **options)))


@pytest.mark.parametrize(
    "line",
    [
        "1-f 1-f 2-f 3-f",
        "1-2 2-f 1-f 2-f 3-f",
        "1-2 2-1 1-f 1-f 2-f 3-f",
        "1-2 2-4 4-1 1-4x2 4-f 4-f 2-f 3-f",
    ],
)
def test_detours_are_cut(line):
    assert shorten(THREE_KINGS, line) == "1-f 1-f 2-f 3-f"


def test_a_move_that_frees_a_card_is_kept():
    assert shorten(endgame(MILLIGAN, "QS | KS", ""), "1-2 1-f 2-f") == "1-2 1-f 2-f"


def test_a_card_from_the_waste_goes_straight_home():
    game = endgame(OPEN, "KS", stock="KH QH")
    assert shorten(game, "s w-1 1-f w-f 1-f") == "s w-f w-f 1-f"


def test_a_line_is_still_returned_when_time_is_up():
    line = "1-2 2-f 1-f 2-f 3-f"
    assert shorten(THREE_KINGS, line, is_late=lambda: True) == line


def test_a_line_that_does_not_win_is_never_returned():
    with pytest.raises(NotAWin):
        shorten(THREE_KINGS, "1-f 1-f 2-f")
    with pytest.raises(IllegalMove):
        shorten(THREE_KINGS, "3-f 1-f 1-f 2-f")
