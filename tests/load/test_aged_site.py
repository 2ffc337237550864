"""No request does more work on a large site than on a small one. Work is counted, never timed."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.contests.daily.models import Attempt
from games.contests.daily.posting import post_player
from games.contests.daily.settling import publish_seeds
from games.contests.races.contest import RaceContest
from games.contests.races.heartbeats import Heartbeats
from games.contests.races.models import Race, Seat
from games.core.bots.driver import Driver
from games.core.bots.models import ScriptedPlay
from games.features.accounts.jobs import erase_player
from games.features.accounts.lifecycle import declare_bot, delete_account
from games.features.lobby.ghosts import pick_ghost
from games.features.lobby.matching import check_in
from games.features.lobby.runs import take_or_set_a_run
from games.players.models import Player
from tests.support.aged import add_waiting_runs, age, calls
from tests.support.client import PASSWORD
from tests.support.in_process import new_chores
from tests.support.inside import FULL_MILLIGAN, WIN, attempt_daily, member, settle_due

pytestmark = [pytest.mark.both_databases, pytest.mark.slow]

SMALL, LARGE, DAYS = 2400, 24_000, 30


@contextmanager
def counting_work():
    """Counts hundreds of SQLite's steps, or the rows that PostgreSQL reads."""
    work = [0]
    if connection.vendor == "sqlite":
        connection.connection.set_progress_handler(lambda: work.append(1), 100)
        yield work
        connection.connection.set_progress_handler(None, 0)
        return

    def rows_read():
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class"
                " WHERE relnamespace = 'public'::regnamespace"
            )
            return int(cursor.fetchone()[0])

    before = rows_read()
    yield work
    work.append((rows_read() - before) / 10)


def work_by_action(plays, actions):
    counts = {}
    with transaction.atomic():
        age(plays, DAYS)
        named_actions = list(actions())
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                # These tables are small enough to scan, which would hide a missing index.
                cursor.execute("ANALYZE; SET LOCAL enable_seqscan = off")
                cursor.execute("SET LOCAL enable_mergejoin = off; SET LOCAL enable_hashjoin = off")
        for name, action in named_actions:
            with counting_work() as work:
                action()
            counts[name] = sum(work)
        transaction.set_rollback(True)
    return counts


def growing(actions):
    small, large = (work_by_action(plays, actions) for plays in (SMALL, LARGE))
    return {
        name: (small[name], large[name]) for name in small if large[name] > 2 * small[name] + 20
    }


def what_people_ask():
    client, regular = Client(), Player.objects.get(pk="m0")

    def ask(method, path, body):
        answer = (
            client.post(path, body, "application/json") if method == "POST" else client.get(path)
        )
        assert answer.status_code == 200, path

    def log_in():
        fields = {"login": "MEMBER0", "password": PASSWORD}
        assert client.post("/accounts/login/", fields).status_code == 302

    fields = {"username": "Newcomer", "password1": PASSWORD, "password2": PASSWORD}
    yield "signing up", lambda: Client().post("/accounts/signup/", fields)
    yield "logging in", log_in
    for call in calls(regular.name):
        yield str(call), lambda call=call: ask(*call)
    yield "queueing", lambda: check_in(regular, FULL_MILLIGAN)
    yield "a ghost's offer", lambda: pick_ghost(FULL_MILLIGAN, Player.objects.get(pk="g1"))
    yield "declaring a bot", lambda: (declare_bot(regular), post_player(regular.id))
    yield "deleting", lambda: (delete_account(regular), erase_player.call(regular.id))
    yield "a scan", lambda: Player.objects.filter(nickname="Nobody").exists()


def test_nothing_that_a_person_waits_for_grows_with_the_site(db):
    found = growing(what_people_ask)
    assert found.pop("a scan"), "The count must be able to see a scan."
    assert found == {}


def what_housekeeping_does():
    # Every race is made to be running, with its racers connected to some other process.
    # The larger site's are due sooner, so that the smaller one's dead rows are never read.
    later = timezone.now() + timedelta(hours=10**5 / Race.objects.count())
    Race.objects.update(state="running", due_at=later)
    Seat.objects.update(place=None, seen_at=later, check_at=later)
    with connection.cursor() as cursor:
        cursor.execute("UPDATE plays_play SET end_reason = '', ended_at = NULL")
    Attempt.objects.update(is_open=True, due_at=later)
    ScriptedPlay.objects.update(is_done=False, driver="other", driven_until=later)
    keeper, now = Heartbeats(lambda: (set(), set())), timezone.now()
    keeper(now - timedelta(seconds=3))
    for chore in (keeper, settle_due, settle_due, publish_seeds, Driver()):
        yield getattr(chore, "__name__", type(chore).__name__), lambda chore=chore: chore(now)


def test_housekeeping_reads_only_what_is_due(db):
    assert growing(what_housekeeping_does) == {}


def what_waiting_runs_could_slow():
    add_waiting_runs(Race.objects.count() * 3)
    chores, now = new_chores(), timezone.now()
    # PostgreSQL reads the rows that earlier tests rolled back, but only once.
    yield "warming up", lambda: [chore(now) for chore in new_chores()]
    for number, chore in enumerate(chores):
        yield f"{number} {chore}".partition(" at 0x")[0], lambda chore=chore: chore(now)
    yield "a restart", lambda: RaceContest().resume(now)
    yield "taking a seat", lambda: take_or_set_a_run(Player.objects.get(pk="m9"), FULL_MILLIGAN)


def test_waiting_runs_cost_an_idle_site_and_a_taker_nothing(db, settings):
    settings.POOL_SIZE = settings.TOURNAMENT_EVERY = 0
    assert {**growing(what_waiting_runs_could_slow), "warming up": None} == {"warming up": None}


def test_a_players_own_row_is_found_without_an_order_to_walk_the_table_in(db, client):
    client.force_login(ann := member("Ann"))
    attempt_daily(ann, WIN[:5])
    with CaptureQueriesContext(connection) as queries:
        client.get("/daily")
    own = [query["sql"] for query in queries if f"\"player_id\" = '{ann.id}'" in query["sql"]]
    assert len(own) >= 3
    assert [sql for sql in own if '"id" ASC LIMIT 1' in sql] == []
