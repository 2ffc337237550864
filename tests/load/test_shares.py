"""One player's bots, reviews and races do not hold up another's."""

from datetime import timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from games.contests.races.bots import add_bot
from games.contests.races.creating import DEALS_HELD, open_race
from games.contests.races.models import find_race
from games.contests.races.reports import report
from games.contests.races.seating import free_seat
from games.contests.races.settling import settle
from games.contests.races.starting import set_ready
from games.core.bots.models import ScriptedPlay
from games.core.deals.models import PooledDeal
from games.core.deals.pool import NoDealReady
from games.core.terms.values import Terms
from games.engine import Record, parse_move
from games.features.replays import reviews, study
from games.features.replays.models import Review
from games.players.services import create_guest
from games.runtime.jobs import claims, queues
from games.runtime.live.callers import Caller, set_caller
from games.runtime.live.fair_queue import Bounds, Busy
from tests.support.inside import MILLIGAN, WIN, make_moves, run_jobs

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]

TERMS = Terms(game=MILLIGAN.key)


@pytest.fixture(autouse=True)
def _no_caller_afterwards():
    yield
    set_caller(Caller())


def race_bots(player, count):
    set_caller(Caller("one network", player.id))
    race = open_race(player, TERMS, size=count + 1, seed="vector-0")
    for _ in range(count):
        add_bot(race.id, player, "casual")
    return race


def places_in_queue(queue):
    return [job.args_kwargs["args"][0] for job in claims.in_queue(queue)]


def test_one_players_many_bots_are_bounded_and_go_behind_anothers():
    hog = create_guest()
    for _ in range(3):
        race_bots(hog, 7)
    with pytest.raises(Busy):
        race_bots(hog, 1)
    bot = race_bots(create_guest(), 1).seating()[1].play_id
    assert places_in_queue(queues.BOTS).index(bot) == 1


def test_no_script_is_written_for_a_race_that_everyone_has_left(monkeypatch):
    monkeypatch.setattr("games.runtime.live.workers.bots", None)
    ann = create_guest()
    free_seat(race_bots(ann, 2).id, ann, ann.id)
    begun = race_bots(ann, 1)
    set_ready(begun.id, ann)
    settle(begun.id, find_race(begun.id).starts_at)
    make_moves(begun.seating()[0].play_id, [])
    run_jobs()
    assert not claims.in_queue(queues.BOTS).exists()
    assert ScriptedPlay.objects.get(play__room=begun.id).script == []


def ask_for_review(network, depth):
    set_caller(Caller(network))
    return reviews.ask_for(Record(MILLIGAN, "vector-0", tuple(map(parse_move, WIN[:depth])))).id


def test_one_networks_reviews_leave_room_for_anothers(monkeypatch):
    monkeypatch.setattr(reviews, "WAITING", Bounds(total=9, a_network=5, a_player=5))
    for depth in range(5):
        ask_for_review("hog", depth)
    with pytest.raises(Busy):
        ask_for_review("hog", 5)
    assert Review.objects.count() == 5
    theirs = ask_for_review("other", 6)
    assert places_in_queue(queues.REVIEWS).index(theirs) == 1


def test_a_review_that_nobody_follows_gives_way_until_somebody_does(monkeypatch):
    monkeypatch.setattr(study.Study, "conclude", lambda self: {"verdict": "won"})
    forgotten = ask_for_review("a", 1)
    cache.clear()
    followed = ask_for_review("b", 2)
    run_jobs()
    assert [review.id for review in Review.objects.filter(finding__isnull=False)] == [followed]
    reviews.follow(forgotten)
    run_jobs()
    assert Review.objects.get(pk=forgotten).finding


def stock(count):
    for seed in range(count):
        PooledDeal.objects.create(game=MILLIGAN.key, seed=seed, grade="easy", is_fair=True)


def test_a_deal_that_nobody_saw_goes_back_to_the_pool_and_stays_secret(client):
    stock(1)
    ann = create_guest()
    left = open_race(ann, TERMS)
    free_seat(left.id, ann, ann.id)
    expired = open_race(ann, TERMS)
    settle(expired.id, timezone.now() + timedelta(days=2))
    assert PooledDeal.objects.get().seed == "0"
    for race in (left, expired):
        told = report(find_race(race.id))
        assert (told.state, told.seed, told.grade) == ("cancelled", None, None)
    assert client.get(f"/api/v1/plays/{expired.seating()[0].play_id}/record").status_code == 403


def test_a_host_who_holds_many_deals_leaves_half_of_the_pool(settings):
    settings.POOL_SIZE = 8
    stock(DEALS_HELD + 5)
    hog = create_guest()
    for _ in range(DEALS_HELD + 1):
        open_race(hog, TERMS)
    with pytest.raises(NoDealReady):
        open_race(hog, TERMS)
    open_race(create_guest(), TERMS)
    assert PooledDeal.objects.count() == 3
