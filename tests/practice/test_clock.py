"""A practice clock stands while the game is closed, and a long run's ghost ranks as it does."""

from datetime import timedelta

import pytest

from games.contests.practice.clock import stop_clocks
from games.contests.races.models import find_race
from games.contests.races.reports import report
from games.contests.races.settling import settle
from games.contests.races.starting import set_ready
from games.core.bots.driver import Driver
from games.core.plays import inflight
from games.core.plays.reading import find_play
from games.features.bot_races.ghosts import race_a_ghost
from tests.support.inside import WIN, begin, make_moves, member, practice, run_jobs

pytestmark = pytest.mark.django_db


@pytest.mark.both_databases
@pytest.mark.parametrize(("closed_for", "shown"), [(3600, 10), (1, 11)])
def test_the_clock_stands_while_no_page_is_open(clock, closed_for, shown):
    play = practice(member("Ann"), WIN[:4], stop=False)
    stop_clocks(lambda: (set(), {play.id}), clock(seconds=10))
    now = clock(seconds=closed_for)
    resumed = begin(find_play(play.id))
    assert now - resumed.started_at == timedelta(seconds=shown)
    clock(minutes=5)
    assert begin(resumed).started_at == resumed.started_at


def test_the_ghost_of_a_run_that_took_hours_still_gets_all_its_cards_home(clock, request):
    run, bob = practice(member("Ann"), WIN, seconds_a_move=100), member("Bob")
    race = race_a_ghost(run.id, bob)
    set_ready(race.id, bob)
    settle(race.id, clock(seconds=3))
    make_moves(race.seating()[0].play_id, WIN[:-1], stop=False)
    driver = Driver()
    request.addfinalizer(lambda: inflight.hold_from(driver, None))
    driver(clock(seconds=1))
    driver(clock(hours=1))
    run_jobs()
    standings = report(find_race(race.id)).standings
    assert [(row.player.ghost, row.home) for row in standings] == [(True, 104), (False, 103)]
