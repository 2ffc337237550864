"""Races at any time, with friends."""

import json

import pytest

from tests.support.client import take_turn
from tests.support.services import wait_until
from tests.support.vectors import moves_of

GAME, WIN = "milligan-harp", moves_of()
ANY_TIME = {"game": GAME, "start": "any_time"}


def challenge(host, **terms):
    host.server.stock_pool("vector-0")
    race = host.post("/races", **ANY_TIME, **terms)
    return race, f"/races/{race['id']}"


def has_ended(race, play_id):
    return any(racer["play"] == play_id and racer["end_reason"] for racer in race["racers"])


def play_turn(racer, race, moves):
    (socket := take_turn(racer, race)).play(WIN[:moves])
    socket.resign()
    socket.until("race", where=lambda race: has_ended(race, socket.play_id))
    socket.close()


def news(player, kind):
    return [race["id"] for race in player.get("/me/activity")[kind]]


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def places(race):
    return [(each["place"], each["player"]["name"]) for each in race["standings"]]


def test_each_plays_on_their_own_clock_and_all_hear_of_the_result(in_process, guest, clock):
    ann, bob = guest("Ann"), guest("Bob")
    race, path = challenge(ann, time_limit=60)
    assert news(ann, "turns") == [race["id"]]
    anns = take_turn(ann, race)
    in_process.wait(5)
    anns.play(WIN[:40])
    anns.resign()
    assert (ann.get(path)["state"], news(ann, "turns")) == ("running", [])

    clock(days=2)
    bobs = take_turn(bob, race)
    courses = {each["play"]: each["points"] for each in bob.get(f"{path}/courses")["courses"]}
    assert courses[anns.play_id][-1][0] == 5000
    bobs.play(WIN[:40])
    in_process.wait(59)
    assert bob.get(path)["state"] == "running"
    in_process.wait(2)
    result = bob.get(path)
    assert (result["seed"], places(result)) == ("vector-0", [(1, "Bob"), (2, "Ann")])
    assert len(ann.get(f"{path}/replay")["tracks"]) == 2
    assert news(ann, "results") == news(bob, "results") == [race["id"]]
    assert ann.post(f"/me/results/{race['id']}/seen")["results"] == []
    assert news(bob, "results") == [race["id"]]


def test_a_rematch_seats_everyone_and_keeps_the_score(in_process, guest):
    ann, bob = guest("Ann"), guest("Bob")
    race, path = challenge(ann)
    for winner, loser in ((ann, bob), (bob, ann), (ann, bob)):
        play_turn(winner, race, 40)
        assert race["round"] == 1 or news(loser, "turns") == [race["id"]]
        play_turn(loser, race, 9)
        result = ann.get(path)
        in_process.stock_pool("vector-0")
        race = loser.post(f"{path}/rematch", ready=False)
        path = f"/races/{race['id']}"
    assert race["start"] == "any_time"
    assert {each["player"]["name"]: each["wins"] for each in result["series"]} == {
        "Ann": 2,
        "Bob": 1,
    }


def test_nothing_but_counts_leaves_the_server_while_anyone_may_still_play(
    in_process, guest, visitor
):
    ann, bob, cy, stranger = guest("Ann"), guest("Bob"), guest("Cy"), visitor()
    race, path = challenge(ann, seats=3, boards="open")
    bobs, early = bob.sit(race), stranger.socket(f"{path}/watch")
    (anns := take_turn(ann, race)).play(WIN[:9])
    listeners = [bobs, early]
    for watcher in (stranger, bob, ann):
        listeners += [watcher.socket(f"{each}/watch") for each in (path, f"/plays/{anns.play_id}")]
    anns.play(WIN[9:], 10)
    in_process.wait(3)
    for socket in listeners[1:]:
        socket.send(type="history")
    for socket in listeners:
        heard = socket.drain()
        assert any(frame["type"] == "progress" and frame["home"] == 104 for frame in heard)
        assert '"view"' not in json.dumps(heard)
        assert "vector-0" not in json.dumps(heard)

    play = f"/plays/{anns.play_id}"
    secrets = [("GET", f"{play}/record"), ("GET", f"{play}/replay"), ("GET", f"{path}/replay")]
    secrets += [("POST", f"{play}/review"), ("POST", f"{play}/ghost"), ("POST", f"{play}/solution")]
    play_turn(bob, race, 5)
    for asker in (ann, bob, cy):
        assert {asker.request(*each).status_code for each in secrets} == {403}
        assert asker.get("/me/records")["total"] == 0
        assert "vector-0" not in asker.request("GET", path).text + asker.http.get(path).text
    play_turn(cy, race, 5)
    assert stranger.get(f"{play}/record")["seed"] == "vector-0"
    assert early.until("state", play=anns.play_id)["home"] == 104


@pytest.mark.parametrize("then", ["comes back", "says ready again"])
def test_a_start_that_fell_in_an_outage_costs_no_time(in_process, guest, clock, then):
    race, path = challenge(ann := guest("Ann"))
    (socket := ann.sit(race)).until("race")
    ann.post(f"{path}/ready")
    clock(seconds=60)
    in_process.wait(1)
    assert news(ann, "turns") == [race["id"]]
    if then == "comes back":
        (socket := ann.open_play(socket.play_id)).until("race")
    else:
        ann.post(f"{path}/ready")
    in_process.wait(3)
    socket.until("state", seq=0)
    socket.play(WIN[:1])
    assert ann.get(path)["racers"][0]["time_ms"] == 0


def test_at_its_close_no_play_starts_and_a_running_one_is_waited_for(in_process, guest):
    ann, bob, cy = guest("Ann"), guest("Bob"), guest("Cy")
    race, path = challenge(ann, seats=4, open_for=10)
    play_turn(ann, race, 9)
    cy.sit(race)
    bobs = take_turn(bob, race)
    in_process.wait(5)
    assert refusal(cy.request("POST", f"{path}/ready")) == (409, "race_closed")
    assert refusal(guest().request("POST", f"{path}/join")) == (409, "race_closed")
    bobs.play(WIN[:40])
    assert ann.get(path)["seed"] is None
    assert news(cy, "turns") == []
    bobs.resign()
    assert places(bobs.until("race", state="finished")) == [(1, "Bob"), (2, "Ann"), (3, "Cy")]
    assert news(cy, "results") == []


def test_a_race_that_one_played_wins_nothing_and_one_that_none_did_is_off(in_process, guest):
    ann = guest("Ann")
    (race, played), (_, unplayed) = challenge(ann, open_for=10), challenge(ann, open_for=10)
    play_turn(ann, race, 9)
    in_process.wait(8)
    assert (ann.get(played)["state"], ann.get(unplayed)["state"]) == ("finished", "cancelled")
    assert [each["wins"] for each in ann.get(played)["series"]] == [0]
    assert (news(ann, "turns"), news(ann, "results")) == ([], [race["id"]])


def test_the_host_can_wait_for_nobody_else_but_cannot_remove_a_result(in_process, guest):
    ann, bob = guest("Ann"), guest("Bob")
    race, path = challenge(ann, seats=8)
    play_turn(ann, race, 9)
    play_turn(bob, race, 40)
    removal = ann.request("DELETE", f"{path}/seats/{bob.player['id']}")
    assert refusal(removal) == (409, "race_begun")
    ann.post(f"{path}/start")
    in_process.wait(1)
    assert places(ann.get(path)) == [(1, "Bob"), (2, "Ann")]


@pytest.mark.parametrize(
    ("terms", "named"),
    [
        ({"start": "later"}, "start"),
        ({"open_for": 9}, "open_for"),
        ({"open_for": 1_209_601}, "open_for"),
        ({"listed": True}, "listed"),
    ],
)
def test_bad_terms_are_named(in_process, guest, terms, named):
    answer = guest().request("POST", "/races", **ANY_TIME | {"seed": "1"} | terms)
    assert answer.status_code == 422
    assert named in answer.json()["message"]


def invite(ann, **terms):
    ann.server.stock_pool("vector-0")
    sent = ann.post("/invitations", **ANY_TIME, to="Bob", **terms)
    return f"/invitations/{sent['id']}", {"id": sent["race"]}


def test_a_sender_plays_first_and_cannot_take_back_a_rated_run(in_process, account, guest, clock):
    ann, bob = account("Ann"), account("Bob")
    invitation, race = invite(ann, rated=True)
    play_turn(ann, race, 9)
    assert refusal(ann.request("DELETE", invitation)) == (409, "race_begun")
    ann.request("PUT", "/me/blocks/Bob").raise_for_status()
    in_process.wait(1)
    assert guest().request("POST", f"/races/{race['id']}/join").status_code == 409
    clock(days=2)
    assert bob.post(f"{invitation}/accept")["race"] == race["id"]
    play_turn(bob, race, 40)
    racers = ann.get(f"/races/{race['id']}")["racers"]
    assert [racer["rating"]["change"] for racer in racers] == [-105, 105]


@pytest.mark.parametrize("by_a_block", [False, True])
def test_a_declined_invitation_closes_its_race_unrated(in_process, account, by_a_block):
    ann, bob = account("Ann"), account("Bob")
    invitation, race = invite(ann, rated=True)
    play_turn(ann, race, 9)
    answer = ("PUT", "/me/blocks/Ann") if by_a_block else ("POST", f"{invitation}/decline")
    bob.request(*answer).raise_for_status()
    in_process.wait(1)
    result = ann.get(f"/races/{race['id']}")
    assert (result["state"], result["rated"]) == ("finished", False)


def test_a_deleted_account_holds_up_nobody(in_process, account):
    ann, bob, cy = account("Ann"), account("Bob"), account("Cyd")
    race, path = challenge(ann, seats=3)
    bob.sit(race)
    for racer in (ann, cy):
        play_turn(racer, race, 9)
    bob.delete_account()
    in_process.wait(1)
    ann.post(f"{path}/start")
    in_process.wait(1)
    assert [name for _, name in places(ann.get(path))] == ["Ann", "Cyd"]


@pytest.mark.both_backends
def test_kills_lose_no_turn_and_the_race_is_rated_once(start_server, account):
    server = start_server()
    ann, bob = account("Ann", server), account("Bob", server)
    server.stock_pool("vector-0")
    race = {"id": ann.post(f"/queue/{GAME}", length="full")["race"]}
    path = f"/races/{race['id']}"

    def kill():
        server.kill()
        server.start()

    take_turn(ann, race).play(WIN[:20])
    kill()
    (anns := ann.sit(race)).until("state", seq=20)
    anns.resign()
    wait_until(lambda: server.sql("SELECT 1 FROM races_race WHERE offered_in IS NOT NULL"))
    assert bob.post(f"/queue/{GAME}", length="full")["race"] == race["id"]
    bob.post(f"{path}/ready")
    kill()
    (bobs := bob.sit(race)).until("state", seq=0)
    bobs.play(WIN)
    kill()
    wait_until(lambda: ann.get(path)["state"] == "finished")
    assert places(ann.get(path)) == [(1, "Bob"), (2, "Ann")]
    assert server.sql("SELECT races FROM ratings_rating") == [(1,), (1,)]
    assert news(ann, "results") == [race["id"]]


def test_a_played_turn_is_listed_as_waiting_until_there_is_a_result(in_process, visitor, guest):
    ann, bob = visitor().as_browser("Ann"), guest("Bob")
    race, _ = challenge(ann)
    assert "Games to resume" not in ann.http.get("/").text
    play_turn(ann, race, 5)
    assert all("Waiting for a rival" in ann.http.get(path).text for path in ("/", "/games"))
    assert "Latest results" not in ann.http.get("/games").text
    play_turn(bob, race, 9)
    in_process.wait(2)
    page = ann.http.get("/games").text
    assert ("Waiting for a rival" in page, "Latest results" in page) == (False, True)
