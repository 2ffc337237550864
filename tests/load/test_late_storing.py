"""No result is decided while a move that arrived in time is on its way to the database."""

import time
from datetime import timedelta
from functools import partial
from types import SimpleNamespace

import pytest
from django.utils import timezone

from games.contests.races.heartbeats import Heartbeats
from games.contests.races.models import find_race
from games.contests.races.reports import report
from games.core.plays import inflight
from games.core.plays.models import ServerProcess
from games.core.plays.reading import find_play
from games.core.plays.watermarks import MISSED_BEATS, Watermarks
from tests.support.client import begin_race
from tests.support.inside import WIN, attempt_daily, begin_match, make_moves, member, settle_due

SECOND = timedelta(seconds=1)


@pytest.fixture(params=["this process", "another process"])
def hold(request, db, settings):
    """Says that a move received at some time is not stored yet. None says that it now is."""
    settings.REDIS_URL = "redis://unused"

    def in_another(since):
        fields = {"watermark": since or timezone.now() + 10**6 * SECOND, "beat_at": timezone.now()}
        ServerProcess.objects.update_or_create(pk="other", defaults=fields)

    yield in_another if request.param == "another process" else partial(inflight.hold_from, "move")
    inflight.hold_from("move", None)


@pytest.mark.both_databases
def test_a_deadline_waits_for_a_move_however_long_and_the_race_stays_rated(hold):
    race, anns, bobs = begin_match(member("Ann"), member("Bob"))
    make_moves(anns, WIN[:-1], stop=False)
    make_moves(bobs, WIN[:5], stop=False)
    hold(race.ends_at - SECOND)
    keeper = Heartbeats(lambda: ({anns, bobs}, set()))
    for second in (*range(-598, 0, 9), *range(20)):
        keeper(now := race.ends_at + second * SECOND)
        settle_due(now)
    assert find_race(race.id).state == "running"
    make_moves(anns, WIN[-1:], settled=False)
    hold(None)
    settle_due(now + SECOND)
    result = report(find_race(race.id))
    assert ([racer.end_reason for racer in result.racers], result.rated) == (
        ["won", "overtaken"],
        True,
    )


def test_a_win_waits_for_a_rivals_earlier_win(hold, clock):
    race, anns, bobs = begin_match(member("Ann"), member("Bob"))
    make_moves(bobs, WIN[:-1], stop=False)
    hold(race.starts_at + len(WIN) * SECOND)
    clock(seconds=400)
    make_moves(anns, WIN, seconds_a_move=2)
    assert find_race(race.id).state == "running"
    hold(None)
    make_moves(bobs, WIN[-1:])
    assert [row.player.name for row in report(find_race(race.id)).standings] == ["Bob", "Ann"]
    assert find_race(race.id).state == "finished"


def test_a_dailys_hour_waits_too(hold):
    play = attempt_daily(member("Ann"), WIN[:5], stop=False)
    hold(play.deadline)
    settle_due(play.deadline + 60 * SECOND)
    assert not find_play(play.id).end_reason
    hold(None)
    settle_due(play.deadline + 61 * SECOND)
    assert find_play(play.id).end_reason == "time_up"


def test_a_process_is_given_up_after_missed_beats_and_never_by_the_clock(db, settings, clock):
    settings.REDIS_URL = "redis://unused"
    ours, theirs = Watermarks("ours"), Watermarks("theirs")
    theirs.beat(last := clock(seconds=0))
    for _ in range(MISSED_BEATS):
        ours.beat(now := clock(hours=1))
        assert ours.stored_before(now) == last
    ours.beat(now := clock(seconds=1))
    assert ours.stored_before(now) == now


@pytest.mark.both_backends
def test_a_winning_move_counts_though_the_database_is_locked_past_the_deadline(start_server, guest):
    server = start_server()
    other = start_server(beside=server) if server.is_on_postgres else server
    race, anns, _ = begin_race(guest(on=server), guest(on=other))
    anns.play(WIN[:-1])
    bystander = guest(on=server).practise()
    with server.moves_locked() as sql:
        # The writer is stuck on this move, so the winning one has not even locked its own play.
        bystander.move(1, "s")
        bystander.drain()
        anns.move(len(WIN), WIN[-1])
        anns.drain()
        # The move has arrived. The deadline falls now, and every process gets time to notice.
        deadline = "UPDATE races_race SET starts_at = ?, due_at = ? WHERE id = ?"
        sql(deadline, server.stamp(seconds=-600), server.stamp(), race["id"])
        time.sleep(2.5)
    assert anns.until("state", ended=True)["end_reason"] == "won"
    assert anns.until("race", state="finished")["standings"][0]["home"] == 104


def test_a_process_that_cannot_store_moves_is_not_ready(in_process, guest):
    player = guest()
    socket = player.practise()
    with in_process.full_disk():
        socket.move(1, "s")
        assert socket.close_code() == 4503
        answer = player.http.get("/readyz")
        assert (answer.status_code, answer.json()["database"]) == (503, "cannot_write")
    player.open_play(socket.play_id).play(["s"])
    assert player.http.get("/readyz").status_code == 200


def test_a_full_disk_is_not_ready_before_any_move_has_failed(db, client, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=4096))
    assert client.get("/readyz").status_code == 503
