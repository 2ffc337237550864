"""An acknowledged move is never lost, and a result is decided exactly once."""

import httpx
import pytest

from tests.faults.crowd import Crowd
from tests.faults.faults import FragileSite
from tests.faults.mangler import Mangler
from tests.support.services import wait_until

pytestmark = pytest.mark.postgres


def readiness(server):
    return httpx.get(f"{server.url}/readyz", trust_env=False, verify=False, timeout=30)


@pytest.mark.timeout(400)
@pytest.mark.xdist_group("fragile")  # It has its own PostgreSQL, so it need not wait for the rest.
def test_two_processes_come_through_one_fault_after_another(sites, tmp_path):
    (tmp_path / "static").symlink_to(sites.static_files)
    with FragileSite(tmp_path) as site, Crowd(site.servers, races=1, attempts=1) as crowd:

        def recovers():
            crowd.await_moves()
            crowd.await_spectators()

        site.restart_redis(crowd, away_seconds=3)
        recovers()
        wait_until(lambda: all(readiness(s).json()["redis"] == "ok" for s in site.servers))
        site.fill_the_disk(crowd)
        recovers()
        site.crash_postgres(crowd)
        recovers()
        site.kill_one(crowd)
        recovers()
        site.restart_in_turn(crowd)
        recovers()
        assert all(
            4307 in member.close_codes for member in crowd.everyone() if member not in crowd.readers
        )
        crowd.finish_and_check()

        site.redis.kill()
        wait_until(lambda: readiness(site.servers[0]).json()["redis"] == "away")
        assert readiness(site.servers[0]).status_code == 200
        site.postgres.crash()
        assert readiness(site.servers[0]).status_code == 503
        refused = httpx.post(f"{site.servers[1].url}/api/v1/guests", trust_env=False, timeout=30)
        assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
        assert [server.tracebacks() for server in site.servers] == ["", ""]


def test_the_only_server_is_killed_and_then_stopped(start_server):
    server = start_server()
    with Crowd([server]) as crowd:
        for end in (server.kill, server.stop):
            end()
            server.start()
            crowd.await_moves()
        crowd.finish_and_check()


def test_frames_are_dropped_repeated_and_delayed(server):
    with Mangler(server, seed=1) as mangler, Crowd([server], doors=[mangler]) as crowd:
        mangler.share = 0.06
        crowd.await_moves(35)
        mangler.share = 0
        assert all(mangler.counts.values())
        crowd.finish_and_check()
