from contextlib import contextmanager
from datetime import timedelta

import pytest

from games.contests.races import rematches, seating, starting
from games.contests.races.models import find_race
from games.contests.races.reports import report
from games.contests.races.settling import settle
from games.core.deals.models import PooledDeal
from games.players.services import create_guest
from games.runtime.refusals import Refusal
from tests.support.inside import WIN, make_moves, stock_pool

pytestmark = pytest.mark.both_databases


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as refusal:
        yield
    assert refusal.value.code == code


def now_of(race):
    return report(find_race(race.id))


def test_joining_twice_gives_the_same_seat(counting, bob):
    assert seating.join(counting.id, bob) == counting.seating()[1]
    with refused("race_begun"):
        seating.join(counting.id, create_guest())


def test_the_countdown_waits_for_every_seat(waiting, ann, bob):
    for player in (ann, bob):
        starting.set_ready(waiting.id, player)
    assert now_of(waiting).state == "waiting"
    cat = create_guest()
    with refused("not_seated"):
        starting.set_ready(waiting.id, cat)
    seating.join(waiting.id, cat)
    starting.set_ready(waiting.id, bob, ready=False)
    starting.set_ready(waiting.id, cat)
    assert now_of(waiting).state == "waiting"
    starting.set_ready(waiting.id, bob)
    assert now_of(waiting).state == "countdown"
    with refused("race_begun"):
        starting.set_ready(waiting.id, bob, ready=False)


def test_only_the_host_starts_with_fewer_and_only_with_a_ready_rival(waiting, ann, bob):
    with refused("not_ready"):
        starting.start_early(waiting.id, ann)
    starting.set_ready(waiting.id, bob)
    with refused("not_host"):
        starting.start_early(waiting.id, bob)
    starting.start_early(waiting.id, ann)
    assert (now_of(waiting).state, now_of(waiting).seats) == ("countdown", 2)


def test_the_host_frees_a_seat_but_cannot_race_alone(waiting, ann, bob):
    with refused("not_host"):
        seating.free_seat(waiting.id, bob, ann.id)
    seating.free_seat(waiting.id, ann, bob.id)
    assert not bob.plays.exists()
    with refused("too_few"):
        starting.start_early(waiting.id, ann)


def test_the_next_seat_inherits_the_race_and_the_last_one_out_cancels_it(waiting, ann, bob):
    seating.free_seat(waiting.id, ann, ann.id)
    assert [racer.player.name for racer in now_of(waiting).racers] == ["Bob"]
    seating.free_seat(waiting.id, bob, bob.id)
    with refused("race_cancelled"):
        seating.join(waiting.id, ann)


def test_a_rematch_keeps_its_seats_and_can_be_offered_again(counting, ann, bob):
    for seed in "12":
        PooledDeal.objects.create(game="milligan-harp", seed=seed, grade="easy", is_fair=True)
    settle(counting.id, counting.ends_at + timedelta(seconds=1))
    first = rematches.rematch(counting.id, bob)
    assert [player.name for player in report(first).invited] == ["Ann"]
    assert [score.wins for score in report(first).series] == [0, 0], "A dead heat is nobody's win."
    with refused("seats_kept"):
        seating.join(first.id, create_guest())

    seating.free_seat(first.id, bob, bob.id)
    second = rematches.rematch(counting.id, ann)
    assert second != first
    assert now_of(counting).rematch == second.id
    assert [player.name for player in report(second).invited] == ["Bob"]


@pytest.fixture
def rematch(counting, bob):
    """Ann has won, and Bob has asked for it."""
    stock_pool("vector-1")
    settle(counting.id, counting.starts_at)
    make_moves(counting.seating()[0].play_id, WIN)
    return rematches.rematch(counting.id, bob)


def test_the_host_hosts_the_rematch_too_unless_they_are_away(rematch, ann, bob):
    assert now_of(rematch).host == bob.id
    seat = seating.join(rematch.id, ann)
    assert now_of(rematch).host == ann.id
    seat.away_since = rematch.created_at
    seat.save()
    assert now_of(rematch).host == bob.id


def test_a_newcomer_gets_a_seat_that_the_host_has_freed_or_added(rematch, ann, bob):
    cat, dan = create_guest("Cat"), create_guest("Dan")
    with refused("not_seated"):
        seating.free_seat(rematch.id, cat, ann.id)
    seating.add_seat(rematch.id, bob)
    seating.join(rematch.id, cat)
    with refused("seats_kept"):
        seating.join(rematch.id, dan)
    seating.free_seat(rematch.id, bob, ann.id)
    seating.join(rematch.id, dan)
    with refused("race_full"):
        seating.join(rematch.id, ann)
    scores = [(score.player.name, score.wins) for score in now_of(rematch).series]
    assert scores == [("Ann", 1), ("Bob", 0), ("Cat", 0), ("Dan", 0)]
    for _ in range(5):
        seating.add_seat(rematch.id, bob)
    with refused("race_full"):
        seating.add_seat(rematch.id, bob)
