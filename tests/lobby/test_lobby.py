"""The queue and the public lists, on a running site."""

from collections import Counter

import pytest

from games.core.terms.categories import Category
from games.engine import GAMES
from games.features.lobby.consumers import SECONDS_BEFORE_AN_OFFER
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


def test_one_player_in_two_tabs_waits_alone_and_is_forgotten_on_leaving(in_process, guest):
    player = guest()
    tabs = [player.socket(f"/queue/{GAME}") for _ in range(2)]
    assert [tab.next()["type"] for tab in tabs] == ["queued"] * 2
    in_process.wait(SECONDS_BEFORE_AN_OFFER)
    assert [tab.next()["type"] for tab in tabs] == ["offer"] * 2
    assert player.get("/lobby")["queued"] == {GAME: 1}
    for tab in tabs:
        tab.close()
    assert wait_until(lambda: player.get("/lobby")["queued"] == {})


def test_a_waiting_player_is_told_of_a_game_that_holds_up_their_pairing(in_process, guest):
    ann, bob = guest(), guest()
    queue = ann.socket(f"/queue/{GAME}")
    assert queue.until("queued")["waits_for"] is None
    race, anns, _ = begin_race(ann, guest())
    in_process.wait(1)
    assert queue.until("queued")["waits_for"] == f"/races/{race['id']}"

    in_process.stock_pool("vector-1")
    bobs = bob.socket(f"/queue/{GAME}")
    bobs.until("queued")
    in_process.wait(10)
    assert "matched" not in [frame["type"] for frame in queue.drain()]

    # With no rival to pair her with at once, she is first told that she is free.
    bobs.close()
    wait_until(lambda: len(in_process.sql("SELECT 1 FROM lobby_ticket")) == 1)
    anns.resign()
    in_process.wait(1)
    assert queue.until("queued")["waits_for"] is None
    bobs = bob.socket(f"/queue/{GAME}")
    bobs.until("queued")
    in_process.wait(1)
    assert queue.until("matched")["race"] == bobs.until("matched")["race"] != race["id"]


def test_a_queue_with_no_length_is_for_full_games_and_replaces_no_other(in_process, guest):
    ann = guest()
    queues = [
        ann.socket(f"/queue/{GAME}{query}") for query in ("?length=sprint", "?length=full", "")
    ]
    for queue in queues:
        queue.until("queued")
    in_process.wait(10)
    tickets = in_process.sql("SELECT game FROM lobby_ticket")
    assert sorted(tickets) == [(GAME,), (Category.of(GAMES[GAME], "sprint").key,)]

    in_process.stock_pool("vector-0")
    bobs = guest().socket(f"/queue/{GAME}?length=full")
    bobs.until("queued")
    in_process.wait(1)
    [race] = {queue.until("matched")["race"] for queue in (*queues, bobs)}
    assert ann.get(f"/races/{race}")["length"] == "full"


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
    program.give_password().post("/me/bot")
    assert program.socket(f"/queue/{GAME}").close_code() == 4403
    assert visitor().socket(f"/queue/{GAME}").close_code() == 4401
    assert guest().socket("/queue/klondike").close_code() == 4404
    assert guest().request("POST", "/me/bot").status_code == 403


def ids(frame, part):
    return {item["id"] for item in frame[part]}


def test_a_race_by_link_is_unlisted_until_its_host_lists_it(in_process, guest, visitor):
    host, friend, lobby = guest(), guest(), visitor().socket("/lobby")
    race = host.post("/races", game=GAME, seed="1")
    host.sit(race)
    assert race["id"] not in ids(host.get("/lobby"), "races")
    assert friend.request("PUT", f"/races/{race['id']}/listing", listed=True).status_code == 403
    host.call("PUT", f"/races/{race['id']}/listing", listed=True)
    in_process.wait(1)
    lobby.until("lobby", lambda frame: race["id"] in ids(frame, "races"))
    friend.sit(race)
    in_process.wait(1)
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
