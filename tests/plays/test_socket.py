"""A practice play, over a real socket."""

import json

import pytest

from games.engine import Record
from games.runtime.live.consumer import BURST
from tests.support.services import free_port
from tests.support.vectors import moves_of, vector


@pytest.mark.parametrize("game", ["milligan-harp", "endless-harp", "endless-harp-open"])
@pytest.mark.both_backends
def test_a_whole_game_in_one_burst(guest, game):
    player = guest()
    socket = player.practise(game)
    expect, moves = vector(game)["expect"], moves_of(game)
    assert socket.heard[0]["view"] == expect["first_view"]

    final = socket.play(moves)
    assert (final["status"], final["ended"], final["view"]) == ("won", True, expect["view"])
    assert "lost" not in [frame.get("status") for frame in socket.drain()]
    record = player.get(f"/plays/{socket.play_id}/record")
    assert record["moves"] == moves
    assert record["times_ms"] == sorted(record["times_ms"])
    assert Record.from_json(record).replay().status() == "won"

    socket.move(len(moves) + 1, "u")
    assert socket.until("error")["code"] == "not_running"
    socket.move(len(moves), moves[-1])
    assert socket.next() == final


def move(seq, text):
    return json.dumps({"type": "move", "seq": seq, "move": text})


@pytest.mark.parametrize(
    ("frame", "code", "seq"),
    [
        ("not json", "malformed", None),
        ("[]", "malformed", None),
        ("{}", "malformed", None),
        ('{"type": "shuffle"}', "malformed", None),
        ('{"type": "move", "seq": 2}', "malformed", 2),
        ('{"type": "move", "x": ' + "[" * 100_000, "malformed", None),
        (b"\x00\x01", "malformed", None),
        (move("2", "s"), "malformed", None),
        (move(True, "s"), "malformed", None),
        (move(0, "s"), "malformed", 0),
        (move(2, 5), "malformed", 2),
        (move(2, "3-5x1"), "malformed", 2),
        (move(2, "\ud800"), "malformed", None),
        (move(2, "s" * 200_000), "malformed", 2),
        (move(2, "1-2"), "illegal_move", 2),
        (move(1, "s"), "out_of_sequence", 1),
        (move(3, "s"), "out_of_sequence", 3),
        (move(10**30, "s"), "out_of_sequence", 10**30),
    ],
    ids=lambda value: ascii(value)[:44],
)
@pytest.mark.both_backends
def test_a_bad_frame_is_refused_and_changes_nothing(guest, frame, code, seq):
    player = guest()
    socket = player.practise()
    socket.play(["4-1"])
    socket.connection.send(frame)
    error = socket.next()
    assert (error["type"], error["code"], error["seq"]) == ("error", code, seq)
    assert 0 < len(error["message"]) < 200
    socket.play(["s"], first_seq=2)
    assert player.get(f"/plays/{socket.play_id}/record")["moves"] == ["4-1", "s"]


def test_a_burst_is_kept_up_to_its_first_illegal_move(guest):
    socket = guest().practise()
    for seq, text in enumerate(["4-1", "s", "1-2", "s"], 1):
        socket.move(seq, text)
    socket.until("state", seq=2)
    refusals = [socket.next(), socket.next()]
    assert [(e["code"], e["seq"]) for e in refusals] == [
        ("illegal_move", 3),
        ("out_of_sequence", 4),
    ]
    assert "Piles" in refusals[0]["message"]


def test_a_repeated_move_is_applied_once(guest):
    socket = guest().practise()
    for seq in (1, 1, 2, 1):
        socket.move(seq, "s")
    assert socket.play(["u"], first_seq=3)["view"]["stock"] == 60


def test_unknown_fields_are_ignored(guest):
    socket = guest().practise()
    socket.send(type="move", seq=1, move="s", time_ms=-5, home=104)
    assert socket.until("state", seq=1)["best"]["home"] == 0


@pytest.mark.both_backends
def test_two_sockets_share_one_board(guest):
    player = guest()
    first = player.practise()
    second = player.socket(f"/plays/{first.play_id}")
    assert first.play(["4-1"]) == second.until("state", seq=1)
    assert second.play(["s"], first_seq=2) == first.until("state", seq=2)


def test_two_processes_settle_a_play_by_the_database(guest, visitor, start_server):
    here = start_server(REDIS_URL=f"redis://127.0.0.1:{free_port()}")  # It is away.
    there = start_server(beside=here)
    player, same_player = guest(on=here), visitor(there)
    same_player.headers = player.headers
    first = player.practise()
    second = same_player.socket(f"/plays/{first.play_id}")
    second.until("state", seq=0)

    first.play(["4-1"])
    second.move(1, "s")
    assert second.until("error")["code"] == "out_of_sequence"
    second.play(["s"], first_seq=2)
    first.play(["7-4"], first_seq=3)
    assert player.get(f"/plays/{first.play_id}/record")["moves"] == ["4-1", "s", "7-4"]


def test_a_lost_practice_play_stays_open_for_undo(guest):
    socket = guest().practise(seed="vector-end-0")
    moves = moves_of(seed="vector-end-0")
    lost = socket.play(moves)
    assert (lost["status"], lost["ended"]) == ("lost", False)
    socket.send(type="outlook")
    assert socket.until("outlook") == {"type": "outlook", "seq": len(moves), "circling": True}
    assert socket.play(["u"], first_seq=len(moves) + 1)["status"] == "playing"


def test_resigning_follows_the_moves_before_it(guest):
    socket = guest().practise()
    socket.move(1, "s")
    socket.send(type="resign")
    assert socket.until("state", ended=True)["seq"] == 1
    socket.send(type="resign")
    assert socket.until("error")["code"] == "not_running"


@pytest.mark.both_backends
def test_a_flood_is_refused_but_the_socket_stays_open(guest):
    socket = guest().practise()
    for _ in range(BURST // 50 * 2):
        socket.send(type="outlook")
    assert socket.until("error")["code"] == "rate_limited"
    socket.move(1, "s")
    socket.move(2, "s")
    while (frame := socket.next()).get("seq") != 2:
        assert frame["type"] in ("error", "outlook", "state")


@pytest.mark.both_backends
def test_a_move_that_cannot_be_stored_is_not_acknowledged(guest, server):
    player = guest()
    socket = player.practise()
    with server.full_disk():
        socket.move(1, "s")
        assert socket.close_code() == 4503
    assert [frame["seq"] for frame in socket.heard] == [0]

    again = player.socket(f"/plays/{socket.play_id}")
    assert again.next()["seq"] == 0
    assert again.play(["s"])["view"]["stock"] == 60


@pytest.mark.both_backends
def test_anyone_with_the_id_can_watch_but_not_move(guest, visitor):
    socket = guest().practise()
    watcher = visitor().socket(f"/plays/{socket.play_id}/watch")
    watcher.until("state", seq=0)
    watcher.move(1, "s")
    assert watcher.until("error")["code"] == "malformed"
    assert socket.play(["4-1"]) == watcher.until("state", seq=1)


@pytest.mark.both_backends
def test_a_refused_socket_is_told_why(guest):
    socket = guest().socket("/races/nothing")
    assert socket.close_code() == 4404
    assert socket.connection.close_reason == "There is no such socket."
