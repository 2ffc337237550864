"""Hashing and large downloads wait their turn, waiting costs no reads, and SQLite is analysed."""

import asyncio

import pytest
from django.db import connection
from django.utils import timezone

from games.features.accounts import logins
from games.features.lobby import consumers, queued
from games.players.models import Player
from games.runtime.live import threads
from games.runtime.live.fair_queue import Bounds, FairQueue
from games.runtime.live.hub import Broadcast
from harpsite import statistics
from tests.support.client import PASSWORD
from tests.support.inside import MILLIGAN, member, race_to_a_result

pytestmark = pytest.mark.django_db

FULL = Bounds(total=0, a_network=0, a_player=0)


def test_a_sign_up_past_the_bound_on_hashing_is_refused_and_stores_nothing(client, monkeypatch):
    fields = {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD}
    with monkeypatch.context() as patch:
        patch.setattr(logins, "_hashing_turns", FairQueue(FULL))
        assert client.post("/accounts/signup/", fields).status_code == 429
    assert not Player.objects.exists()
    assert client.post("/accounts/signup/", fields).status_code == 302


@pytest.mark.parametrize(("light_rows", "status"), [(2, 200), (1, 429)])
def test_only_a_large_download_has_to_queue(client, monkeypatch, light_rows, status):
    race_to_a_result(member("Ann"), member("Bob"))
    monkeypatch.setattr(threads, "_heavy", FairQueue(FULL))
    monkeypatch.setattr(threads, "LIGHT_STEPS", light_rows)
    assert client.get(f"/ratings/{MILLIGAN.key}.csv").status_code == status


def test_a_socket_in_the_queue_reads_the_database_only_when_it_is_told_to(monkeypatch):
    ann, reads = member("Ann"), []

    async def count_read(work, *arguments):
        reads.append(work)
        return None, None

    monkeypatch.setattr(consumers, "in_thread", count_read)

    async def wait_for_an_hour():
        loop, socket, changed = (
            asyncio.get_running_loop(),
            consumers.QueueConsumer(),
            asyncio.Event(),
        )
        waiting, counts = loop.create_task(socket._wait(ann, MILLIGAN, None, changed)), []
        for second in range(3600):
            monkeypatch.setattr(loop, "time", lambda second=second: second)
            await asyncio.sleep(0)
        for player_id in ("somebody else", ann.id):
            queued._hear(Broadcast(queued.ROOM, 0, player_id))
            await asyncio.sleep(0)
            counts.append(len(reads))
        waiting.cancel()
        return counts

    # The first read is of a ghost to offer.
    assert asyncio.run(wait_for_an_hour()) == [1, 2]


def test_sqlite_keeps_statistics_of_large_tables_alone(monkeypatch):
    monkeypatch.setattr(statistics, "LEAST_ROWS", 300)
    Player.objects.bulk_create(Player(username=f"p{number}") for number in range(301))
    statistics.analyse_large_tables(timezone.now())
    with connection.cursor() as cursor:
        cursor.execute("SELECT DISTINCT tbl FROM sqlite_stat1")
        assert cursor.fetchall() == [("players_player",)]
