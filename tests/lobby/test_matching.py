"""Who is paired with whom, at times that the tests choose."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.contests.races.models import Race
from games.features.lobby.ghosts import pick_ghost
from games.features.lobby.matching import check_in, match_waiting, pairs
from games.features.lobby.models import Ticket
from games.players.models import Player
from tests.support.inside import FULL_MILLIGAN, MILLIGAN, member, race_to_a_result, stock_pool

NOW = timezone.now()


def paired(*queue):
    """Each of `queue` is a rating and the seconds waited."""
    tickets = [Ticket(rating=r, created_at=NOW - timedelta(seconds=s)) for r, s in queue]
    return sorted((low.rating, high.rating) for low, high in pairs(tickets, NOW))


def test_the_nearest_ratings_meet_and_the_gap_widens_with_the_wait():
    assert paired((1500, 0), (1900, 0), (1520, 0), (1850, 0)) == [(1500, 1520), (1850, 1900)]
    assert paired((1500, 0), (1590, 0), (1600, 0)) == [(1590, 1600)]
    assert paired((1500, 5), (1900, 0)) == []
    assert paired((1500, 6), (1900, 0)) == [(1500, 1900)]
    assert paired((1500, 600)) == []


@pytest.fixture
def queued(db):
    stock_pool()
    players = [member("Ann"), member("Bob")]
    for player in players:
        check_in(player, FULL_MILLIGAN)
    return players


def test_a_ticket_whose_process_died_is_forgotten(queued, clock):
    clock(seconds=6)
    check_in(queued[0], FULL_MILLIGAN)
    match_waiting(timezone.now())
    assert (Race.objects.count(), Ticket.objects.get().player) == (0, queued[0])


def test_a_ticket_renewed_as_it_became_a_seat_is_not_seated_twice(queued):
    match_waiting(timezone.now())
    stock_pool()
    Ticket.objects.create(player=queued[0], game=MILLIGAN.key, rating=1500)
    check_in(member("Cy"), FULL_MILLIGAN)
    match_waiting(timezone.now())
    assert check_in(queued[0], FULL_MILLIGAN).race == Race.objects.get()


def test_a_player_who_learns_of_their_seat_no_longer_counts_as_waiting(queued):
    match_waiting(timezone.now())
    Ticket.objects.create(player=queued[0], game=MILLIGAN.key, rating=1500)
    assert check_in(queued[0], FULL_MILLIGAN)
    assert not Ticket.objects.exists()


def test_a_ghost_is_offered_only_of_a_public_run_by_a_willing_stranger(db):
    ann, cy = member("Ann"), member("Cy")
    race = race_to_a_result(ann, member("Bob"), (100, 1))
    assert pick_ghost(FULL_MILLIGAN, cy) == race.seating()[0].play_id
    assert pick_ghost(FULL_MILLIGAN, ann) is None
    Race.objects.update(listed=False)
    assert pick_ghost(FULL_MILLIGAN, cy) is None
    Race.objects.update(listed=True)
    Player.objects.update(listed=False)
    assert pick_ghost(FULL_MILLIGAN, cy) is None
