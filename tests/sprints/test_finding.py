import pytest

from bench.solver import mashers
from games.engine import GAMES, BadRecord, Record
from games.solver import par
from games.solver.autoplay import safe_move
from games.solver.sprints import LEAST_HIDDEN, first_sprint
from tests.support.vectors import practice_sprint, sprint


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("number", "grade"), [(0, "gentle"), (70, "medium"), (140, "hard")])
def test_a_practice_sprint_is_what_the_finder_makes_of_its_seed(game, number, grade):
    known = practice_sprint(game, number)
    assert first_sprint(GAMES[game], grade, [known.record.seed]) == known
    start = known.record.start()
    assert start.position.down + len(start.position.stock) >= LEAST_HIDDEN
    assert (start.depth, start.position.waste) == (0, ())
    assert safe_move(start.rules, start.position, may_reveal=True) is None
    assert known.record.replay().status() == "won"
    assert par.time_ms(par.par_run(start)) == known.par_ms


@pytest.mark.parametrize("game", GAMES)
def test_gentle_sprints_have_short_piles_and_defeat_blind_tapping(game):
    gentle = [practice_sprint(game, number) for number in range(20)]
    starts = [(each.record.start(), each.allowance) for each in gentle]
    assert max(len(down + up) for start, _ in starts for down, up in start.position.tableau) <= 13
    assert sum(mashers.wins(start, mashers.Habit(1), allowance) for start, allowance in starts) <= 4


def test_a_deal_that_the_opening_player_loses_has_no_sprint():
    assert first_sprint(GAMES["milligan-harp"], "medium", ["vector-end-0"]) is None


@pytest.mark.parametrize("opening", [-1, 1.5, "3", True, [], 10**6])
def test_an_opening_that_is_not_a_count_of_its_moves_is_refused_by_name(opening):
    with pytest.raises(BadRecord, match="opening"):
        Record.from_json({**sprint().to_json(), "opening": opening})


def test_undo_cannot_be_in_the_opening_or_enter_it():
    document = sprint().to_json()
    moves, length = document["moves"], document["opening"]
    with pytest.raises(BadRecord, match="opening"):
        Record.from_json(
            {**document, "moves": [moves[0], "u", *moves], "opening": length + 2}
        ).replay()
    with pytest.raises(BadRecord) as refusal:
        Record.from_json({**document, "moves": [*moves[:length], "u"]}).replay()
    assert refusal.value.move == length + 1


def test_a_reader_that_knows_nothing_of_openings_finds_the_same_win():
    document = sprint().to_json()
    del document["opening"]
    assert Record.from_json(document).replay().position == sprint().replay().position
