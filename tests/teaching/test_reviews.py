import pytest

from games.engine import GAMES, STOCK, Record, parse_move
from games.features.replays import reviews, study
from games.features.replays.models import Review
from games.solver.chances import MOST_POINTS
from tests.support.inside import MILLIGAN, WIN, run_jobs


@pytest.fixture(autouse=True)
def reports(db, monkeypatch):
    """The worker's questions are answered here, and the review is looked at before each."""

    class Here:
        def ask(self, question, is_wanted):
            seen.append(reviews.report(Review.objects.get()))
            return question()

    seen = []
    monkeypatch.setattr(study.workers, "reviewing", Here())
    return seen


def reviewed(moves, known=WIN):
    record = Record(MILLIGAN, "vector-0", tuple(map(parse_move, moves)))
    asked = reviews.ask_for(record, " ".join(known))
    run_jobs()
    return reviews.report(reviews.follow(asked.id))


def test_a_win_has_its_verdict_at_once_and_its_chart_fills_in(reports):
    done = reviewed(WIN)
    assert reports[0].finding.verdict == done.finding.verdict == "won"
    sizes = [len(report.chances) for report in reports]
    assert sizes == sorted(sizes)
    assert len(set(sizes)) > 3
    assert (done.state, done.chances[0][0], done.chances[-1]) == ("done", 0, (len(WIN), 1))


def test_an_empty_game_has_one_point_and_no_blame():
    done = reviewed([])
    assert (len(done.chances), done.turning_points, done.finding.verdict) == (1, [], "winnable")


def test_a_review_from_before_there_were_chances_gains_them_when_it_is_asked_for():
    first = reviewed(WIN[:4])
    Review.objects.update(finding={"verdict": "undecided", "depth": 2, "win": []}, progress=None)
    stored = reviews.report(reviews.follow(first.id))
    assert (stored.state, stored.chances) == ("done", [])
    again = reviewed(WIN[:4])
    assert (again.chances, again.finding.verdict) == (first.chances, "undecided")


@pytest.mark.slow
def test_a_game_of_ten_thousand_moves_gets_a_review_of_the_usual_size():
    asked = reviews.ask_for(Record(GAMES["endless-harp-open"], "1", (STOCK,) * 10_000))
    run_jobs()
    done = reviews.report(reviews.follow(asked.id))
    assert (len(done.chances), done.finding.verdict) == (MOST_POINTS, "winnable")
    assert len(done.turning_points) <= 3
