import pickle

import pytest

from games.engine import Game
from games.solver import certify, play_out
from games.solver.grading import PANEL_SIZE, PANELS, grade
from tests.solver.endgames import MILLIGAN

pytestmark = pytest.mark.slow


def test_stopping_the_panel_early_changes_neither_the_grade_nor_whether_it_won():
    panel, gradings = PANELS[MILLIGAN.key], []
    for seed in map("test-{}".format, (2, 3)):
        members = range(1, PANEL_SIZE + 1)
        wins = sum(play_out(MILLIGAN, seed, panel.strength, member).won for member in members)
        gradings.append(grading := grade(MILLIGAN, seed))
        assert (grading.grade, grading.wins > 0) == (panel.grade(wins), wins > 0)
    assert any(grading.panel < PANEL_SIZE for grading in gradings)


@pytest.mark.parametrize(("seed", "fair"), [("test-3", True), ("test-2", False)])
def test_a_certificate_holds_a_win(seed, fair):
    certificate = pickle.loads(pickle.dumps(certify(MILLIGAN, seed, seconds=600)))
    assert (certificate.wins > 0) == fair
    assert Game.deal(MILLIGAN, seed).play_all(certificate.line).status() == "won"


def test_without_time_to_search_only_a_fair_win_is_certified():
    assert certify(MILLIGAN, "test-3", seconds=0)
    assert certify(MILLIGAN, "test-2", seconds=0) is None
