import subprocess
from datetime import date

import pytest

from games.contests.daily import starting
from games.core.deals.models import PooledDeal
from games.core.deals.practice_seeds import difficulties
from games.engine import GAMES
from games.solver.gentle import first_gentle
from harpsite import environment
from tests.fuzzing.pool import forestall_slow_deals, has_made_a_deal
from tests.support.inside import MILLIGAN
from tests.support.server import HARPSITE
from tests.support.services import wait_until


@pytest.mark.parametrize("difficulty", ["gentle", "easy"])
def test_practice_offers_gentle_seeds_apart_from_the_grades(client, db, difficulty):
    page = client.get(f"/play/{MILLIGAN.key}?difficulty={difficulty}", follow=True)
    assert difficulties(MILLIGAN)[page.context["seed"]] == difficulty
    assert f"Winnable, {difficulty}" in page.text


def test_the_home_page_leads_to_a_gentle_deal(client, db):
    assert f"/play/{MILLIGAN.key}?difficulty=gentle" in client.get("/").text


@pytest.mark.parametrize(("day", "label"), [(4, "gentle"), (6, "easy"), (8, "medium"), (9, "hard")])
def test_the_daily_follows_the_week_and_is_always_fair(db, settings, clock, client, day, label):
    settings.DAILY_WEEK = ["gentle", "gentle", "easy", "medium", "medium", "hard", "easy"]
    clock(2021, 1, day)  # The 4th was a Monday.
    for seed, grade, is_fair in [
        *((grade, grade, True) for grade in ("easy", "medium", "hard")),
        ("gentle", "easy", True),
        ("unfair", "hard", False),
    ]:
        fields = {"grade": grade, "is_fair": is_fair, "is_gentle": seed == "gentle"}
        PooledDeal.objects.create(game=MILLIGAN.key, seed=seed, **fields)
    assert starting.find_daily(MILLIGAN, date(2021, 1, day)).deal.seed == label
    path = f"/daily/{MILLIGAN.key}/2021-01-0{day}"
    assert client.get(f"/api/v1{path}").json()["difficulty"] == label
    assert f"Winnable, {label}" in client.get(path).text


@pytest.mark.parametrize("typed", ["easy,hard", "gentel"])
def test_a_mistyped_week_is_refused(monkeypatch, typed):
    monkeypatch.setenv("HARP_DAILY_WEEK", typed)
    with pytest.raises(Exception, match="one or seven of: gentle, easy, hard"):
        environment.week("HARP_DAILY_WEEK", ("gentle", "easy", "hard"), "easy")


def test_a_new_site_has_gentle_deals_before_its_first_request(start_server, guest):
    server = start_server(HARP_POOL_SIZE="1")
    pooled = dict(server.sql("SELECT game, seed FROM plays_pooleddeal WHERE is_gentle"))
    assert all(first_gentle(rules, [pooled[key]]) for key, rules in GAMES.items())
    race = guest(on=server).post("/races", game=MILLIGAN.key, difficulty="gentle")
    assert (race["difficulty"], race["seed"]) == ("gentle", None)
    assert server.sql("SELECT seed FROM plays_deal") == [(pooled[MILLIGAN.key],)]


def test_a_worker_makes_deals_for_a_site_that_makes_none(start_server):
    forestall_slow_deals(server := start_server())
    command = [HARPSITE, "worker", "--processes", "2"]
    variables = server.environment | {"HARP_POOL_SIZE": "1"}
    with subprocess.Popen(command, env=variables, stderr=subprocess.PIPE, text=True) as worker:
        try:
            wait_until(lambda: has_made_a_deal(server), seconds=120)
        finally:
            worker.terminate()
        assert "Traceback" not in worker.communicate()[1]
    assert worker.returncode == 0
