"""Write transactions replay nothing, readers write nothing, and work for many plays is batched."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.contests.daily.models import day_board
from games.contests.daily.posting import post_attempts
from games.contests.daily.starting import open_attempt, today
from games.contests.practice.services import practise_from
from games.contests.races.models import find_race
from games.contests.races.settling import settle
from games.core.leaderboards.models import Entry
from games.core.plays.models import Play
from games.engine import BadRecord, Game, Record
from games.features.replays.uploads import read_upload
from games.runtime.live.hub import hub
from tests.support.inside import (
    MILLIGAN,
    WIN,
    attempt_daily,
    begin,
    begin_match,
    make_moves,
    member,
    run_jobs,
    stock_pool,
)

RECORD = {"format": 1, "game": MILLIGAN.key, "seed": "vector-0"}


@pytest.fixture
def judged(monkeypatch):
    """For each move that the engine plays, whether a transaction was open."""
    seen, play = [], Game.play

    def noting(game, move):
        seen.append(connection.in_atomic_block)
        return play(game, move)

    monkeypatch.setattr(Game, "play", noting)
    return seen


def test_no_move_is_replayed_inside_a_transaction(transactional_db, judged, monkeypatch):
    monkeypatch.setattr(hub, "has_audience", lambda room: True)
    ann = member("Ann")
    play = practise_from(ann, Record.from_json({**RECORD, "moves": WIN[:100]}))
    race, *plays = begin_match(ann, member("Bob"))
    for play_id in plays:
        make_moves(play_id, WIN[:5], stop=False)
    before = len(judged)
    settle(race.id, race.ends_at.replace(year=2999))
    assert (Play.objects.get(pk=play.id).seq, find_race(race.id).state) == (100, "finished")
    assert len(judged) > before
    assert not any(judged)


def test_a_rated_race_is_checked_for_pace_by_a_job(db):
    _, hasty, steady = begin_match(member("Ann"), member("Bob"))
    make_moves(steady, WIN[:150])
    make_moves(hasty, WIN, seconds_a_move=0.01)
    assert not Play.objects.filter(flagged=True).exists()
    run_jobs()
    assert Play.objects.get(flagged=True).id == hasty


def test_a_reader_writes_nothing_even_when_something_is_overdue(db, client, clock):
    ann = member("Ann")
    attempt_daily(ann, WIN[:9], stop=False)
    race, *_ = begin_match(ann, member("Bob"))
    day = f"/daily/{MILLIGAN.key}/{today()}"
    client.force_login(ann)
    clock(days=2)
    client.get("/about")  # A day's first page renews the login.
    with CaptureQueriesContext(connection) as queries:
        for path in (day, f"/races/{race.id}", "/lobby"):
            assert {client.get(start + path).status_code for start in ("", "/api/v1")} == {200}
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


@pytest.mark.both_databases
def test_twenty_attempts_are_posted_in_as_many_queries_as_two(db):
    def queries(names):
        stock_pool()
        plays = [begin(open_attempt(MILLIGAN, member(f"p{name}")).play).id for name in names]
        Play.objects.filter(pk__in=plays).update(end_reason="resigned", ended_at=timezone.now())
        with CaptureQueriesContext(connection) as captured:
            post_attempts(plays)
        return len(captured)

    assert queries("ab") == queries(range(20))
    assert Entry.objects.filter(leaderboard=day_board(MILLIGAN.key, today())).count() == 22


def test_too_many_moves_are_refused_before_any_is_read(judged):
    with pytest.raises(BadRecord, match="at most 10,000"):
        read_upload(json.dumps({**RECORD, "moves": ["s", "u"] * 5000 + ["bad"]}).encode())
    assert judged == []
