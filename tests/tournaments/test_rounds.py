"""A tournament's timing and scoring."""

from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from games.contests.shared.clock import Clock
from games.contests.shared.field import Row
from games.contests.tournaments.closing import survivors
from games.contests.tournaments.models import Round
from games.contests.tournaments.scoring import place_entrants, points_for
from games.core.deals.models import PooledDeal
from games.core.plays.contests import CONTESTS
from games.core.plays.models import Play
from games.core.plays.reading import find_play
from games.core.plays.services import set_voided
from games.features.accounts.lifecycle import delete_account, merge, set_banned
from games.players.services import create_guest, rename_guest
from tests.support.inside import WIN, make_moves, stock_sprint
from tests.support.tournaments import Caller, Night

SPRINTS = {"length": "sprint", "seeds": None}


@given(st.lists(st.tuples(*[st.integers(0, 2)] * 4), max_size=12))
def test_points_are_the_share_of_the_field_that_a_play_equals_or_beats(scores):
    rows = [
        Row(str(n), str(n), *score, "", True, False, False, True, 0)
        for n, score in enumerate(scores)
    ]
    field = [row for row in rows if row.moves]
    assert {row: points_for(place, len(field)) for place, row in place_entrants(rows)} == {
        row: 100 * sum(other.best.order >= row.best.order for other in field) // len(field)
        for row in field
    }


@pytest.mark.both_databases
def test_an_absentee_holds_nobody_up_and_a_missed_round_gains_nothing(people, clock):
    organiser, ann, bob, cy, dee = people
    night = Night(clock, organiser, ann, bob, cy).start()
    night.play(ann, 60), night.play(bob, 30)
    assert night.wait(14).states() == ["running", "waiting"]
    assert night.wait(1).states() == ["finished", "waiting"]
    assert night.table() == [(1, "Ann", 100), (2, "Bob", 50), (3, "Cy", 0)]
    assert ann.refusal("POST", f"{night.path}/plays") == (409, "not_running")

    assert night.wait(27).states() == ["finished", "countdown"]
    night.wait(3).wait(100).join(dee)
    late = night.open_board(dee)
    assert late.deadline == timezone.now() + timedelta(seconds=200)
    for entrant, moves in ((ann, 30), (bob, 60), (cy, 0), (dee, 30)):
        night.play(entrant, moves)
    assert night.wait().report()["state"] == "finished"
    assert night.table() == [(1, "Ann", 166), (2, "Bob", 150), (3, "Dee", 66), (4, "Cy", 0)]
    assert night.report()["standings"][3]["time_ms"] == 600_000
    assert night.wait(999).table()[0] == (1, "Ann", 166)


def test_a_round_ends_at_its_deadline_and_only_then_gives_up_its_seed(people, clock):
    organiser, ann, bob, *_ = people
    stock_sprint(1), stock_sprint(2)
    night = Night(clock, organiser, ann, bob, **SPRINTS).start()
    play = night.open_board(ann)
    [first, second] = night.wait(299).report()["schedule"]
    assert (first["commitment"], first["seed"], first["opening"]) == (
        play.deal.commitment,
        None,
        None,
    )
    assert play.deal.seed not in organiser.http.get(night.path).content.decode()
    assert organiser.refusal("GET", f"/plays/{play.id}/record") == (403, "seed_secret")
    assert set(second.values()) == {2, "waiting", None}

    [first, second] = night.wait(2).report()["schedule"]
    assert (first["seed"], second["seed"]) == (play.deal.seed, None)
    assert find_play(play.id).end_reason == "time_up"
    assert night.table() == [(1, "Ann", 0), (1, "Bob", 0)]


def test_those_who_stop_moving_do_not_keep_the_rest_waiting(people, clock):
    organiser, ann, bob, *_ = people
    night = Night(clock, organiser, ann, bob, idle_limit=60).start()
    night.play(ann, 5)
    idler = night.play(bob, 30, stop=False)
    assert night.wait(89).states()[0] == "running"
    assert night.wait(2).states()[0] == "finished"
    assert find_play(idler.id).end_reason == "idle"


def test_an_outage_over_a_start_or_a_whole_round_skips_nothing(people, clock):
    organiser, ann, *_ = people
    start = timezone.now() + timedelta(minutes=5)
    night = Night(clock, organiser, ann, starts_at=start.isoformat(), rounds=1)
    assert night.wait(3600).states() == ["countdown"]
    assert night.wait(3600).states() == ["countdown"]
    play = night.wait(8).open_board(ann)

    night.wait(3600, in_an_outage=True)
    assert night.states() == ["running"]
    make_moves(play.id, WIN[:9], stop=False)
    night.wait(3600, in_an_outage=True)
    assert (night.states(), night.table()) == (["finished"], [(1, "Ann", 100)])


def test_a_start_that_passes_while_the_clock_waits_for_the_database_is_given_again(
    people, clock, monkeypatch
):
    organiser, ann, *_ = people
    night = Night(clock, organiser, ann, rounds=1, time_limit=9)
    organiser.call("POST", f"{night.path}/start")
    look = Clock(CONTESTS["tournament"])
    look(clock(seconds=2))
    waits = iter([8])
    connect = connection.ensure_connection
    monkeypatch.setattr(
        connection, "ensure_connection", lambda: (clock(seconds=next(waits, 0)), connect())
    )
    look(clock(seconds=1))
    assert night.states() == ["countdown"]
    assert night.wait(8).states() == ["running"]


def test_the_organiser_holds_removes_cancels_and_runs_it_again(people, clock):
    organiser, ann, bob, *_ = people
    night = Night(clock, organiser, ann, bob, rounds=3)
    night.play_round((ann, 30), (bob, 60))
    held = organiser.call("PUT", f"{night.path}/hold", held=True)
    assert held["schedule"][1]["starts_at"] is None
    assert night.wait(600).states() == ["finished", "waiting", "waiting"]
    organiser.call("PUT", f"{night.path}/hold", held=False)
    assert night.wait().wait(3).states() == ["finished", "running", "waiting"]
    assert organiser.refusal("POST", f"{night.path}/start") == (409, "round_running")

    play = night.open_board(bob)
    organiser.call("DELETE", f"{night.path}/entrants/{bob.player.id}")
    assert (find_play(play.id).end_reason, night.table()) == ("resigned", [(1, "Ann", 50)])
    assert bob.refusal("POST", f"{night.path}/join") == (403, "not_accepting")
    assert organiser.call("DELETE", night.path)["state"] == "cancelled"
    assert not Play.objects.filter(end_reason="").exists()
    assert ann.refusal("POST", f"{night.path}/join") == (409, "tournament_over")

    again = organiser.call("POST", f"{night.path}/again")
    assert (again["state"], again["rounds"], again["seed_chosen"]) == ("waiting", 3, False)
    assert organiser.call("POST", f"{night.path}/again")["id"] == night.report()["again"]
    organiser.call("DELETE", f"/tournaments/{again['id']}")
    assert night.report()["again"] is None


def test_a_deal_that_nobody_saw_goes_back_to_the_pool(people, clock):
    organiser, ann, *_ = people
    seed = stock_sprint().seed
    night = Night(clock, organiser, ann, **SPRINTS)
    assert night.wait(60).report()["schedule"][0]["commitment"] is None
    organiser.call("POST", f"{night.path}/start")
    assert organiser.call("DELETE", night.path)["schedule"][0]["seed"] is None
    assert PooledDeal.objects.get().seed == seed


def test_the_last_places_drop_out_until_the_final(people, clock):
    organiser, ann, bob, cy, dee = people
    night = Night(clock, organiser, ann, bob, cy, dee, rounds=3, finalists=2)
    night.play_round((ann, 90), (bob, 60), (cy, 30), (dee, 9))
    assert organiser.refusal("POST", f"{night.path}/join") == (409, "entries_closed")
    night.play_round((ann, 30), (bob, 60), (cy, 9))
    states = [standing["state"] for standing in night.report()["standings"]]
    assert states == ["entered", "entered", "dropped", "dropped"]
    assert dee.refusal("POST", f"{night.path}/plays") == (403, "not_entered")
    assert [survivors(2000, 8, 4), survivors(9, 8, 3), survivors(99, 3, 1)] == [503, 9, 3]


def test_whoever_withdraws_keeps_their_points_and_may_come_back(people, clock):
    organiser, ann, bob, cy, _ = people
    night = Night(clock, organiser, ann, bob, cy)
    cy.call("DELETE", f"{night.path}/join")
    night.start().play(ann, 60, stop=False)
    night.play(bob, 30)
    ann.call("DELETE", f"{night.path}/join")
    assert night.wait().table() == [(1, "Ann", 100), (2, "Bob", 50)]
    assert night.join(ann)["own"]["state"] == "entered"


@pytest.mark.both_databases
def test_a_void_and_logging_in_reach_the_final_standings_but_bans_and_deletion_do_not(
    people, clock
):
    organiser, ann, bob, cy, dee = people
    guest = Caller(create_guest("Eve"))
    night = Night(clock, organiser, ann, bob, cy, guest, rounds=1)
    anns, *_ = night.play_round((ann, 90), (bob, 60), (cy, 30), (guest, 9))
    rename_guest(guest.player, "Ann")
    assert night.table()[3] == (4, "Eve", 25)

    set_voided(anns, True)
    assert night.table() == [(1, "Bob", 100), (2, "Cy", 66), (3, "Eve", 33), (4, "Ann", 0)]
    set_voided(anns, False)
    merge(guest.player, dee.player)
    set_banned(bob.player, True)
    exported = cy.http.get("/accounts/data.json").json()
    assert exported["tournament_rounds"][0]["points"] == 50
    delete_account(cy.player)
    delete_account(organiser.player)
    night.wait(10)
    final = [(1, "Ann", 100), (2, "Bob", 75), (3, "Deleted player", 50), (4, "Dee", 25)]
    assert night.table() == final
    for voided in (True, False):
        set_voided(anns, voided)
    assert night.table() == final


def test_a_chosen_seeds_commitment_waits_for_the_countdown(people, clock):
    soon = (clock() + timedelta(seconds=60)).isoformat()
    night = Night(clock, *people[:2], starts_at=soon).wait(1)
    assert Round.objects.get(number=1).deal
    assert night.report()["schedule"][0]["commitment"] is None
    assert night.wait(58).report()["schedule"][0]["commitment"]
