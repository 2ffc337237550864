import pytest

from games.engine import GAMES, BadRecord, Record
from games.solver.pace import usual_seconds
from games.solver.sprints import LEAST_HIDDEN, first_sprint
from tests.support.vectors import sprint


@pytest.mark.parametrize("game", GAMES)
def test_a_practice_sprint_is_what_the_finder_makes_of_its_seed(game):
    known = sprint(game)
    assert first_sprint(GAMES[game], [known.seed]) == known
    start = known.start()
    assert start.position.down + len(start.position.stock) >= LEAST_HIDDEN
    assert (start.depth, start.position.waste) == (0, ())
    assert known.replay().status() == "won"
    assert 60 < usual_seconds(known.moves[known.opening :], "casual") < 200


def test_a_deal_that_a_casual_player_loses_has_no_sprint():
    assert first_sprint(GAMES["milligan-harp"], ["vector-end-0"]) is None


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
