"""How a tournament ends: the final, finishing early, and what is then told."""

import csv

import pytest
from django.test import Client
from django.utils import timezone

from games.contests.tournaments.live_state import read_live_state
from games.contests.tournaments.models import Tournament
from games.contests.tournaments.recurring import plan_the_sites_own
from games.contests.tournaments.settling import settle
from games.core.bots.models import ScriptedPlay
from games.players.services import create_guest, rename_guest
from tests.support.inside import member, stock_sprint
from tests.support.tournaments import Caller, Night


def names(players):
    return [player["name"] for player in players]


@pytest.fixture
def knockout(people, clock):
    """Dee goes out in round 1 and Cy in round 2. Ann comes to the final with the most points."""
    organiser, ann, bob, cy, dee = people
    night = Night(clock, organiser, ann, bob, cy, dee, rounds=3, finalists=2)
    night.play_round((ann, 90), (bob, 60), (cy, 30), (dee, 9))
    night.play_round((ann, 90), (bob, 60), (cy, 30))
    return night


@pytest.mark.both_databases
@pytest.mark.parametrize(("final_decides", "first"), [(True, "Bob"), (False, "Ann")])
def test_the_final_decides_unless_an_earlier_release_made_it(
    people, knockout, final_decides, first
):
    _, ann, bob, *_ = people
    Tournament.objects.update(final_decides=final_decides)
    knockout.play_round((ann, 30), (bob, 60))
    assert knockout.table()[0][:2] == (1, first)
    assert {name: points for _, name, points in knockout.table()} == {
        "Ann": 250,
        "Bob": 241,
        "Cy": 83,
        "Dee": 25,
    }
    assert names(knockout.report()["winners"]) == [first]


def test_lasting_longer_ranks_above_more_points(people, clock):
    organiser, ann, bob, cy, dee = people
    night = Night(clock, organiser, ann, bob, cy, dee, rounds=3, finalists=3)
    night.play_round((ann, 90), (bob, 60), (cy, 30), (dee, 9))
    ann.call("DELETE", f"{night.path}/join")
    night.play_round((bob, 60), (cy, 30))
    night.play_round((dee, 9), (cy, 30))
    assert night.table() == [(1, "Cy", 200), (2, "Dee", 75), (3, "Bob", 175), (4, "Ann", 100)]


def test_everyone_is_told_of_the_cut_and_their_side_of_it(people, clock):
    organiser, ann, bob, cy, dee = people
    night = Night(clock, organiser, ann, bob, cy, dee, rounds=3, finalists=2)
    night.play_round((ann, 90), (bob, 60), (cy, 30), (dee, 9))
    assert read_live_state(night.id, None).entry(ann.player.id).scored_play
    night.start()
    for entrant, moves in ((ann, 30), (bob, 9), (cy, 90)):
        night.play(entrant, moves, stop=False)
    state = read_live_state(night.id, None)
    entries = [state.entry(each.player.id) for each in (ann, cy, bob, dee)]
    assert [(each.cut, each.through) for each in entries] == [
        (2, True),
        (2, True),
        (2, False),
        (2, None),
    ]


def test_finishing_in_a_pause_makes_the_latest_round_the_final(people, clock):
    organiser, ann, bob, cy, dee = people
    night = Night(clock, organiser, ann, bob, cy, dee, rounds=3, finalists=2)
    finish = f"{night.path}/finish"
    assert organiser.refusal("POST", finish) == (409, "not_started")
    night.play_round((ann, 90), (bob, 60), (cy, 30), (dee, 9))
    night.play_round((ann, 60), (bob, 30), (cy, 90))
    assert ann.refusal("POST", finish) == (403, "not_organiser")
    for _ in range(2):
        report = organiser.call("POST", finish)
        assert (report["state"], names(report["winners"])) == ("finished", ["Cy"])
    assert [row["state"] for row in report["standings"]] == ["entered"] * 3 + ["dropped"]
    assert night.states() == ["finished", "finished", "cancelled"]


def test_finishing_in_a_round_lets_it_be_played_out_and_counts_for_the_league(people, clock):
    organiser, ann, *_ = people
    club = organiser.call("POST", "/clubs", name="Harpists")["id"]
    ann.call("POST", f"/clubs/{club}/join")
    night = Night(clock, organiser, ann, rounds=3, club=club).start()
    assert organiser.call("POST", f"{night.path}/finish")["state"] == "running"
    night.play(ann, 30)
    assert night.wait(15).states() == ["finished", "cancelled", "cancelled"]
    assert ann.call("GET", f"/clubs/{club}/league")["standings"][0]["points"] == 100


def test_the_csv_tells_a_missed_round_and_who_went_out(knockout):
    text = Client().get(f"{knockout.path}.csv").content.decode("utf-8-sig")
    columns = ("name", "round_1", "round_2", "round_3", "state", "out_in_round")
    assert [[row[key] for key in columns] for row in csv.DictReader(text.splitlines())][1:] == [
        ["Bob", "75", "66", "", "entered", ""],
        ["Cy", "50", "33", "", "dropped", "2"],
        ["Dee", "25", "", "", "dropped", "1"],
    ]


def test_guests_with_one_name_are_numbered(people, clock):
    guests = [create_guest(name) for name in ("Sam", "Sam", "Kim")]
    night = Night(clock, people[0], *map(Caller, guests))
    rename_guest(guests[2], "Sam")
    assert [name for _, name, _ in night.table()] == ["Sam", "Sam #2", "Sam #3"]


def test_bots_that_are_left_alone_do_not_keep_anyone_waiting(people, clock):
    night = Night(clock, people[0])
    people[0].call("POST", f"{night.path}/bots", strength="novice")
    night.start()
    assert ScriptedPlay.objects.get().hurries


def test_the_sites_own_is_filled_with_bots_and_links_to_the_next(db, clock, settings):
    settings.TOURNAMENT_EVERY, settings.TOURNAMENT_ROUNDS = 60, 1
    settings.TOURNAMENT_GAMES = ["milligan-harp"]
    stock_sprint()
    plan_the_sites_own(clock(2031, 5, 6, 18, 59, 57))
    path = f"/tournaments/{(first := Tournament.objects.get().id)}"
    Caller(member("Ann")).call("POST", f"{path}/join")
    for seconds in (0, 3):
        settle(first, clock(seconds=seconds))
    plan_the_sites_own(timezone.now())
    settle(first, clock(minutes=30))
    report = Caller().call("GET", path)
    assert sorted(row["player"]["bot"] for row in report["standings"]) == [False, True, True, True]
    assert report["again"] == Tournament.objects.get(state="waiting").id


def test_a_series_is_changed_with_its_next_tournament(db, clock):
    clock(2031, 5, 6)
    organiser, ann = Caller(member("Org")), Caller(member("Ann"))
    club = f"/clubs/{organiser.call('POST', '/clubs', name='Harpists', zone='UTC')['id']}"
    weekly = {"name": "Old", "game": "milligan-harp", "rounds": 2, "first": "2031-05-07T19:00"}
    series = f"{club}/series/{organiser.call('POST', f'{club}/series', **weekly)['id']}"
    ann.call("POST", f"{(path := f'/tournaments/{Tournament.objects.get().id}')}/join")
    change = {"name": "New", "first": "2031-05-08T20:00", "every_days": 14}
    assert ann.refusal("PUT", series, **change)[0] == 403
    assert organiser.refusal("PUT", series, **{**change, "first": "2031-05-01T20:00"})[0] == 422
    assert organiser.call("PUT", series, **change)["every_days"] == 14
    coming = ann.call("GET", path)
    assert (coming["name"], coming["starts_at"], coming["total"]) == (
        "New",
        "2031-05-08T20:00:00Z",
        1,
    )
    organiser.call("DELETE", path)
    organiser.call("PUT", series, **change)
    assert not Tournament.objects.filter(state="waiting").exists()
    organiser.call("PUT", series, **{**change, "first": "2031-05-09T20:00"})
    assert Tournament.objects.get(state="waiting").starts_at.day == 9


def test_what_a_spectator_is_sent_does_not_grow_with_the_field(people, clock):
    def size(entrants):
        field = [Caller(create_guest(f"Guest {number:03}")) for number in range(entrants)]
        night = Night(clock, people[0], *field, finalists=2).start()
        for number, entrant in enumerate(field):
            night.play(entrant, 1 + number % 5, stop=False)
        state = read_live_state(night.id, None)
        return len(state.about + state.leaders + state.table.frame + state.entry(None).encode())

    assert size(63) < 1.02 * size(21)
