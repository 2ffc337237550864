"""Backups, and the data that earlier releases stored."""

import gzip
import json
from pathlib import Path

import pytest
from django.utils import timezone

from games.core.plays.contests import CONTESTS
from games.core.plays.reading import find_play
from tests.support.answers import holds
from tests.support.client import begin_race
from tests.support.inside import WIN, attempt_daily, begin_match, member
from tests.support.services import wait_until
from tests.support.sites import POSTGRES, SQLITE
from tests.support.vectors import moves_of

STORED = sorted((Path(__file__).parents[1] / "data" / "stored").iterdir())


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: folder.name)
@pytest.mark.both_backends
def test_what_a_release_stored_opens_with_the_same_results(
    sites, backend, request, visitor, folder
):
    expected = json.loads((folder / "expected.json").read_text())
    server = sites.make(backend)
    assert server.run("restore", folder / "site.jsonl.gz").returncode == 0
    request.addfinalizer(server.start().stop)
    client = visitor(server)
    for path, answer in expected["answers"].items():
        assert holds(client.get(path), answer), path
    for path, text in expected["downloads"].items():
        assert client.http.get(path).text == "\ufeff" + text.removeprefix("\ufeff")
    verified = server.run("verify", "--json", folder / "records.jsonl").stdout
    assert holds([json.loads(line) for line in verified.splitlines()], expected["verified"])

    assert client.log_in(*expected["login"]).status_code == 302
    program = visitor(server)
    program.headers = {"Authorization": f"Bearer {expected['token']}"}
    unfinished = expected["unfinished"]
    socket = program.open_play(unfinished["state"]["play"])
    assert holds(socket.until("state"), unfinished["state"])
    assert socket.play(unfinished["rest"], unfinished["state"]["seq"] + 1)["status"] == "won"


@pytest.mark.postgres
def test_a_running_site_moves_from_sqlite_to_postgres(
    sites, request, tmp_path, start_server, visitor
):
    old, file = start_server(), tmp_path / "harp.jsonl.gz"
    ann, bob = visitor(old).as_browser("Zoë ♠"), visitor(old).as_account()
    race, anns, _ = begin_race(ann, bob)
    state = anns.play(moves_of()[:50])
    old.stock_pool("vector-2")
    waiting = ann.post("/races", game="milligan-harp")["id"]
    old.stock_pool("vector-1")
    assert old.run("backup", file).returncode == 0
    assert file.stat().st_mode & 0o077 == 0
    assert b"vector-1" not in gzip.decompress(file.read_bytes()), "It may be played meanwhile."

    new = sites.make(POSTGRES, DATABASE_URL=sites.postgres.new_database())
    assert "Restored" in new.run("restore", file).stdout
    request.addfinalizer(new.start().stop)
    moved = visitor(new)
    moved.http.cookies = ann.http.cookies
    socket = moved.open_play(anns.play_id)
    assert socket.until("state") == state
    socket.play(moves_of()[50:], 51)
    assert socket.until("race", state="finished")["standings"][0]["player"]["name"] == "Zoë ♠"
    assert moved.post("/races", game="milligan-harp", seed="1")["id"] != race["id"]
    moved.call("DELETE", f"/races/{waiting}/seats/{ann.player['id']}")
    assert new.sql("SELECT seed FROM plays_pooleddeal") == [], "It may have been played meanwhile."

    assert "Stop it first" in new.run("restore", file).stderr
    new.stop()
    wait_until(lambda: "has players already" in new.run("restore", file).stderr)
    file.write_bytes(file.read_bytes()[:-20])
    assert "not a whole backup" in sites.make(SQLITE).run("restore", file).stderr


def test_a_backup_is_read_packed_or_not_but_only_whole(sites, tmp_path):
    old, file = sites.make(SQLITE), tmp_path / "harp.jsonl.gz"
    old.run("restore", STORED[0] / "site.jsonl.gz").check_returncode()
    refused = old.run("backup", next(Path(old.data_dir).glob("*.sqlite3")))
    assert "part of the site itself" in refused.stderr
    old.run("backup", file).check_returncode()
    lines = gzip.decompress(file.read_bytes()).splitlines()

    new = sites.make(SQLITE)
    file.write_bytes(b"\n".join(lines[:-9]))
    assert "cut short" in new.run("restore", file).stderr
    file.write_bytes(b"\n".join(lines).replace(b'"2026-01-05"', b'"5 Jan"'))
    assert "has a faulty row, so nothing was loaded: ['“5 Jan”" in new.run("restore", file).stderr
    file.write_bytes(b"\r\n".join(lines))
    assert "Restored" in new.run("restore", file).stdout
    assert new.sql("SELECT count(*) FROM plays_play") == old.sql("SELECT count(*) FROM plays_play")


def test_what_was_running_in_a_backup_is_neither_rated_nor_ranked_on_a_public_seed(db, clock):
    ann, bob = member("Ann"), member("Bob")
    attempt = attempt_daily(ann, WIN[:9], stop=False)
    race, *plays = begin_match(ann, bob)
    clock(days=1)
    for contest in CONTESTS.values():
        contest.restored(timezone.now())
    assert find_play(attempt.id).end_reason == "time_up"
    race.refresh_from_db()
    assert (race.rated, race.unrated_because, find_play(plays[0]).end_reason) == (
        False,
        "outage",
        "",
    )
