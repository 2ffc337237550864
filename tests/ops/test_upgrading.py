import json

import pytest

from tests.ops.mid_race import FOLDER, carry_on
from tests.support.sites import POSTGRES


@pytest.mark.one_backend
@pytest.mark.postgres
@pytest.mark.parametrize("backend", [POSTGRES])
@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.json")), ids=lambda file: file.stem)
def test_a_site_that_a_release_stored_mid_race_carries_on(sites, backend, request, file):
    server = sites.make(backend)
    assert server.run("restore", file.with_suffix(".jsonl.gz")).returncode == 0
    # The backup is old, so its clocks are moved to the present.
    now, later = server.stamp(), server.stamp(minutes=10)
    server.sql("UPDATE races_race SET created_at = ?, due_at = ?", now, later)
    server.sql("UPDATE races_race SET starts_at = ? WHERE starts_at IS NOT NULL", now)
    server.sql("UPDATE races_seat SET seen_at = ?, away_since = NULL", now)
    server.sql(
        "UPDATE plays_play SET started_at = ?, deadline = ? WHERE deadline IS NOT NULL", now, later
    )
    request.addfinalizer(server.start().stop)
    carry_on(server, json.loads(file.read_text()))
