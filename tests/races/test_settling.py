"""What the clock does to a race, at times that the tests choose."""

from datetime import timedelta

import pytest

from games.contests.races.heartbeats import LAPSE, Heartbeats
from games.contests.races.models import find_race
from games.contests.races.reports import report
from games.contests.races.settling import settle
from games.contests.shared.clock import Clock
from games.core.plays.contests import CONTESTS
from games.core.plays.reading import find_play, take_snapshot
from tests.support.inside import WIN, make_moves, run_jobs, settle_due

pytestmark = pytest.mark.both_databases

SECOND = timedelta(seconds=1)


def now_of(race):
    return report(find_race(race.id))


def endings(race):
    return [racer.end_reason for racer in now_of(race).racers]


def test_a_race_that_never_starts_expires_after_a_day(waiting):
    expiry = waiting.created_at + timedelta(days=1)
    assert settle_due(expiry - SECOND) == expiry
    assert now_of(waiting).state == "waiting"
    settle_due(expiry)
    assert (now_of(waiting).state, endings(waiting)) == ("cancelled", ["cancelled"] * 2)


def test_a_start_and_an_end_that_both_fell_in_an_outage_are_caught_up(counting):
    settle_due(counting.ends_at + timedelta(hours=1))
    finished = now_of(counting)
    assert (finished.state, finished.finished_at) == ("finished", counting.ends_at)
    assert endings(counting) == ["time_up"] * 2

    settle(counting.id, counting.ends_at + timedelta(hours=2))
    assert now_of(counting) == finished


def test_a_move_counts_by_when_it_arrived(counting):
    settle_due(counting.starts_at)
    play = take_snapshot(find_play(counting.seating()[0].play_id))
    tick = timedelta(milliseconds=1)
    times = [
        counting.starts_at - tick,
        counting.starts_at,
        counting.ends_at,
        counting.ends_at + tick,
    ]
    assert [play.is_running(at) for at in times] == [False, True, True, False]


def test_a_win_whose_process_died_is_still_settled(counting, clock):
    settle_due(counting.starts_at)
    make_moves(counting.seating()[1].play_id, WIN, settled=False)
    assert endings(counting) == [None, "won"]
    clock(seconds=10)
    run_jobs()
    assert endings(counting) == ["overtaken", "won"]


class Process:
    """A server process's view of who is connected, with its housekeeping."""

    def __init__(self, race, *connected):
        self.race, self.connected, self.departed = race, set(connected), set()
        self.keeper = Heartbeats(self.call_roll)
        self.clock = Clock(CONTESTS["race"])
        self.is_new = True

    def call_roll(self):
        departed, self.departed = self.departed, set()
        return self.connected, departed

    def drop(self, play):
        self.connected.remove(play)
        self.departed.add(play)

    def run(self, *seconds):
        for second in seconds:
            now = self.race.starts_at + second * SECOND
            self.keeper(now)
            # The tests skip seconds, which is no outage.
            (self.clock if self.is_new else self.clock.settle_due)(now)
            self.is_new = False


@pytest.fixture
def plays(counting):
    return [seat.play_id for seat in counting.seating()]


def test_many_who_leave_at_once_are_marked_away_over_several_rounds(counting, plays, monkeypatch):
    monkeypatch.setattr("games.contests.races.heartbeats.ABSENCES_A_ROUND", 1)
    process = Process(counting, *plays)
    process.run(0)
    for play in plays:
        process.drop(play)
    for second in (1, 2):
        process.run(second)
        assert sum(racer.away for racer in now_of(counting).racers) == second


def test_an_absence_of_two_minutes_stops_a_racer(counting, plays):
    process = Process(counting, *plays)
    process.run(0)
    process.drop(plays[1])
    process.run(*range(5, 125, 7))
    assert now_of(counting).racers[1].stops_at == counting.starts_at + 125 * SECOND
    assert endings(counting) == [None, None]
    process.run(125)
    assert endings(counting) == [None, "abandoned"]


def test_coming_back_in_time_clears_the_absence(counting, plays):
    process = Process(counting, *plays)
    process.drop(plays[1])
    process.run(*range(0, 120, 10))
    process.connected.add(plays[1])
    process.run(*range(119, 300, 10))
    assert [racer.away for racer in now_of(counting).racers] == [False, False]
    assert endings(counting) == [None, None]


def test_a_tab_on_another_process_keeps_a_racer_present(counting, plays):
    here, there = Process(counting, *plays), Process(counting, plays[1])
    here.drop(plays[1])
    for second in range(0, 200, 10):
        here.run(second)
        there.run(second)
    assert (endings(counting), now_of(counting).racers[1].away) == ([None, None], False)


def test_a_racer_with_no_heartbeat_is_away(counting, plays):
    Process(counting, plays[0]).run(*range(0, LAPSE.seconds + 11, 10))
    assert [racer.away for racer in now_of(counting).racers] == [False, True]


def test_an_outage_does_not_count_as_an_absence(counting, plays):
    before = Process(counting, *plays)
    before.drop(plays[1])
    before.run(0)
    Process(counting).run(400)
    assert endings(counting) == [None, None]
    assert {racer.stops_at for racer in now_of(counting).racers} == {
        counting.starts_at + 520 * SECOND
    }
