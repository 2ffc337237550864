import pytest
from django.db import DatabaseError
from django.db.models import QuerySet
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.plays import packing
from games.core.plays.models import LoggedMove, PackedLog, Play
from games.core.plays.packed_text import pack, unpack
from games.core.plays.reading import read_log, read_play
from tests.support.inside import WIN, member, practice, run_jobs

pytestmark = pytest.mark.both_databases


@given(st.lists(st.tuples(st.sampled_from([*WIN, "u"]), st.integers(0, 2**40))))
@settings(derandomize=True, max_examples=30)
def test_a_log_comes_back_as_it_was(log):
    assert unpack(pack(log)) == log


def test_a_stored_text_keeps_its_meaning():
    assert unpack("c-k}8HLWmGC{`#{Ff=kSP%sB#0{}4Y1X2") == [
        ("3-5x2", 1200),
        ("s", 1900),
        ("u", 1900),
    ]


def test_only_ended_plays_are_packed_and_they_read_the_same(db, client):
    ended, running = practice(member("Ann"), WIN), practice(member("Bob"), WIN[:9], stop=False)

    def readings():
        answers = [client.get(f"/api/v1/plays/{ended.id}/{what}") for what in ("record", "replay")]
        logs = [read_log(ended, after) for after in (0, 20, ended.seq)]
        return [answer.json() for answer in answers], logs, read_play(ended.id)[0].checkpoint()

    before = readings()
    packing.pack_if_due(timezone.now())
    run_jobs()
    assert set(LoggedMove.objects.values_list("play", flat=True)) == {running.id}
    assert len(PackedLog.objects.get().text) < 5 * len(WIN)
    assert readings() == before
    Play.objects.update(packed_at=None)
    packing.pack_some()
    assert readings() == before


def test_a_failure_halfway_leaves_the_log_whole(db, monkeypatch):
    play = practice(member("Ann"), WIN[:9])

    def fail(*_, **__):
        raise DatabaseError

    with monkeypatch.context() as patch:
        patch.setattr(QuerySet, "update", fail)
        with pytest.raises(DatabaseError):
            packing.pack_some()
    assert (LoggedMove.objects.count(), PackedLog.objects.count()) == (9, 0)
    packing.pack_some()
    assert [str(move) for move, _ in read_log(play)] == WIN[:9]


def test_a_backlog_is_worked_through_in_short_writes(db, monkeypatch):
    for name, value in (("MOVES_A_WRITE", 10), ("WRITES_A_JOB", 2), ("REST_SECONDS", 0)):
        monkeypatch.setattr(packing, name, value)
    for number in range(9):
        practice(member(f"Player{number}"), WIN[:5])
    assert packing.pack_some()
    assert PackedLog.objects.count() == 2
    packing.pack_if_due(timezone.now())
    run_jobs()
    assert (PackedLog.objects.count(), LoggedMove.objects.count()) == (9, 0)
