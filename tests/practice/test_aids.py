from functools import partial

import pytest

from games.contests.practice.aids import SEARCHES
from games.engine import GAMES, Game, commitment, parse_move
from tests.support.client import begin_race
from tests.support.services import wait_until
from tests.support.vectors import moves_of

AIDS = ["hint", "solution", "rewind"]
OPEN = "endless-harp-open"


def test_a_hint_is_legal_and_marks_every_later_play_of_the_deal(guest):
    player = guest()
    socket = player.practise()
    path = f"/plays/{socket.play_id}"
    assert not player.get(f"{path}/record")["assisted"]
    hint = player.post(f"{path}/hint")
    assert hint["seq"] == 0
    socket.play([hint["move"]])
    assert player.get(f"{path}/record")["assisted"]
    assert player.post("/plays", game="milligan-harp", seed="vector-0")["assisted"]
    assert not player.post("/plays", game="milligan-harp", seed="vector-1")["assisted"]


def test_a_solution_wins_from_where_the_player_stands(guest):
    player = guest()
    socket = player.practise(OPEN)
    socket.play([*moves_of(OPEN)[:250], "u"])
    answer = player.post(f"/plays/{socket.play_id}/solution")
    assert (answer["seq"], answer["verdict"]) == (251, "winnable")
    assert socket.play(answer["line"], first_seq=252)["status"] == "won"
    assert player.request("POST", f"/plays/{socket.play_id}/hint").status_code == 409


def test_a_lost_position_has_no_hint_and_is_proven_lost(guest):
    player = guest()
    socket = player.practise(seed="vector-end-0")
    socket.play(moves_of(seed="vector-end-0"))
    assert player.post(f"/plays/{socket.play_id}/hint")["move"] is None
    assert player.post(f"/plays/{socket.play_id}/solution")["verdict"] == "lost"


def test_the_way_back_leads_to_a_win(guest):
    player = guest()
    socket = player.practise()
    # This late in the game, the search needs a twentieth of the CPU time that it is allowed.
    socket.play([*moves_of()[:64], "s", "s"])
    answer = player.post(f"/plays/{socket.play_id}/rewind")
    assert 0 < answer["undos"] <= 9
    moves = ["u"] * answer["undos"] + answer["line"]
    assert socket.play(moves, first_seq=67)["status"] == "won"


@pytest.mark.parametrize("aid", AIDS)
def test_aids_are_refused_in_a_race_and_in_another_players_practice(guest, aid):
    ann = guest()
    _, anns, _ = begin_race(ann, guest())
    refusals = [
        ann.request("POST", f"/plays/{play}/{aid}")
        for play in (anns.play_id, guest().practise().play_id)
    ]
    assert [(answer.status_code, answer.json()["code"]) for answer in refusals] == [
        (403, "practice_only"),
        (403, "not_yours"),
    ]


def test_searches_are_limited_for_each_player(guest):
    def ask(player, times):
        socket = player.practise(seed="vector-end-0")
        socket.play(moves_of(seed="vector-end-0"))
        path = f"/plays/{socket.play_id}/solution"
        return [player.request("POST", path).status_code for _ in range(times)]

    # Enough to pass the limit even if a new minute begins halfway.
    answers = ask(guest(), 2 * SEARCHES.count + 1)
    assert answers[: SEARCHES.count] == [200] * SEARCHES.count
    assert 429 in answers
    assert ask(guest(), 1) == [200]


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_practice_offers_winnable_deals_by_grade(guest, grade):
    player = guest()
    play = player.post("/plays", game=OPEN, difficulty=grade)
    assert play["grade"] == grade
    page = player.http.get(f"/play/{OPEN}?difficulty={grade}", follow_redirects=True)
    assert f"Winnable, {grade}" in page.text
    assert player.post("/plays", game=OPEN)["grade"] is None


def test_a_pooled_deal_is_proven_and_of_the_grade_asked_for(guest, server):
    host = guest()
    ask = partial(host.request, "POST", "/races", game=OPEN, difficulty="easy")
    # On a slow machine the search can outlast one request, which is then told to ask again.
    race = wait_until(lambda: (answer := ask()).is_success and answer.json(), 170)
    assert (race["difficulty"], race["grade"], race["seed"]) == ("easy", None, None)
    host.call("DELETE", f"/races/{race['id']}/seats/{host.player['id']}")
    pooled = server.sql("SELECT seed, grade, winning_line FROM plays_pooleddeal")
    [(seed, grade, line)] = [row for row in pooled if commitment(row[0]) == race["commitment"]]
    game = Game.deal(GAMES[OPEN], seed).play_all(map(parse_move, line.split()))
    assert (grade, game.status()) == ("easy", "won")
