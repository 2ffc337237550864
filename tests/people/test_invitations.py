from concurrent.futures import ThreadPoolExecutor

import pytest

from games.contests.races.models import Seat, find_race
from games.contests.races.seating import add_seat, free_seat
from games.contests.races.starting import set_ready
from games.core.relations.services import block, follow
from games.core.terms.values import Terms
from games.features.invitations import services
from games.features.invitations.sending import invite
from games.players.models import Player
from games.runtime.refusals import Refusal
from tests.support.inside import member, stock_pool
from tests.support.tournaments import Caller
from tests.support.vectors import sprint_win

TERMS = Terms(game="milligan-harp")
SEEDED = {"game": "milligan-harp", "seed": "1"}


@pytest.fixture
def pair(db):
    stock_pool()
    return member("Ann"), member("Bob")


def refusal(call, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        call(*arguments, **options)
    return caught.value.status, caught.value.code


@pytest.mark.both_backends
def test_a_rated_invitation_is_told_to_both_and_raced(server, account):
    ann, bob = account(), account()
    server.stock_sprints(8)
    anns, bobs = ann.socket("/me"), bob.socket("/me")
    assert bobs.until("activity")["invitations"] == []
    terms = {"game": "milligan-harp", "length": "sprint", "rated": True}
    sent = ann.post("/invitations", to=bob.player["name"].upper(), **terms)
    assert (sent["from"], sent["to"], sent["race"]) == (ann.player, bob.player, None)
    assert (sent["boards"], sent["safe_undo"]) == ("veiled", True)
    heard = bobs.until("activity", invitations=[sent])
    assert heard == {"type": "activity", **bob.get("/me/activity")}

    seat = bob.post(f"/invitations/{sent['id']}/accept")
    assert bob.post(f"/invitations/{sent['id']}/accept") == seat
    [play] = anns.until("activity", where=lambda frame: frame["plays"])["plays"]
    assert (play["race"], play["invited_with"]) == (seat["race"], bob.player)
    assert bob.post(f"/races/{seat['race']}/ready")["state"] == "waiting"
    assert ann.post(f"/races/{seat['race']}/ready")["state"] == "countdown"
    server.skip_countdown(seat["race"])
    sockets = [bob.open_play(seat["play"]), ann.open_play(play["id"])]
    for socket, moves in zip(sockets, (1, None), strict=True):
        socket.until("state")
        socket.play(sprint_win(number=8)[:moves])
    anns.until("activity", plays=[])
    bobs.until("activity", plays=[], invitations=[])
    sockets[0].until("race", state="finished")
    profile = bob.get(f"/players/{ann.player['name']}")
    assert [(r["length"], r["value"] > 1500) for r in profile["ratings"]] == [("sprint", True)]
    assert profile["your_record"] == {"wins": 0, "draws": 0, "losses": 1}


@pytest.mark.both_backends
def test_answers_that_collide_have_one_outcome(account):
    ann, bob = account(), account()

    def at_once(*calls):
        with ThreadPoolExecutor() as threads:
            return list(threads.map(lambda call: call[0].request(*call[1:]), calls))

    for _ in range(3):
        there = ann.post("/invitations", to=bob.player["name"], **SEEDED)["id"]
        back = bob.post("/invitations", to=ann.player["name"], **SEEDED)["id"]
        accepts = [(bob, "POST", f"/invitations/{there}/accept")]
        both = at_once(*accepts, (ann, "POST", f"/invitations/{back}/accept"))
        assert len({answer.json()["race"] for answer in both}) == 1

        path = "/invitations/" + ann.post("/invitations", to=bob.player["name"], **SEEDED)["id"]
        accepted, cancelled = at_once((bob, "POST", f"{path}/accept"), (ann, "DELETE", path))
        assert {accepted.status_code, cancelled.status_code} == {200, 409}
        state = "accepted" if accepted.is_success else "cancelled"
        assert ann.get(path)["state"] == bob.get(path)["state"] == state


def test_nobody_is_started_long_after_they_left(pair, clock):
    ann, bob = pair
    sent = invite(ann, bob, TERMS, rated=True)
    clock(hours=1)
    race_id = services.accept(sent.id, bob).race_id
    set_ready(race_id, bob)
    Seat.objects.filter(player=bob).update(away_since=clock(seconds=1))
    clock(minutes=10)
    assert set_ready(race_id, ann).race.state == "waiting"
    assert set_ready(race_id, bob).race.state == "countdown"


def test_a_race_by_invitation_has_no_host_and_ends_if_either_leaves(pair):
    ann, bob = pair
    sent = invite(ann, bob, TERMS, rated=True)
    race_id = services.accept(sent.id, bob).race_id
    assert refusal(add_seat, race_id, ann) == (403, "not_host")
    free_seat(race_id, bob, bob.id)
    assert find_race(race_id).state == "cancelled"
    assert services.accept(sent.id, bob).race_id == race_id


def test_an_invitation_expires_after_a_day(pair, clock):
    sent = invite(*pair, TERMS)
    now = clock(days=1, seconds=9)
    assert refusal(services.accept, sent.id, pair[1]) == (409, "not_open")
    services.expire_invitations(now)
    sent.refresh_from_db()
    assert sent.state == "expired"


def test_a_sender_is_told_of_each_decline_and_stopped_after_three(pair, clock):
    quiet = []
    for _ in range(3):
        quiet.append((sent := invite(*pair, TERMS)).is_quiet)
        assert invite(*pair, TERMS) == sent
        services.decline(sent.id, pair[1])
    assert quiet == [False, False, False]
    sender = Caller(pair[0])
    newest, *_ = notices = sender.call("GET", "/me/activity")["notices"]
    assert [notice["invitation"]["to"]["name"] for notice in notices] == ["Bob"] * 3
    Caller(pair[1]).call("POST", f"/me/notices/{newest['id']}/seen")
    assert len(sender.call("GET", "/me/activity")["notices"]) == 3
    assert len(sender.call("POST", f"/me/notices/{newest['id']}/seen")["notices"]) == 2
    assert refusal(invite, *pair, TERMS) == (403, "not_accepting")
    clock(days=1, seconds=9)
    assert not invite(*pair, TERMS).is_quiet


def test_a_preference_or_a_block_turns_invitations_away(pair):
    ann, bob = pair
    Player.objects.filter(pk=bob.pk).update(invitations_from="followed")
    follow(ann, bob)
    assert refusal(invite, ann, bob, TERMS) == (403, "not_accepting")
    follow(bob, ann)
    sent = invite(ann, bob, TERMS)
    Player.objects.filter(pk=bob.pk).update(invitations_from="anyone")
    block(bob, ann)
    assert refusal(services.accept, sent.id, bob) == (409, "not_open")
    assert refusal(invite, ann, bob, TERMS) == (403, "not_accepting")
    assert refusal(follow, ann, bob) == (403, "not_accepting")


def test_a_wrong_target_gets_a_clear_refusal(account, guest):
    ann, bob, visitor = account(), account(), guest("Amber Wren")
    for sender, body, expected in [
        (ann, {"to": "nobody-at-all"}, (404, "not_found")),
        (ann, {"to": "Amber Wren"}, (404, "not_found")),
        (ann, {"to": ann.player["name"]}, (422, "yourself")),
        (ann, {"to": bob.player["name"], "rated": True}, (422, "not_ratable")),
        (visitor, {"to": bob.player["name"]}, (403, "accounts_only")),
    ]:
        answer = sender.request("POST", "/invitations", **SEEDED, **body)
        assert (answer.status_code, answer.json()["code"]) == expected
    sent = ann.post("/invitations", to=bob.player["name"], **SEEDED)
    assert ann.request("POST", f"/invitations/{sent['id']}/accept").status_code == 403
    assert visitor.request("GET", f"/invitations/{sent['id']}").status_code == 403
    assert bob.post(f"/invitations/{sent['id']}/decline")["state"] == "declined"
    assert ann.request("DELETE", f"/invitations/{sent['id']}").status_code == 409
