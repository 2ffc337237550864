"""Links as chat programs leave them, addresses that people guess, and the way back to a game."""

import pytest

from games.contests.races.creating import open_race
from games.core.terms.values import Terms
from tests.support.inside import (
    MILLIGAN,
    WIN,
    attempt_daily,
    begin_match,
    member,
    practice,
    practise,
    race_to_a_result,
    stock_pool,
)

pytestmark = pytest.mark.django_db

ENDINGS = [".", ")", "/", ").", "/,", "%20", "%22%3E", "%E3%80%82", "%E2%80%8B", "**", "_", ".?a=1"]


def test_every_kind_of_shared_link_survives_a_stray_ending(client):
    race = race_to_a_result(member("Ann"), member("Bob"))
    play = race.seating()[0].play_id
    stock_pool()
    links = [
        *(f"/races/{race.id}", f"/races/{race.id}/replay", f"/plays/{play}/challenge"),
        *("/play/milligan-harp/1", "/daily/milligan-harp", "/players/Ann", "/accounts/login/"),
    ]
    for number, link in enumerate(links):
        for ending in ENDINGS if number == 0 else ENDINGS[number % 3 : 6 : 2]:
            answer = client.get(link + ending, follow=True)
            assert (answer.status_code, answer.request["PATH_INFO"]) == (200, link), ending
    assert client.get("/play/milligan-harp?difficulty=easy).", follow=True).status_code == 200


def test_a_name_that_really_ends_so_is_found_and_nonsense_is_not(client):
    member("Ann"), member("Ann.")
    assert client.get("/players/Ann.)", follow=True).context["player"].name == "Ann."
    for path in ("/races/nothing.", "/%2Fother.example/.", "/api/v1/lobby.", "/nowhere?x=."):
        assert client.get(path, follow=True).status_code == 404


@pytest.mark.parametrize(
    "path", ["/rules", "/rules/", "/play", "/daily/", "/lobby/", "/watch/", "/ratings", "/login"]
)
def test_a_guessed_address_leads_to_the_obvious_page(client, path):
    stock_pool()
    assert client.get(path, follow=True).status_code == 200


def way_back(client):
    page = client.get("/lobby").text
    return page.partition('class="notice way-back')[2].partition('href="')[2].partition('"')[0]


def test_every_page_leads_back_to_the_most_pressing_game(client, clock):
    client.force_login(ann := member("Ann"))
    practise(ann, MILLIGAN, "1")
    assert way_back(client) == ""
    finished = race_to_a_result(ann, member("Bob"))
    assert way_back(client) == f"/races/{finished.id}"
    clock(hours=1)
    assert way_back(client) == ""
    running, *_ = begin_match(ann, member("Cy"))
    clock(seconds=1)
    practice(ann, WIN[:3], stop=False)
    assert way_back(client) == f"/races/{running.id}"


def test_every_unfinished_game_is_listed_and_opens_as_itself(client):
    client.force_login(ann := member("Ann"))
    plays = [practice(ann, WIN[:count], stop=False) for count in (3, 5)]
    attempt = attempt_daily(ann, WIN[:2], stop=False)
    race = open_race(ann, Terms(game=MILLIGAN.key), seed="1")
    pages = [play.own_page for play in client.get("/games").context["unfinished"]]
    assert pages[0] == f"/races/{race.id}"
    opened = [client.get(page).context["data"]["play"] for page in pages[1:]]
    assert [opened[0], opened[1]["id"], opened[2]["id"]] == [attempt.id, plays[1].id, plays[0].id]
    client.force_login(member("Bob"))
    assert client.get(pages[-1]).context["data"]["play"] is None
