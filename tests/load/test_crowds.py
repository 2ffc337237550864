"""Crowds that watch, arrive and come back."""

import asyncio

import pytest
from django.db.backends.utils import CursorWrapper
from django.templatetags.static import static

from games.contests.daily.models import Daily
from games.contests.races.models import Seat
from games.prepared import Prepared
from games.runtime.live import entrance as entrances
from games.runtime.live import parts
from games.runtime.live.fair_queue import Bounds, FairQueue
from harpsite import request_handler
from tests.support.client import begin_race
from tests.support.inside import begin_match, member
from tests.support.tournaments import plan
from tests.support.vectors import moves_of


def test_plays_go_in_first_and_rivals_together(monkeypatch):
    monkeypatch.setattr(entrances, "AT_ONCE", 1)
    door, order = entrances.Entrance(), []

    async def come(name):
        with door.place("" if name == "notices" else name) as turn:
            await turn
            order.append(name)
            door.hurry([f"{name}'s rival"])

    async def rush(*names):
        with door.place():
            coming = asyncio.gather(*map(come, names))
            await asyncio.sleep(0)
        await coming

    asyncio.run(rush("notices", "ann", "bob", "bob's rival", "ann's rival"))
    assert order == ["ann", "ann's rival", "bob", "bob's rival", "notices"]


@pytest.fixture
def queries(monkeypatch):
    """Every statement, from any thread."""
    made, execute = [], CursorWrapper.execute
    monkeypatch.setattr(
        CursorWrapper, "execute", lambda self, *sql: made.append(sql[0]) or execute(self, *sql)
    )
    return made


def test_a_caller_who_leaves_the_line_costs_no_query(in_process, guest, monkeypatch, queries):
    ann = guest()
    play = ann.post("/plays", game="milligan-harp", seed="vector-0")["id"]
    monkeypatch.setattr(entrances, "AT_ONCE", 0)
    queries.clear()
    ann.open_play(play).close()
    assert (queries, entrances.entrance.is_crowded) == ([], False)


def test_a_racer_in_a_rush_keeps_early_moves_and_hears_of_the_race(in_process, guest, monkeypatch):
    race, *sockets = begin_race(ann := guest(), bob := guest())
    for socket in sockets:
        socket.close()
    monkeypatch.setattr(entrances, "AT_ONCE", 0)
    first, second = ann.sit(race), bob.sit(race)
    first.move(1, moves_of()[0])
    monkeypatch.setattr(entrances, "AT_ONCE", 1)
    guest().socket("/me").drain()
    first.until("state", seq=1)
    second.until("state", seq=0)
    assert {"race", "state"} <= {frame["type"] for frame in first.drain()}


@pytest.mark.parametrize("kind", ["daily", "tournament"])
def test_a_table_is_drawn_once_for_all_who_watch(in_process, guest, account, monkeypatch, kind):
    in_process.stock_pool("vector-0")
    monkeypatch.setattr("games.core.leaderboards.reading.ceil", lambda _: 2)  # To draw a pager.
    ann, drawn, draw = account("Ann"), [], parts.render_to_string
    if kind == "daily":
        playing = ann.attempt_daily()
        path, template = f"/daily/{Daily.objects.get().pk}/page?table=1", "daily/_standings.html"
    else:
        page = f"/tournaments/{account().post('/tournaments', **plan(1))['id']}"
        path, template = f"{page}?page=anyone", "tournaments/_standings.html"
    viewers = [guest().socket(path) for _ in range(10)]
    for viewer in viewers:
        viewer.drain()
    monkeypatch.setattr(parts, "render_to_string", lambda *it: drawn.append(it[0]) or draw(*it))

    playing.play(moves_of()[:9]) if kind == "daily" else ann.post(f"{page}/join")
    in_process.wait(1)
    in_process.wait(2)
    for viewer in viewers:
        viewer.until("part", lambda frame: ">Ann<" in frame["html"])
    assert drawn.count(template) == 1


def test_static_files_are_served_while_views_are_refused(in_process, visitor, monkeypatch):
    monkeypatch.setattr(request_handler, "_turns", FairQueue(Bounds(0, 0, 0), at_once=0))
    http = visitor().http
    assert http.get("/").status_code == 429
    assert http.get(static("js/site.js")).status_code == 200


@pytest.mark.both_databases
def test_a_prepared_query_finds_what_its_queryset_does(db):
    def seats(race_id):
        return Seat.objects.filter(race=race_id, number__lt=9).select_related("play", "player")

    def contents(found):
        rows = [row for seat in found for row in (seat, seat.play, seat.player)]
        return [{**vars(row), "_state": row._state.adding} for row in rows]

    prepared = Prepared(lambda key: seats(key).order_by("number"))
    for names in (("Ann", "Bob"), ("Cy", "Dee")):
        race, *_ = begin_match(*map(member, names))
        assert contents(prepared.all(race.id)) == contents(seats(race.id).order_by("number")) != []
    assert prepared.one("nothing") is None
