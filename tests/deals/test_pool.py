from pathlib import Path

import pytest
from django.utils import timezone

from games.contests.races.creating import open_race
from games.contests.races.models import Race
from games.core.deals.models import PooledDeal
from games.core.deals.pool import (
    DEMAND_WINDOW,
    NoDealReady,
    Want,
    put_back,
    recent_demand,
    scarcest,
    take_deal,
)
from games.core.terms.values import Terms
from games.engine import GAMES
from games.players.services import create_guest
from games.solver import GRADES
from tests.fuzzing.pool import forestall_slow_deals, has_made_a_deal
from tests.support.inside import stock_sprint
from tests.support.services import wait_until
from tests.support.sites import SQLITE

MILLIGAN = GAMES["milligan-harp"]


def stock(game, grade, *, fair=True, gentle=False):
    seed = f"seed-{PooledDeal.objects.count()}"
    return PooledDeal.objects.create(
        game=game, seed=seed, grade=grade, is_fair=fair, is_gentle=gentle
    )


@pytest.mark.both_databases
def test_a_deal_is_drawn_once_and_by_its_difficulty(db):
    only_by_search = stock("milligan-harp", "hard", fair=False)
    medium = stock("milligan-harp", "medium")
    stock("endless-harp", "easy")

    deal = take_deal(MILLIGAN, "fair")
    assert (deal.seed, deal.public_seed, deal.public_grade) == (medium.seed, None, None)
    for difficulty in ("fair", "medium", "easy"):
        with pytest.raises(NoDealReady):
            take_deal(MILLIGAN, difficulty)
    assert take_deal(MILLIGAN, "hard").seed == only_by_search.seed


@pytest.mark.both_databases
def test_an_empty_pool_never_gives_an_unproven_deal(db):
    with pytest.raises(NoDealReady):
        open_race(create_guest(), Terms(game="milligan-harp"))
    assert not Race.objects.exists()


@pytest.mark.both_databases
def test_every_game_gets_a_sprint_a_gentle_and_a_fair_deal_before_any_grade(db, settings):
    settings.POOL_SIZE = 1
    for game in GAMES:
        assert scarcest() == Want(game, "sprint")
        stock_sprint(game=game)
    for game in GAMES:
        assert scarcest() == Want(game, "gentle")
        stock(game, "easy", gentle=True)
    for game in GAMES:
        assert scarcest() == Want(game, "fair")
        stock(game, "easy")
    for kind, number in ("sprint-medium", 70), ("sprint-hard", 140):
        for game in GAMES:
            assert scarcest() == Want(game, kind)
            stock_sprint(number, game)
    for game in GAMES:
        for grade in GRADES[1:]:
            assert scarcest() is not None
            stock(game, grade)
    assert scarcest() is None


@pytest.mark.both_databases
def test_a_gentle_deal_meets_another_want_only_as_a_last_resort(db):
    gentle = stock(MILLIGAN.key, "easy", gentle=True)
    others = {stock(MILLIGAN.key, "easy").seed for _ in range(8)}
    assert {take_deal(MILLIGAN, "fair").seed for _ in others} == others
    put_back(take_deal(MILLIGAN, "fair"))
    stock(MILLIGAN.key, "easy")
    assert take_deal(MILLIGAN, "gentle").seed == gentle.seed
    with pytest.raises(NoDealReady):
        take_deal(MILLIGAN, "gentle")


@pytest.mark.both_databases
def test_the_pool_grows_with_demand_and_forgets_it(db, settings):
    settings.POOL_SIZE = 1
    for game in GAMES:
        for grade in GRADES:
            stock(game, grade)
        stock(game, "easy", gentle=True)
        for number in 0, 70, 140:
            stock_sprint(number, game)
    stock(MILLIGAN.key, "easy", gentle=True)
    take_deal(MILLIGAN, "gentle")
    assert scarcest(recent_demand(timezone.now())) == Want(MILLIGAN.key, "gentle")
    assert scarcest(recent_demand(timezone.now() + DEMAND_WINDOW)) is None


def processes():
    """The parent and niceness of every live process, by its id."""
    found = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, parent, *rest = stat.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if state != "Z":
            found[int(stat.parent.name)] = (int(parent), int(rest[14]))
    return found


@pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="It reads Linux's /proc.")
@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_a_low_priority_worker_fills_the_pool_and_ends_with_the_server(sites, request, ending):
    forestall_slow_deals(server := sites.make(SQLITE, HARP_POOL_SIZE="50"))
    request.addfinalizer(server.start().stop)
    wait_until(lambda: has_made_a_deal(server), seconds=120)
    running = processes()
    children = {
        pid: nice for pid, (parent, nice) in running.items() if parent == server.process.pid
    }
    assert max(children.values()) > running[server.process.pid][1]
    getattr(server, ending)()
    wait_until(lambda: not children.keys() & processes().keys())
    assert not server.tracebacks()
