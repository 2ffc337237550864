"""What the server's own pages say is so."""

import pytest

from games.contests.daily.models import Daily
from games.contests.daily.starting import today
from games.contests.races.rematches import rematch
from games.core.relations.services import block
from games.features.accounts.lifecycle import delete_account, merge, set_banned
from games.players.finding import search
from games.players.services import create_guest
from games.runtime.refusals import Refusal
from tests.support.inside import MILLIGAN, WIN, attempt_daily, member, race_to_a_result, run_jobs
from tests.support.tournaments import Caller, Night

pytestmark = pytest.mark.django_db


def page_for(player, path):
    return Caller(player).http.get(path, follow=True).text


def test_the_dailys_banner_is_the_same_on_every_tab():
    ann = member("Ann")
    attempt_daily(member("Bob"), WIN[:60])
    attempt_daily(ann, ["s", "u", *WIN[:30]])
    for tab in ("", "?following=1"):
        page = page_for(ann, f"/daily{tab}")
        assert "You are 2nd of 2." in page
        assert "· 2nd of 2\n" in page  # The text to share.
        assert "attempt is running" not in page


def test_the_archive_calls_a_daily_what_its_own_page_does(clock):
    attempt_daily(ann := member("Ann"), WIN[:9])
    Daily.objects.update(difficulty="gentle")
    day = today()
    clock(days=1)
    assert "gentle" in page_for(ann, f"/daily/{MILLIGAN.key}/{day}")
    assert "<td>Gentle</td>" in page_for(ann, f"/daily/{MILLIGAN.key}/archive")


def test_a_guests_attempt_stops_when_they_log_in_to_an_account_that_has_had_its_own():
    ann, guest = member("Ann"), create_guest()
    attempt_daily(ann, WIN[:9])
    attempt_daily(guest, WIN[:5], stop=False)
    assert "clock is running" in page_for(guest, "/about")
    merge(guest, ann)
    assert "clock is running" not in page_for(ann, "/about")


def test_a_result_is_offered_until_it_has_been_seen():
    ann, bob = member("Ann"), member("Bob")
    race = race_to_a_result(ann, bob)
    Caller(ann).call("POST", f"/me/results/{race.id}/seen")
    assert ["last race" in page_for(player, "/about") for player in (ann, bob)] == [False, True]


@pytest.mark.parametrize(("moves", "words"), [((9, 9), "Tied 1st of 2"), ((40, 9), ">1st of 2")])
def test_a_tie_is_called_one(moves, words):
    race_to_a_result(ann := member("Ann"), member("Bob"), moves)
    for path in ("/", "/games", "/players/Ann"):
        assert words in page_for(ann, path), path


@pytest.mark.parametrize("leave", [delete_account, lambda player: set_banned(player, True)])
def test_nobody_waits_for_a_rematch_with_a_player_who_is_gone(leave):
    race = race_to_a_result(ann := member("Ann"), bob := member("Bob"))
    leave(bob)
    run_jobs()
    with pytest.raises(Refusal, match="no longer on this site"):
        rematch(race.id, ann)
    assert Caller(ann).refusal("POST", "/invitations", to="Bob", game=MILLIGAN.key)[0] in (403, 404)


def test_a_cancelled_tournament_shows_its_finished_rounds_and_tells_its_entrants(clock):
    organiser, ann = Caller(member("Org")), Caller(member("Ann"))
    night = Night(
        clock, organiser, ann, description="See https://harp.example/a?b=<i> javascript:x"
    )
    night.play_round((ann, 30))
    organiser.call("DELETE", night.path)
    night.wait()
    assert night.table() == [(1, "Ann", 100)]
    page = ann.http.get(night.path).text
    assert "Results and replays" in page
    assert "<b>100</b>" in page
    assert '<a href="https://harp.example/a?b=" rel="nofollow">' in page
    assert ("<i>" in page, 'href="javascript' in page) == (False, False)
    [notice] = ann.call("GET", "/me/activity")["notices"]
    assert (notice["kind"], notice["tournament"]["id"]) == ("tournament_cancelled", night.id)


def test_a_search_says_who_is_blocked_and_following_does_not_lift_it():
    ann, bob = member("Ann"), member("Bob")
    block(ann, bob)
    page = page_for(ann, "/people?q=Bo")
    assert (">blocked<" in page, "Follow Bob" in page) == (True, False)
    assert Caller(ann).refusal("PUT", "/me/follows/Bob") == (403, "not_accepting")


@pytest.mark.both_databases
def test_a_search_ignores_accents():
    for name in ("José", "Josef", "Björn", "Łukasz", "Søren", "Straße"):
        member(name)
    for typed, found in {
        "jose": ["Josef", "José"],
        "josé": ["José", "Josef"],
        **{"BJORN": ["Björn"], "luk": ["Łukasz"], "soren": ["Søren"], "strass": ["Straße"]},
    }.items():
        assert [player.name for player in search(typed)] == found
