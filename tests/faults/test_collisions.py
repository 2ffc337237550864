"""Things that happen at the same instant, on different processes."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.contests.races.api import RACES_A_PLAYER
from tests.support.client import quick_match
from tests.support.services import free_port, wait_until
from tests.support.sites import POSTGRES
from tests.support.vectors import moves_of

WIN = moves_of()


@pytest.fixture
def pair(sites, backend, start_server):
    server = (
        sites.standing(backend)
        if backend == POSTGRES
        else start_server(REDIS_URL=f"redis://127.0.0.1:{free_port()}")
    )
    return server, start_server(beside=server)


def drive_one_play_from_both(here, there, guest, visitor):
    player, twin = guest(on=here), visitor(there)
    twin.headers = player.headers
    tabs = [player.practise()]
    tabs.append(twin.open_play(tabs[0].play_id))
    tabs[1].until("state")
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda tab: [tab.move(*sent) for sent in enumerate(WIN, 1)], tabs))
    assert tabs[0].until("state", ended=True) == tabs[1].until("state", ended=True)
    assert player.get(f"/plays/{tabs[0].play_id}/record")["moves"] == WIN

    tabs = [player.practise()]
    tabs.append(twin.open_play(tabs[0].play_id))
    tabs[1].until("state")
    tabs[0].play(WIN[:3])
    tabs[1].until("state", seq=3)
    for question, answer in (("ping", "pong"), ("outlook", "outlook")):
        tabs[1].send(type=question)
        assert tabs[1].until(answer)["seq"] == 3

    # Now they disagree, and the log must hold one's move or the other's.
    tabs = [player.practise()]
    tabs.append(twin.open_play(tabs[0].play_id))
    tabs[1].until("state")
    for tab, move in zip(tabs, ("s", "4-1"), strict=True):
        tab.move(1, move)
    [stored] = wait_until(lambda: player.get(f"/plays/{tabs[0].play_id}/record")["moves"])
    assert tabs[stored == "s"].until("error")["code"] == "out_of_sequence"


def finish_twice_on_the_deadline(here, there, account, lead_ms):
    here.stock_pool("vector-0")
    ann = account(on=here)
    race, *sockets = quick_match(ann, account(on=there))
    for socket in sockets:
        socket.play(WIN[:-1])
    # The race's deadline falls due within a moment of both winning moves.
    here.sql(
        "UPDATE races_race SET starts_at = ?, due_at = ? WHERE id = ?",
        *(here.stamp(seconds=-600.25, milliseconds=lead_ms), here.stamp(), race["id"]),
    )
    with ThreadPoolExecutor(3) as threads:
        threads.submit(ann.get, f"/races/{race['id']}")
        threads.map(lambda socket: socket.move(len(WIN), WIN[-1]), sockets)

    def result(socket):
        while (frame := socket.next()).get("state") != "finished":
            assert frame.get("code") in (None, "not_running")
        return frame["standings"]

    told = [result(socket) for socket in sockets]
    final = ann.get(f"/races/{race['id']}")
    assert told == [final["standings"]] * 2
    for standing in final["standings"]:
        assert len(ann.get(f"/plays/{standing['play']}/record")["moves"]) == standing["moves"]
    rated = here.sql("SELECT races FROM ratings_rating WHERE player_id = ?", ann.player["id"])
    assert rated == [(1,)]


@pytest.mark.both_backends
def test_two_processes_agree_on_one_log_and_one_result(pair, guest, visitor, account):
    drive_one_play_from_both(*pair, guest, visitor)
    for lead_ms in (0, 15, 200):
        finish_twice_on_the_deadline(*pair, account, lead_ms)
    assert [server.tracebacks() for server in pair] == ["", ""]


@pytest.mark.postgres
@pytest.mark.parametrize("backend", [POSTGRES])
def test_two_processes_count_towards_one_limit(pair, guest, visitor):
    def statuses():
        """None if a new period began meanwhile, and the count with it."""
        clients, period = [guest(on=pair[0]), visitor(pair[1])], time.time() // 60
        clients[1].headers = clients[0].headers
        answers = [
            clients[number % 2].request("POST", "/races", game="milligan-harp", seed="1")
            for number in range(RACES_A_PLAYER.count + 1)
        ]
        return [answer.status_code for answer in answers] if time.time() // 60 == period else None

    assert wait_until(statuses, 120) == [200] * RACES_A_PLAYER.count + [429]


FREEZE_WITH_A_LOCK = """
import time
from django.db import transaction
with transaction.atomic():
    Play.objects.select_for_update().get(pk="{}")
    print("locked", flush=True)
    time.sleep(120)
"""


@pytest.mark.postgres
@pytest.mark.parametrize("backend", [POSTGRES])
def test_a_process_that_freezes_holding_a_lock_does_not_hold_up_moves_for_long(server, guest):
    socket = guest().practise()
    command = [server.command[0], "shell", "-v0", "-c", FREEZE_WITH_A_LOCK.format(socket.play_id)]
    with subprocess.Popen(command, env=server.environment, stdout=subprocess.PIPE) as frozen:
        try:
            assert frozen.stdout.readline() == b"locked\n"
            assert socket.play(["s"])["seq"] == 1
            assert frozen.poll() is None
        finally:
            frozen.kill()
