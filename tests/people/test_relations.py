"""Search, follows, presence and blocks."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.contests.daily.starting import today
from games.contests.races.models import Phrase, Seat
from games.contests.races.phrases import say
from games.contests.races.rematches import rematch
from games.contests.races.seating import join
from games.core.plays.resync import Resync
from games.core.relations.services import block, follow
from games.features.lobby.matching import check_in, match_waiting
from games.players.finding import search
from games.runtime.live.hub import hub
from games.runtime.refusals import Refusal
from tests.support.client import begin_race
from tests.support.inside import (
    FULL_MILLIGAN,
    WIN,
    attempt_daily,
    member,
    race_to_a_result,
    run_jobs,
    stock_pool,
)


@pytest.mark.both_databases
def test_search_finds_the_start_of_a_name_as_people_type_it(db):
    for name in ("Ann", "anna_b", "annXb", "Bann", "Jürgen", "Ёлка"):
        member(name)

    def found(typed):
        return {player.name for player in search(typed)}

    assert found(" @ANN\u200e") == {"Ann", "anna_b", "annXb"}
    assert (found("j"), found("JÜ"), found("ju\u0308"), found("ёл")) == (
        *[{"Jürgen"}] * 3,
        {"Ёлка"},
    )
    assert found("ann_") == found("%") == found("") == set()


@pytest.mark.both_backends
def test_a_follower_sees_someone_come_online_race_and_hide(account, guest):
    ann, bob = account(), account()
    ann.call("PUT", f"/me/follows/{bob.player['name']}")
    assert ann.get("/me/follows")["players"] == [bob.player]
    anns = ann.socket("/me")
    anns.until("activity", online=[])
    bob.socket("/me")
    anns.until("activity", online=[{"player": bob.player, "status": "online"}])
    begin_race(bob, guest())
    anns.until("activity", online=[{"player": bob.player, "status": "racing"}])
    bob.call("PUT", "/me/preferences", shows_online=False)
    assert ann.get(f"/players/{bob.player['name']}")["status"] == "offline"
    anns.until("activity", online=[])


def test_housekeeping_makes_no_query_for_an_idle_visitor(db, monkeypatch):
    monkeypatch.setattr(hub, "rooms", lambda: ["me:ann", "me:bob"])
    with CaptureQueriesContext(connection) as queries:
        Resync()(timezone.now())
    assert len(queries) == 0


@pytest.mark.both_databases
def test_the_queue_pairs_around_a_block(db):
    ann, bob, cy = map(member, ("Ann", "Bob", "Cy"))
    block(bob, ann)
    block(bob, cy)
    stock_pool()
    for player in (ann, bob):
        check_in(player, FULL_MILLIGAN)
    match_waiting(timezone.now())
    assert not Seat.objects.exists()
    check_in(cy, FULL_MILLIGAN)
    match_waiting(timezone.now())
    assert {seat.player for seat in Seat.objects.all()} == {ann, cy}


def test_a_block_holds_in_rematches_and_phrases(db):
    ann, bob = member("Ann"), member("Bob")
    race = race_to_a_result(ann, bob)
    say(race.id, bob, Phrase.GOOD_GAME)
    with pytest.raises(Refusal, match="not the moment"):
        say(race.id, bob, Phrase.GOOD_LUCK)
    stock_pool("vector-2")
    block(ann, bob)
    for attempt in (lambda: say(race.id, bob, Phrase.THANKS), lambda: rematch(race.id, bob)):
        with pytest.raises(Refusal, match="not possible between you"):
            attempt()
    ann.relations.all().delete()
    offered = rematch(race.id, ann)
    block(ann, bob)
    with pytest.raises(Refusal, match="not possible between you"):
        join(offered.id, bob)
    assert bob.seats.get().phrase == "good_game"


def test_the_daily_has_a_par_and_can_be_narrowed_to_those_followed(db, client):
    ann, bob, cy = map(member, ("Ann", "Bob", "Cy"))
    for player, moves in ((ann, 20), (bob, 60), (cy, 40)):
        daily = attempt_daily(player, WIN[:moves]).attempt.daily
    follow(ann, cy)
    run_jobs()
    client.force_login(ann)
    answer = client.get(f"/api/v1/daily/{daily.game}/{today()}?following=1").json()
    assert [(s["place"], s["player"]["name"]) for s in answer["standings"]] == [
        (1, "Cy"),
        (2, "Ann"),
    ]
    assert (answer["total"], answer["own"]["place"]) == (2, 2)
    assert answer["par"]["time_ms"] > 0
    assert "Par: the Steady bot" in client.get("/daily").text


def test_the_home_page_offers_only_real_public_wins(db, client):
    assert "Recent wins" not in client.get("/").text
    ann, bob = member("Ann"), member("Bob")
    race = race_to_a_result(bob, ann, moves=(20, None))
    assert f"/races/{race.id}/replay" in client.get("/").text
    bob.listed = False
    bob.save()
    assert race.id not in client.get("/").text
