"""What is refused, who may enter, and what is handed out."""

import csv
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone
from icalendar import Calendar

from games.contests.tournaments.models import MOST_ENTRANTS, Entrant, Round, Tournament
from games.contests.tournaments.recurring import plan_the_sites_own
from games.core.deals.models import Deal, PooledDeal
from games.core.leaderboards.models import Leaderboard
from games.features.moderation import services as moderation
from games.features.moderation.models import Outcome, Report
from games.players.models import Player
from games.players.services import create_guest
from harpsite.pruning import prune
from tests.support.inside import settle_due, stock_sprint
from tests.support.tournaments import Caller, Night, plan

HOSTILE = '=1+1,"<b>x</b>";\\n'


def test_bad_terms_are_refused_by_name(people):
    for fields, code, words in [
        ({"rounds": 21}, "invalid", "rounds"),
        ({"rounds": True}, "invalid", "rounds"),
        ({"pause": -1}, "invalid", "pause"),
        ({"time_limit": 4}, "invalid", "time_limit"),
        ({"name": " \u3164 "}, "bad_name", "seen"),
        ({"name": "x" * 81}, "bad_name", "80"),
        ({"description": "a\x00b"}, "bad_description", "control"),
        ({"length": "sprint"}, "seeded_sprint", "sprint"),
        ({"seeds": ["1"]}, "bad_seeds", "each round"),
        ({"starts_at": "2020-01-01T19:00:00Z"}, "bad_start", "past"),
        ({"starts_at": "2999-01-01T19:00:00"}, "bad_start", "offset"),
        ({"starts_at": "9999-12-31T23:59:59-12:00"}, "bad_start", "year"),
        ({"starts_at": "soon"}, "invalid", "starts_at"),
        ({"rounds": 1, "seeds": None, "finalists": 2}, "bad_knockout", "two rounds"),
        ({"members_only": True}, "no_club", "club"),
    ]:
        answer = people[0].request("POST", "/tournaments", **plan() | fields)
        assert (answer.status_code, answer.json()["code"]) == (422, code), fields
        assert words in answer.json()["message"]
    assert not Tournament.objects.exists()


def test_the_defaults_are_a_veiled_sprint_that_a_guest_can_organise(db):
    guest = Caller(create_guest())
    made = guest.call("POST", "/tournaments", name="A", game="endless-harp", rounds=3)
    shown = [made[key] for key in ("length", "boards", "time_limit", "pause", "round", "standings")]
    assert shown == ["sprint", "veiled", 300, 30, None, []]
    assert guest.refusal("POST", "/tournaments", **plan(listed=True)) == (403, "accounts_only")


def test_one_entrant_too_many_and_one_who_is_blocked_are_refused(people, clock):
    organiser, ann, bob, cy, _ = people
    night = Night(clock, organiser, ann)
    organiser.call("PUT", "/me/blocks/Bob")
    assert bob.refusal("POST", f"{night.path}/join") == (403, "not_accepting")
    crowd = (Player(role="guest", nickname="G") for _ in range(MOST_ENTRANTS - 1))
    Entrant.objects.bulk_create(
        Entrant(tournament_id=night.id, player=each) for each in Player.objects.bulk_create(crowd)
    )
    assert cy.refusal("POST", f"{night.path}/join") == (409, "tournament_full")
    assert night.join(ann)["own"]["place"] == 1


def test_names_stay_text_in_pages_csv_and_calendars(people, clock):
    guest, start = Caller(create_guest(HOSTILE)), timezone.now() + timedelta(days=1)
    words = {"name": HOSTILE, "description": f"{HOSTILE}\r\nEND:VEVENT\nBEGIN:VEVENT"}
    night = Night(clock, people[0], guest, **words, starts_at=start.isoformat(), listed=True)
    for path in (f"{night.path}.ics", "/tournaments.ics"):
        [event] = Calendar.from_ical(guest.http.get(path).content).events
        assert (event["summary"], event.start) == (HOSTILE, start.replace(microsecond=0))
    night.play_round((guest, 30))
    ends = ("", "/play", "/projector", "/rounds/1")
    for path in ("/", "/lobby", "/tournaments", *(night.path + end for end in ends)):
        page = guest.http.get(path).content.decode()
        assert ("&lt;b&gt;x" in page, "<b>x" in page) == (True, False), path
    head, row = csv.reader(
        guest.http.get(f"{night.path}.csv").content.decode("utf-8-sig").splitlines()
    )
    assert dict(zip(head, row, strict=True)).items() >= {
        ("name", f"'{HOSTILE}"),
        ("kind", "guest"),
        ("round_1", "100"),
    }


def test_a_tournament_by_link_is_on_no_list_or_profile(people, clock):
    organiser, ann, bob, *_ = people
    hidden, listed = (Night(clock, organiser, ann, rounds=1, listed=each) for each in (False, True))
    assert [each["id"] for each in bob.call("GET", "/tournaments")["tournaments"]] == [listed.id]
    [play], _ = hidden.play_round((ann, 9)), listed.play_round((ann, 9))
    for reader, path, sees_hidden in (
        (bob, "/tournaments", False),
        (bob, "/players/Ann", False),
        (ann, "/players/Ann", True),
    ):
        page = reader.http.get(path).content.decode()
        assert (listed.id in page, hidden.id in page or play.id in page) == (True, sees_hidden)


def test_a_moderator_takes_a_name_away_and_can_give_it_back(people, clock):
    organiser, ann, moderator, *_ = people
    night = Night(clock, organiser, description="Rude")
    ann.call("POST", "/reports", tournament=night.id, reason="name")
    decision = moderation.decide(Report.objects.get(), moderator.player, Outcome.UNNAME, "No.")
    assert (night.report()["name"], night.report()["description"]) == ("", "")
    assert organiser.call("GET", "/me/activity")["decisions"][0]["outcome"] == "unname"
    moderation.undo(decision, moderator.player)
    assert (night.report()["name"], night.report()["description"]) == ("Club night", "Rude")


@pytest.mark.parametrize("has_a_visitor", [False, True])
def test_the_sites_own_spends_no_deal_and_is_pruned_if_nobody_plays(
    people, clock, settings, has_a_visitor
):
    settings.TOURNAMENT_GAMES, ann = ["milligan-harp"], people[1]
    stock_sprint()
    for _ in range(2):
        plan_the_sites_own(clock(2031, 5, 6, 18, 59))
    [made] = Tournament.objects.all()
    assert (made.starts_at, made.listed) == (datetime(2031, 5, 6, 19, tzinfo=UTC), True)
    if has_a_visitor:
        ann.http.force_login(ann.player)
        ann.call("POST", f"/tournaments/{made.id}/join")
        settle_due(timezone.now())
        assert not PooledDeal.objects.exists()
        ann.call("DELETE", f"/tournaments/{made.id}/join")
    settle_due(clock(minutes=1))
    assert Caller().call("GET", f"/tournaments/{made.id}")["state"] == "cancelled"
    assert Caller().http.get(f"/tournaments/{made.id}").status_code == 200
    assert (PooledDeal.objects.count(), Deal.objects.count()) == (1, has_a_visitor)
    prune(clock(days=91), timedelta(days=90))
    assert [model.objects.count() for model in (Tournament, Round, Leaderboard)] == [0, 0, 0]


def test_an_organiser_corrects_the_name_and_moves_the_start_until_it_has_come(people, clock):
    organiser, ann, bob, *_ = people
    now = clock(minutes=0)
    first, later = ((now + timedelta(minutes=each)).isoformat() for each in (10, 30))
    night = Night(clock, organiser, ann, bob, starts_at=first)
    assert ann.refusal("PUT", night.path, name="Mine") == (403, "not_organiser")
    assert organiser.refusal("PUT", night.path, name="A", starts_at="2001-01-01T00:00Z")[0] == 422
    assert organiser.call("PUT", night.path, name="Later", starts_at=later)["name"] == "Later"
    assert night.wait(15 * 60).report()["state"] == "waiting"
    assert night.wait(15 * 60).report()["state"] == "running"
    assert organiser.refusal("PUT", night.path, name="A", starts_at=later)[1] == "already_started"
    assert organiser.call("PUT", night.path, name="Renamed")["name"] == "Renamed"
