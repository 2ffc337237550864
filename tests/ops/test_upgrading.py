"""Sites that a release stored in the middle of play."""

import json

import pytest

from tests.ops.mid_race import DATA, SCENES

FILES = sorted(file for scene in SCENES for file in (DATA / scene).glob("*.json"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}-{file.stem}")
@pytest.mark.both_backends
def test_a_site_that_a_release_stored_in_play_carries_on(sites, backend, request, file):
    server = sites.make(backend)
    # This stands for an upgrade in place, so the contests are not told that it is a backup.
    load = "from harpsite import backups as b; b.CONTESTS = {}; b.restore(b.Path(%r))"
    assert server.run("shell", "-c", load % str(file.with_suffix(".jsonl.gz"))).returncode == 0
    # The backup is old, so its clocks are moved to the present.
    now, later = server.stamp(), server.stamp(minutes=10)
    server.sql("UPDATE races_race SET created_at = ?, due_at = ?", now, later)
    server.sql("UPDATE races_race SET starts_at = ? WHERE starts_at IS NOT NULL", now)
    server.sql("UPDATE races_seat SET seen_at = ?, away_since = NULL", now)
    running = "SET {} = ?, deadline = ? WHERE ended_at IS NULL AND deadline IS NOT NULL"
    server.sql(f"UPDATE plays_play {running.format('started_at')}", now, later)
    server.sql(f"UPDATE tournaments_round {running.format('starts_at')}", now, later)
    request.addfinalizer(server.start().stop)
    _, carry_on = SCENES[file.parent.name]
    carry_on(server, json.loads(file.read_text()))
