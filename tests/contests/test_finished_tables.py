"""A void changes a finished table's points, and never who is in it."""

import pytest

from games.contests.clubs import membership, services
from games.contests.clubs.reading import league_of
from games.core.plays.reading import find_play
from games.core.plays.services import set_voided
from games.features.accounts.lifecycle import set_banned
from tests.support.inside import member, run_jobs, stock_pool
from tests.support.tournaments import Caller, Night

pytestmark = pytest.mark.both_databases


@pytest.fixture
def callers(db, clock):
    stock_pool()
    return [Caller(member(name)) for name in ("Ann", "Bob", "Cy")]


def test_a_closed_season_gains_and_loses_nobody(callers, clock):
    (ann, bob, cy), organiser = callers, member("Organiser")
    club = services.found(organiser, "Club", "", "UTC", "open")
    membership.join(club.id, bob.player), membership.join(club.id, cy.player)
    night = Night(clock, Caller(organiser), *callers, rounds=1, club=club.id)
    last = night.play_round((ann, 90), (bob, 60), (cy, 30))[-1]
    run_jobs("results")
    season = club.season
    services.begin_season(club.id, organiser)
    clock(days=1)
    membership.join(club.id, ann.player), membership.leave(club.id, cy.player)
    for voided, table in ((True, [("Bob", 50), ("Cy", 0)]), (False, [("Bob", 66), ("Cy", 33)])):
        set_voided(find_play(last.id), voided)
        run_jobs("results")
        rows = league_of(club, season).page(1, None).rows
        assert [(row.player.name, row.figures["points"]) for row in rows] == table


def test_somebody_who_was_banned_at_the_finish_stays_out_of_it(callers, clock):
    ann, bob, cy = callers
    night = Night(clock, Caller(member("Organiser")), *callers, rounds=2)
    night.play_round((ann, 90), (bob, 60), (cy, 30))
    set_banned(ann.player, True)
    last = night.play_round((bob, 60), (cy, 30))[-1]
    set_banned(ann.player, False)
    set_voided(find_play(last.id), True)
    assert night.table() == [(1, "Bob", 166), (2, "Cy", 33)]
