"""Quick match against someone who is not here."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from games.core.plays.models import Play
from games.core.plays.services import set_voided
from games.core.ratings.models import Rating, shown
from games.features.lobby.runs import MOST_WAITING
from tests.races.test_any_time import news, places, play_turn, refusal
from tests.support.client import take_turn
from tests.support.services import wait_until

QUEUE = "/queue/milligan-harp"


def sit(player):
    player.server.stock_pool("vector-0")
    return {"id": player.post(QUEUE, length="full")["race"]}


def set_a_run(player, moves=40):
    play_turn(player, race := sit(player), moves)
    return race


def report(player, race):
    return player.get(f"/races/{race['id']}")


def changes(player, race):
    return [racer["rating"]["change"] for racer in report(player, race)["racers"]]


def rate(player, value, game="milligan-harp"):
    mu = next(mu / 20 for mu in range(2000) if shown(mu / 20) >= value)
    Rating.objects.create(player_id=player.player["id"], game=game, mu=mu, races=20)


def test_a_run_is_taken_by_the_next_account_and_then_rated(in_process, account, guest):
    ann, bob = account("Ann"), account("Bob")
    race = set_a_run(ann)
    assert refusal(bob.request("POST", f"/races/{race['id']}/join")) == (409, "race_full")
    assert race not in (sit(ann), sit(guest()))
    assert sit(bob) == race
    play_turn(bob, race, 9)
    assert changes(ann, race) == [105, -105]
    assert race["id"] in news(ann, "results")


def test_a_run_is_not_offered_until_it_has_been_played(in_process, account):
    take_turn(ann := account(), race := sit(ann))
    assert sit(account()) != race


def test_whoever_takes_a_run_and_leaves_has_lost(in_process, account, clock):
    ann, bob, cy = account("Ann"), account("Bob"), account("Cyd")
    race = set_a_run(ann, moves=1)
    sit(bob)
    leaving = bob.request("DELETE", f"/races/{race['id']}/seats/{bob.player['id']}")
    assert refusal(leaving) == (409, "race_begun")
    bob.call("PUT", "/me/blocks/Ann")
    clock(minutes=10)
    in_process.wait(1)
    assert changes(ann, race) == [105, -105]

    race = set_a_run(ann, moves=40)
    take_turn(cy, sit(cy)).close()
    in_process.wait(125)
    assert places(report(ann, race)) == [(1, "Ann"), (2, "Cyd")]
    assert changes(ann, race)[1] < 0


def test_a_setter_who_sees_the_cards_and_leaves_still_races_that_run(in_process, account):
    ann, bob = account("Ann"), account("Bob")
    (anns := take_turn(ann, race := sit(ann))).resign()
    anns.until("race")
    assert sit(bob) == race
    play_turn(bob, race, 1)
    assert changes(ann, race) == [-105, 105]


def test_a_voided_run_is_no_longer_offered(in_process, account):
    race = set_a_run(account())
    set_voided(Play.objects.get(room=race["id"]), True)
    assert sit(account()) != race


def test_five_runs_wait_at_most_and_close_unrated(in_process, account, clock):
    ann = account()
    races = [set_a_run(ann, 1) for _ in range(MOST_WAITING)]
    assert refusal(ann.request("POST", QUEUE, length="full")) == (409, "too_many_runs")
    clock(days=3)
    in_process.wait(1)
    assert {(report(ann, race)["state"], report(ann, race)["rated"]) for race in races} == {
        ("finished", False)
    }
    assert not Rating.objects.exclude(races=0).exists()
    assert sit(ann) not in races


def test_the_nearest_rating_is_taken_but_not_a_far_or_blocked_one(in_process, account):
    setters = {rating: account(f"Rated{rating}") for rating in (1000, 1450, 1900, 2400)}
    races = {}
    for rating, setter in setters.items():
        rate(setter, rating)
        races[rating] = set_a_run(setter, 1)
    rate(taker := account(), 1700)
    taker.call("PUT", "/me/blocks/Rated1900")
    assert sit(taker) == races[1450]
    assert sit(taker) not in races.values()


def test_a_newcomer_is_not_given_a_harder_sprint_than_suits_them(in_process, account):
    strong, newcomer = account(), account()
    rate(strong, 1850, "milligan-harp-sprint")
    in_process.stock_sprints(0, 1, 75, 150)
    race = {"id": strong.post(QUEUE)["race"]}
    (socket := take_turn(strong, race)).resign()
    socket.until("race")
    assert in_process.sql("SELECT 1 FROM races_race WHERE offered_in IS NOT NULL")
    assert report(strong, race)["difficulty"] != "gentle"
    own = {"id": newcomer.post(QUEUE)["race"]}
    assert (own != race, report(newcomer, own)["difficulty"]) == (True, "gentle")


@pytest.mark.both_backends
def test_of_many_who_ask_at_once_one_gets_the_run(server, account):
    server.sql("UPDATE races_race SET offered_in = NULL")
    race, takers = set_a_run(account()), [account() for _ in range(3)]
    wait_until(lambda: server.sql("SELECT 1 FROM races_race WHERE offered_in IS NOT NULL"))
    server.stock_pool("vector-0", "vector-1", "vector-2")
    with ThreadPoolExecutor(3) as pool:
        seats = list(pool.map(lambda taker: taker.post(QUEUE, length="full")["race"], takers))
    assert seats.count(race["id"]) == 1
