"""Games that were played with no network, and are sent later."""

import pytest
from django.utils import timezone

from games.core.plays.models import Play
from games.core.plays.reading import find_play, read_log_text
from games.features.profiles.statistics import summaries
from tests.support.vectors import moves_of, sprint

GAME, KEY, WIN = "milligan-harp", "a-random-name-of-my-own", moves_of()

pytestmark = pytest.mark.usefixtures("in_process")


def send(player, moves, key=KEY, **more):
    body = {"id": key, "game": GAME, "seed": "vector-0", "moves": moves, **more}
    return player.request("POST", "/offline-plays", **body)


def log_of(answer):
    return [move for move, _ in read_log_text(find_play(answer.json()["id"]))]


@pytest.mark.both_databases
def test_each_move_is_stored_once_however_often_and_in_whatever_order_it_is_sent(guest):
    ann = guest()
    answers = [send(ann, WIN[:count]) for count in (20, 20, 5, 60, 20, len(WIN), 60, len(WIN))]
    assert len({answer.json()["id"] for answer in answers}) == Play.objects.count() == 1
    assert log_of(answers[0]) == WIN
    [listed] = ann.get("/me/plays")["plays"]
    assert (listed["end_reason"], listed["offline"], listed["assisted"]) == ("won", True, False)


def test_it_goes_on_from_an_online_play_which_keeps_its_time_unless_moves_are_added(guest):
    (socket := (ann := guest()).practise()).play(WIN[:9])
    assert send(ann, WIN[:9], socket.play_id).json()["id"] == socket.play_id
    assert not find_play(socket.play_id).offline
    assert log_of(send(ann, [*WIN[:12], "u"], socket.play_id)) == [*WIN[:12], "u"]
    assert find_play(socket.play_id).offline
    send(ann, [*WIN[:12], "u"], socket.play_id, stopped=True)
    assert find_play(socket.play_id).end_reason == "resigned"


def test_a_game_that_went_another_way_elsewhere_becomes_a_play_of_its_own(guest):
    ann = guest()
    first = send(ann, WIN[:9], stopped=True)
    longer, other = send(ann, WIN[:12]), send(ann, ["s"])
    assert [log_of(each) for each in (first, longer, other)] == [WIN[:9], WIN[:12], ["s"]]
    assert send(ann, ["s"]).json() == other.json()


def test_an_illegal_move_is_named_and_nothing_is_stored(guest):
    ann = guest()
    refusal = send(ann, [*WIN[:9], "1-1"])
    assert (refusal.status_code, refusal.json()["move"]) == (422, 10)
    assert not Play.objects.exists()
    first = send(ann, WIN[:5])
    assert send(ann, [*WIN[:9], "1-1"]).json()["move"] == 10
    assert log_of(first) == WIN[:5]


def test_it_cannot_add_to_a_contest_or_to_another_players_game_or_take_a_rooms_name(guest):
    ann, bob = guest(), guest()
    race = ann.post("/races", game=GAME, seed="vector-0")
    taken = [race["id"], race["racers"][0]["play"], bob.practise().play_id]
    assert not {send(ann, WIN[:3], key).json()["id"] for key in taken} & set(taken)
    assert not Play.objects.filter(pk__in=taken, seq__gt=0).exists()


def test_its_time_sets_no_record_but_its_win_counts(guest, clock):
    ann = guest()
    offline = send(ann, WIN, times_ms=[1] * len(WIN)).json()["id"]
    assert ann.get(f"/plays/{offline}/recap")["personal_best"]["kind"] == "first_win"
    clock(seconds=1)
    again = send(ann, WIN, KEY * 2, times_ms=[0] * len(WIN)).json()["id"]
    assert ann.get(f"/plays/{again}/recap")["personal_best"] is None
    [summary] = summaries(find_play(offline).player, timezone.now().date())
    assert (summary.unaided.wins, summary.unaided.time_ms) == (2, None)
    assert (summary.progress.form.percent_finished, summary.progress.form.median_ms) == (100, None)


def test_only_a_practice_sprints_own_opening_makes_an_unaided_win(guest):
    ann, record = guest(), sprint().to_json()
    known = send(ann, record["moves"], seed=record["seed"], opening=record["opening"]).json()
    assert (known["grade"], known["assisted"]) == ("gentle", False)
    assert send(ann, WIN, KEY * 2, opening=len(WIN) - 1).json()["assisted"]
