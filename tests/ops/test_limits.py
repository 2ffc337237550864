"""Each limit gives a quick, clear refusal, and real use stays below it."""

import json
import socket
import time
from contextlib import suppress

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from games.core.plays.snapshots import MAX_MOVES
from games.players.socket_auth import SOCKETS_A_PLAYER
from games.runtime.live.limits import Limit, network_of
from games.runtime.live.outbox import Outbox
from games.runtime.live.sockets import SOCKETS_A_NETWORK, Sockets
from games.runtime.refusals import Refusal
from harpsite.serving.listening import MAX_MESSAGE_BYTES
from tests.support.client import PASSWORD
from tests.support.services import family, wait_until


def test_a_limit_counts_each_client_and_period_apart(monkeypatch):
    limit, now = Limit("tries", 2), [6000]
    monkeypatch.setattr("time.time", lambda: now[0])
    for who in ("a", "a", "b"):
        limit.spend(who)
    with pytest.raises(Refusal, match="Try again in 60 s"):
        limit.spend("a")
    now[0] += 60
    limit.spend("a")


def test_one_household_is_one_client():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:0:1::1")
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1") != network_of("192.0.2.2")


@pytest.mark.slow
def test_a_club_of_sixty_behind_one_address_fits(db, client):
    for number in range(60):
        client.cookies.clear()
        client.post("/api/v1/session", {}, "application/json")
        fields = {"username": f"club{number}", "password1": PASSWORD, "password2": PASSWORD}
        assert client.post("/accounts/signup/", fields).status_code == 302
        race = {"game": "milligan-harp", "seed": "1"}
        assert client.post("/api/v1/races", race, "application/json").status_code == 200


def test_a_network_may_make_only_so_many_guests(db, client, monkeypatch):
    monkeypatch.setattr("games.players.api.GUESTS", Limit("guests", 2, seconds=10**9))
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "192.0.2.1"]
    answers = [
        client.post("/api/v1/guests", {}, "application/json", REMOTE_ADDR=a) for a in addresses
    ]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 200]
    assert f"in {answers[2]['Retry-After']} s." in answers[2].json()["message"]


def test_a_network_has_only_so_many_sockets():
    sockets, held = Sockets(), [Outbox() for _ in range(SOCKETS_A_NETWORK)]
    for outbox in held:
        sockets.add(outbox, "one")
    with pytest.raises(Refusal, match="too many sockets"):
        sockets.add(Outbox(), "one")
    sockets.add(Outbox(), "another")
    sockets.discard(held[0])
    sockets.add(Outbox(), "one")


def test_a_player_has_only_so_many_sockets(guest):
    player = guest()
    play_id = player.practise().play_id
    for _ in range(SOCKETS_A_PLAYER - 1):
        player.open_play(play_id).until("state")
    assert player.open_play(play_id).close_code() == 4429


@pytest.mark.both_backends
def test_a_burst_of_300_passes_and_a_play_ends_at_its_last_move(server, guest):
    player = guest()
    socket = player.practise()
    assert socket.play(["s", "u"] * 150)["seq"] == 300
    socket.close()
    server.sql(
        "WITH RECURSIVE n(seq) AS (SELECT 301 UNION ALL SELECT seq + 1 FROM n WHERE seq < ?)"
        " INSERT INTO plays_loggedmove (play_id, seq, text, time_ms)"
        " SELECT ?, seq, CASE WHEN seq / 2 * 2 = seq THEN 'u' ELSE 's' END, 0 FROM n",
        *(MAX_MOVES - 1, socket.play_id),
    )
    server.sql("UPDATE plays_play SET seq = ? WHERE id = ?", MAX_MOVES - 1, socket.play_id)
    assert player.open_play(socket.play_id).play(["u"], MAX_MOVES)["end_reason"] == "move_limit"


def deaf_socket(server, path, headers=None, room=1024):
    """A WebSocket that is never read, and has little room for what it is sent."""
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, room)
    raw.settimeout(60)
    raw.connect(("127.0.0.1", server.port))
    more = "".join(f"{name}: {value}\r\n" for name, value in (headers or {}).items())
    raw.sendall(
        f"GET /ws/v1{path} HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
        f"Sec-WebSocket-Version: 13\r\n{more}\r\n".encode()
    )
    assert b" 101 " in raw.recv(20)
    return raw


def megabytes(server):
    with suppress(psutil.NoSuchProcess):
        return sum(process.memory_info().rss for process in family(server.process)) / 1e6


@pytest.mark.parametrize("size", [20, 900_000])
@pytest.mark.both_backends
def test_a_client_that_floods_and_never_reads_is_dropped(server, guest, size):
    playing = guest().practise()
    frame = Frame(Opcode.TEXT, json.dumps({"type": "x" * size}).encode()).serialize(mask=True)
    before = megabytes(server)
    raw = deaf_socket(server, f"/plays/{playing.play_id}/watch")
    with raw, pytest.raises(ConnectionError):  # noqa: PT012
        for _ in range(300):
            raw.sendall(frame * max(1, 20_000 // len(frame)))
            time.sleep(0.1)
    assert megabytes(server) - before < 60
    assert playing.play(["s"])["seq"] == 1


@pytest.mark.both_backends
def test_pongs_do_not_pile_up_for_a_client_that_never_reads(server, guest):
    playing = guest().practise()
    pings = Frame(Opcode.PING, b"?" * 125).serialize(mask=True) * 1000
    raw = deaf_socket(server, f"/plays/{playing.play_id}/watch")
    with raw, pytest.raises(ConnectionError):  # noqa: PT012
        for _ in range(200):
            raw.sendall(pings)
    assert playing.connection.ping().wait(60)
    assert playing.play(["s"])["seq"] == 1


@pytest.mark.both_backends
def test_a_huge_body_is_refused_before_it_has_all_come(server):
    head = "POST /api/v1/replays HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000000\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as raw:
        raw.sendall(head.encode() + b" " * (MAX_MESSAGE_BYTES + 1))
        assert b" 413 " in raw.recv(20)


@pytest.mark.both_backends
def test_a_stalled_spectator_holds_up_nobody_and_then_skips_to_the_present(server, guest, visitor):
    playing = guest().practise()
    playing.play(["s"] * 8)
    keeping_up = visitor().socket(f"/plays/{playing.play_id}/watch")
    with deaf_socket(server, f"/plays/{playing.play_id}/watch") as stalled:
        for seq in range(9, 501):
            playing.play(["u" if seq % 2 else "s"], seq)
        keeping_up.until("state", seq=500)
        heard = bytearray()
        wait_until(lambda: heard.extend(stalled.recv(1 << 20)) or b'"seq":500,' in heard, 60)
    assert heard.count(b'"type":"state"') < 400


@pytest.mark.both_backends
def test_a_message_that_is_far_too_long_closes_only_its_socket(guest):
    player = guest()
    socket = player.practise()
    with pytest.raises(ConnectionClosed):  # noqa: PT012
        socket.connection.send("x" * 1_100_000)
        socket.next()
    assert player.open_play(socket.play_id).play(["s"])["seq"] == 1


@pytest.mark.both_backends
def test_headers_and_forms_that_are_dear_to_parse_are_refused_unread(visitor):
    http = visitor().http
    for name in ("Content-Type", "Accept"):
        answer = http.post("/accounts/login/", headers={name: 'text/html; a="' + ";" * 2000})
        assert (answer.status_code, answer.json()["code"]) == (431, "too_large")
    for path, headers in (("/" + "a" * 20_000, {}), ("/", {"Cookie": "a=" + "b" * 20_000})):
        with suppress(httpx.TransportError):  # Twisted hangs up by itself.
            assert http.get(path, headers=headers).status_code in (400, 431)
    for files in ({"a": b"a" * 40_000}, {f"a{number}": b"" for number in range(200)}):
        assert http.post("/accounts/login/", files=files).status_code == 400
