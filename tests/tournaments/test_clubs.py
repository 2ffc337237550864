"""Clubs, their recurring tournaments and their league."""

import re
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from icalendar import Calendar

from games.contests.clubs.models import Club
from games.contests.tournaments.models import Tournament
from games.contests.tournaments.recurring import continue_series
from games.core.plays.contests import CONTESTS
from games.core.plays.services import set_voided
from games.features.accounts.lifecycle import delete_account, merge, set_banned
from games.features.moderation.services import decide, report
from games.players.services import create_guest
from tests.support.inside import WIN, attempt_daily, settle_due
from tests.support.tournaments import Caller, Night

WEEKLY = {"name": "Tuesdays", "game": "milligan-harp", "rounds": 3}


def found(founder, *members, **fields):
    club = founder.call("POST", "/clubs", name="Harpists", zone=" europe/berlin", **fields)
    for each in members:
        each.call("POST", f"/clubs/{club['id']}/join", key=club["key"])
    return club, f"/clubs/{club['id']}"


def test_a_club_is_open_by_request_or_by_link(people):
    organiser, ann, bob, cy, _ = people
    assert Caller(create_guest()).refusal("POST", "/clubs", name="A") == (403, "accounts_only")
    assert ann.refusal("POST", "/clubs", name="A", zone="Mars/Base") == (422, "bad_zone")
    club, path = found(organiser, joining="request")
    assert ann.call("POST", f"{path}/join")["role"] == "requested"
    assert (bob.call("GET", f"{path}/members")["total"], bob.call("GET", path)["key"]) == (1, None)
    assert ann.refusal("PUT", f"{path}/members/Ann", role="member") == (403, "not_organiser")
    assert organiser.refusal("PUT", f"{path}/members/Bob", role="member")[0] == 404
    assert organiser.call("PUT", f"{path}/members/ann", role="member")["size"] == 2

    organiser.call("PUT", path, name="Harpists", joining="link")
    assert bob.call("GET", "/clubs")["clubs"] == []
    assert bob.refusal("POST", f"{path}/join") == (403, "link_needed")
    invited = bob.http.get(f"{path}?key={club['key']}").content.decode()
    assert f'"{path}/members?key={club["key"]}"' in invited
    assert bob.call("POST", f"{path}/join", key=club["key"])["role"] == "member"
    assert club["key"] not in bob.http.get(f"{path}/members").content.decode()
    organiser.call("POST", f"{path}/key")
    assert cy.refusal("POST", f"{path}/join", key=club["key"]) == (403, "link_needed")


def test_blocks_and_bars_hold_in_a_club_and_its_tournaments(people, clock):
    organiser, ann, bob, cy, _ = people
    club, path = found(organiser, ann)
    organiser.call("PUT", "/me/blocks/Bob")
    organiser.call("PUT", f"{path}/members/Ann", role="barred")
    ann.call("DELETE", f"{path}/join")
    night = Night(clock, organiser, club=club["id"], members_only=True)
    for outsider in (ann, bob):
        assert outsider.refusal("POST", f"{path}/join") == (403, "not_accepting")
    assert ann.refusal("POST", f"{night.path}/join") == (403, "not_accepting")
    assert cy.refusal("POST", f"{night.path}/join") == (403, "members_only")
    assert night.id not in cy.http.get(path).content.decode()


def test_a_club_outlives_its_founder(people, clock):
    organiser, ann, bob, *_ = people
    club, path = found(organiser, ann, bob)
    night = Night(clock, organiser, club=club["id"])
    assert organiser.refusal("DELETE", f"{path}/members/Org") == (409, "last_organiser")
    delete_account(organiser.player)
    assert ann.call("GET", path)["role"] == "organiser"
    assert ann.call("POST", f"{night.path}/start")["state"] == "running"
    set_banned(ann.player, True)
    assert (bob.call("GET", path)["role"], bob.call("GET", path)["size"]) == ("organiser", 1)
    bob.call("DELETE", path)
    assert (Club.objects.count(), night.report()["club"]) == (0, None)


@pytest.mark.both_databases
def test_the_league_adds_up_a_seasons_tournaments_among_members(people, clock):
    organiser, ann, bob, cy, dee = people
    club, path = found(organiser, ann, bob, dee)

    def league(query=""):
        rows = cy.call("GET", f"{path}/league{query}")["standings"]
        return [(row["player"]["name"], row["points"], row["tournaments"]) for row in rows]

    def hold(*scores):
        night = Night(clock, organiser, *(who for who, _ in scores), rounds=1, club=club["id"])
        return night, night.play_round(*scores)

    assert f"{path}/league" not in cy.http.get(path).text
    hold((ann, 30), (bob, 60), (cy, 90))
    assert f"{path}/league" in cy.http.get(path).text
    night, (anns, _) = hold((ann, 60), (bob, 30))
    assert league() == [("Ann", 133, 2), ("Bob", 116, 2)]
    assert [organiser.call("POST", f"{path}/seasons")["season"] for _ in range(2)] == [2, 2]
    set_voided(anns, True)
    night.wait()
    assert (league(), league("?season=1")) == ([], [("Bob", 166, 2), ("Ann", 33, 1)])
    assert cy.http.get(f"{path}/league/1.csv").content.split()[1] == b"1,Bob,166,2"

    for player in (dee.player, cy.player):
        attempt_daily(player, WIN[:9])
    rows = ann.http.get(f"{path}/daily/milligan-harp").context["page"].rows
    assert [row.player for row in rows] == [dee.player]


def test_a_weekly_tournament_keeps_to_the_clubs_clock_when_it_changes(people, clock):
    clock(2031, 3, 20)
    organiser = Caller(people[0].player)
    club, path = found(organiser)
    for first in ("2031-03-23T02:30", "2031-03-25T19:00+01:00", "2031-03-18T19:00"):
        assert organiser.refusal("POST", f"{path}/series", **WEEKLY, first=first)[1] == "bad_start"
    series = organiser.call("POST", f"{path}/series", **WEEKLY, first="2031-03-25T19:00")

    feed = f"{path}/calendar.ics?key={Club.objects.get().calendar_key}"
    events = Calendar.from_ical(Caller().http.get(feed).content).events
    starts = [datetime(2031, 3, 25, 18, tzinfo=UTC), datetime(2031, 4, 1, 17, tzinfo=UTC)]
    assert [event.start for event in events[:2]] == starts
    assert Calendar.from_ical(Caller().http.get(f"{path}/calendar.ics").content).events == []

    for _ in range(2):
        continue_series(clock(2031, 3, 25, 18))
    assert [each.starts_at for each in Tournament.objects.order_by("starts_at")] == starts
    settle_due(clock(hours=1))
    assert Tournament.objects.get(state="waiting").starts_at == starts[1]
    organiser.call("DELETE", f"/clubs/{club['id']}/series/{series['id']}")
    assert {each.state for each in Tournament.objects.all()} == {"cancelled"}


def test_a_barred_organiser_loses_the_tournaments_that_they_made(people, clock):
    organiser, ann, *_ = people
    club, path = found(organiser, ann)
    organiser.call("PUT", f"{path}/members/Ann", role="organiser")
    night = Night(clock, ann, club=club["id"])
    organiser.call("PUT", f"{path}/members/Ann", role="barred")
    assert ann.refusal("DELETE", night.path) == (403, "not_organiser")

    night.join(as_guest := Caller(create_guest()))
    merge(as_guest.player, ann.player)
    assert night.table() == []


def test_closing_a_club_does_not_open_its_members_tournaments(people, clock):
    organiser, ann, *_ = people
    club, path = found(organiser)
    night = Night(clock, organiser, club=club["id"], members_only=True)
    organiser.call("DELETE", path)
    assert ann.refusal("POST", f"{night.path}/join") == (409, "tournament_over")
    assert organiser.call("POST", f"{night.path}/again")["members_only"] is False


@pytest.mark.parametrize("remove", [delete_account, lambda player: set_banned(player, True)])
def test_a_series_ends_with_its_clubs_last_member(people, clock, remove):
    clock(2031, 5, 1)
    _, path = found(organiser := Caller(people[0].player))
    organiser.call("POST", f"{path}/series", **WEEKLY, first="2031-05-06T19:00", listed=True)
    remove(organiser.player)
    continue_series(clock(2031, 5, 7))
    assert [each.state for each in Tournament.objects.all()] == ["cancelled"]
    assert Club.objects.get().name == ("" if remove is delete_account else "Harpists")


def test_taking_a_name_away_reaches_the_series_next_tournament(people, clock):
    clock(2031, 5, 1)
    organiser, ann, moderator = (Caller(each.player) for each in people[:3])
    _, path = found(organiser)
    organiser.call("POST", f"{path}/series", **WEEKLY, first="2031-05-06T19:00")
    reported = report(ann.player, Tournament.objects.get(), "name", "")
    continue_series(clock(2031, 5, 7))
    decide(reported, moderator.player, "unname", "Rude")
    assert [each.name for each in Tournament.objects.all()] == ["", ""]


@pytest.mark.both_databases
def test_a_closed_season_stays_as_it_was_whoever_leaves_or_joins(people, clock):
    organiser, ann, bob, cy, dee = people
    club, path = found(organiser, ann, bob, dee)
    night = Night(clock, organiser, ann, bob, cy, dee, rounds=1, club=club["id"])
    *_, dees = night.play_round((ann, 90), (bob, 60), (cy, 30), (dee, 9))
    organiser.call("POST", f"{path}/seasons")

    def table():
        night.wait(10)
        rows = organiser.call("GET", f"{path}/league?season=1")["standings"]
        lines = organiser.http.get(f"{path}/league/1.csv").text.splitlines()[1:]
        assert lines == [
            f"{r['place']},{r['player']['name']},{r['points']},{r['tournaments']}" for r in rows
        ]
        return [(row["player"]["name"], row["points"]) for row in rows]

    ann.call("DELETE", f"{path}/join")
    cy.call("POST", f"{path}/join")
    delete_account(bob.player)
    assert table() == [("Ann", 100), ("Deleted player", 75), ("Dee", 25)]
    cy.call("DELETE", f"{path}/join")
    set_voided(dees, True)
    assert table() == [("Ann", 100), ("Deleted player", 66), ("Dee", 0)]


def test_someone_who_is_removed_leaves_the_tournaments_that_are_for_members(people, clock):
    organiser, ann, bob, *_ = people
    club, path = found(organiser, ann, bob)
    nights = [
        Night(clock, organiser, ann, bob, club=club["id"], members_only=o) for o in (True, False)
    ]
    organiser.call("DELETE", f"{path}/members/Ann")
    assert [name for _, name, _ in nights[0].table()] == ["Bob"]
    assert len(nights[1].table()) == 2
    organiser.call("PUT", f"{path}/members/Bob", role="barred")
    assert [name for _, name, _ in nights[1].table()] == ["Ann"]


def test_only_an_organiser_gets_the_qr_code_of_the_present_link(people):
    organiser, ann, *_ = people
    club, path = found(organiser, ann)
    address = f"{path}/qr/{club['key']}.svg"
    assert [each.http.get(address).status_code for each in (organiser, ann)] == [200, 403]
    organiser.call("POST", f"{path}/key")
    assert organiser.http.get(address).status_code == 404


@pytest.mark.parametrize("leave", [delete_account, lambda player: set_banned(player, True)])
def test_a_club_is_locked_before_its_tournaments(people, clock, leave):
    organiser, ann, *_ = people
    Night(clock, organiser, ann, club=found(organiser, ann)[0]["id"])
    with CaptureQueriesContext(connection) as queries:
        leave(ann.player)
    tables = re.findall(r'FROM "(clubs_club|tournaments_tournament)"', str(list(queries)))
    assert (tables[0], "tournaments_tournament" in tables) == ("clubs_club", True)


def test_a_round_that_was_dealt_in_a_restored_backup_counts_for_no_league(people, clock):
    organiser, ann, *_ = people
    club, path = found(organiser, ann)
    night = Night(clock, organiser, ann, rounds=1, club=club["id"]).start()
    CONTESTS["tournament"].restored(clock())
    night.play(ann, 9)
    assert night.wait(15).table() == [(1, "Ann", 100)]
    assert ann.call("GET", f"{path}/league")["standings"] == []
