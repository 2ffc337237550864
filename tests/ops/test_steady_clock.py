import time
from types import SimpleNamespace

import pytest
from django.utils import timezone

from harpsite import steady_clock
from tests.support.inside import member
from tests.support.tournaments import Caller, Night


@pytest.fixture
def system(monkeypatch):
    """Lets time pass, and steps the system's clock by `step` seconds."""
    now = SimpleNamespace(wall=time.time(), ticks=0.0)
    monkeypatch.setattr(
        steady_clock, "time", SimpleNamespace(time=lambda: now.wall, monotonic=lambda: now.ticks)
    )
    monkeypatch.setattr(steady_clock, "clock", steady_clock.SteadyClock())

    def wait(seconds=0, step=0):
        now.wall, now.ticks = now.wall + 1.02 * seconds + step, now.ticks + 1.02 * seconds
        return timezone.now().timestamp() - now.wall

    wait()
    return wait


def test_the_sites_time_goes_on_after_a_step_back_until_the_systems_has_caught_up(system):
    assert system(step=-3600) == pytest.approx(3600)
    assert 0 < system(2 * 86400) < 3600
    assert system(3 * 86400) == pytest.approx(0, abs=0.001)
    for step in (3600, -365 * 86400):
        assert system(step=step) == pytest.approx(0, abs=0.001)


def test_a_tournament_is_played_through_a_step_back(db, system):
    ann = Caller(member("Ann"))
    night = Night(system, ann, ann, rounds=1).start()
    system(step=-3600)
    night.play(ann, 9)
    assert night.wait(15).report()["state"] == "finished"


def test_a_process_that_starts_after_a_step_back_goes_on_from_its_running_games(
    start_server, guest
):
    server = start_server()
    player = guest(on=server)
    (attempt := player.attempt_daily()).play(["s"])
    server.stop()
    server.sql(
        "UPDATE plays_play SET started_at = ?, deadline = ?",
        server.stamp(hours=1),
        server.stamp(hours=2),
    )
    server.start()
    assert player.open_play(attempt.play_id).play(["s"], 2)["seq"] == 2
