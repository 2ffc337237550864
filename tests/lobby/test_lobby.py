"""The queue and the public lists, on a running site."""

from collections import Counter

import pytest

from tests.support.client import begin_race, quick_match
from tests.support.services import wait_until
from tests.support.vectors import moves_of

GAME = "milligan-harp"


@pytest.mark.both_backends
def test_fifty_who_queue_at_once_make_twenty_five_races(server, guest):
    for number in range(25):
        server.sql(
            "INSERT INTO plays_pooleddeal (game, seed, grade, is_fair, winning_line)"
            " VALUES ('endless-harp', ?, 'easy', true, 's')",
            f"crowd-{number}",
        )
    players = [guest() for _ in range(50)]
    queues = [player.socket("/queue/endless-harp") for player in players]
    seats = [queue.until("matched") for queue in queues]
    assert list(Counter(seat["race"] for seat in seats).values()) == [2] * 25
    for player, seat in zip(players, seats, strict=True):
        seated = server.sql(
            "SELECT play_id FROM races_seat WHERE player_id = ?", player.player["id"]
        )
        assert seated == [(seat["play"],)]


def test_one_player_in_two_tabs_waits_alone_and_is_forgotten_on_leaving(guest):
    player = guest()
    tabs = [player.socket(f"/queue/{GAME}") for _ in range(2)]
    for tab in tabs:
        assert [tab.next()["type"] for _ in range(2)] == ["queued", "offer"]
    assert player.get("/lobby")["queued"] == {GAME: 1}
    for tab in tabs:
        tab.close()
    assert wait_until(lambda: player.get("/lobby")["queued"] == {})


@pytest.mark.both_backends
def test_two_accounts_get_a_rated_veiled_race_on_a_secret_deal(server, account):
    server.stock_pool("vector-0")
    ann = account()
    race, anns, bobs = quick_match(ann, account())
    assert [race[key] for key in ("rated", "boards", "seed", "host")] == [
        True,
        "veiled",
        None,
        None,
    ]
    assert ann.socket(f"/queue/{GAME}").until("matched")["race"] == race["id"]
    anns.play(["s"])
    bobs.play(["s"])
    anns.resign()
    bobs.resign()
    racers = anns.until("race", state="finished")["racers"]
    assert [racer["rating"]["change"] is not None for racer in racers] == [True, True]


def test_the_queue_is_for_people(account, visitor, guest):
    program = account()
    program.post("/me/bot")
    assert program.socket(f"/queue/{GAME}").close_code() == 4403
    assert visitor().socket(f"/queue/{GAME}").close_code() == 4401
    assert guest().socket("/queue/klondike").close_code() == 4404
    assert guest().request("POST", "/me/bot").status_code == 403


def ids(frame, part):
    return {item["id"] for item in frame[part]}


def test_a_race_by_link_is_unlisted_until_its_host_lists_it(guest, visitor):
    host, friend, lobby = guest(), guest(), visitor().socket("/lobby")
    race = host.post("/races", game=GAME, seed="1")
    host.sit(race)
    assert race["id"] not in ids(host.get("/lobby"), "races")
    assert friend.request("PUT", f"/races/{race['id']}/listing", listed=True).status_code == 403
    host.call("PUT", f"/races/{race['id']}/listing", listed=True)
    lobby.until("lobby", lambda frame: race["id"] in ids(frame, "races"))
    friend.sit(race)
    lobby.until("lobby", lambda frame: race["id"] not in ids(frame, "races"))


@pytest.mark.both_backends
def test_only_what_its_players_allow_is_listed_to_watch(guest, visitor):
    ann, bob, lobby = guest(), guest(), visitor().socket("/lobby")
    hidden, *_ = begin_race(ann, bob)
    shown, anns, _ = begin_race(ann, bob, listed=True)
    private, listed = bob.practise(), bob.practise()
    bob.call("PUT", f"/plays/{listed.play_id}/listing", listed=True)
    visitor().socket(f"/races/{shown['id']}/watch")
    anns.play(moves_of()[:60])

    def is_whole(frame):
        ours = [game for game in frame["live"] if game["id"] == shown["id"]]
        return ours and ours[0]["watching"] == 1 and ours[0]["boards"][0]["home"] > 0

    frame = lobby.until("lobby", lambda frame: is_whole(frame) and frame["playing"] >= 2)
    ours = {hidden["id"], shown["id"], private.play_id, listed.play_id}
    assert [g["id"] for g in frame["live"] if g["id"] in ours] == [shown["id"], listed.play_id]

    bob.call("PUT", "/me/listing", listed=False)
    lobby.until("lobby", lambda frame: not ids(frame, "live") & ours)
    assert bob.request("POST", "/races", game=GAME, seed="1", listed=True).status_code == 409
