"""The daily on a running site."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest

from tests.support.vectors import moves_of


@pytest.mark.both_backends
def test_many_first_requests_at_once_make_one_deal_and_one_attempt(server, guest, visitor):
    """On PostgreSQL they come to two processes."""
    server.stock_pool("vector-0", "vector-1", "vector-2", "vector-3", game="endless-harp")
    tabs = [guest(), *(visitor() for _ in range(5))]
    for tab in tabs:
        tab.headers = tabs[0].headers
    with ThreadPoolExecutor(len(tabs)) as threads:
        opened = list(threads.map(lambda tab: tab.post("/daily/endless-harp/plays"), tabs))
    assert len({attempt["id"] for attempt in opened}) == 1
    assert server.sql("SELECT count(*) FROM daily_daily WHERE game = 'endless-harp'") == [(1,)]
    assert server.sql("SELECT count(*) FROM plays_pooleddeal") == [(3,)]


@pytest.mark.both_backends
def test_an_attempt_is_resumed_elsewhere_watched_and_ranked(server, account, visitor):
    game = "endless-harp-open"
    server.stock_pool("vector-0", game=game)
    phone, laptop, rival = account(), visitor(), account()
    forged = {"home": 104, "time_ms": 1, "day": "2020-01-01", "started_at": "2020-01-01"}
    attempt = phone.post(f"/daily/{game}/plays", **forged)
    changes = visitor().socket(f"/leaderboards/daily-{game}-{attempt['day']}")
    version = changes.until("leaderboard")["version"]
    [(line,)] = server.sql(
        "SELECT winning_line FROM plays_deal JOIN plays_play ON deal_id = plays_deal.id"
        " WHERE plays_play.id = ?",
        attempt["id"],
    )
    assert line.split() == moves_of(game)

    first = phone.attempt_daily(game).play(line.split()[:50])
    began, deadline = (datetime.fromisoformat(first[key]) for key in ("started_at", "deadline"))
    assert (deadline - began, str(began.date())) == (timedelta(hours=1), attempt["day"])
    for aid in ("hint", "solution", "rewind", "review", "ghost"):
        assert phone.request("POST", f"/plays/{attempt['id']}/{aid}").status_code == 403
    watch = f"/plays/{attempt['id']}/watch"
    for outsider in (visitor(), rival):
        socket = outsider.socket(watch)
        assert (socket.close_code(), socket.heard) == (4403, [])
    rival.attempt_daily(game).resign()
    watcher = rival.socket(watch)

    laptop.log_in(phone.player["name"])
    resumed = laptop.attempt_daily(game)
    assert resumed.heard[-1] == first
    won = resumed.play(line.split()[50:], first_seq=51)
    assert watcher.until("state", ended=True) == won
    own = phone.get(f"/daily/{game}/{attempt['day']}")["own"]
    assert (own["place"], own["home"], own["time_ms"]) == (1, 104, won["best"]["time_ms"])
    assert changes.until("leaderboard")["version"] > version
