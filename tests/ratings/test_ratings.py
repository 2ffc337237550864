from datetime import timedelta

import pytest
from django.db import IntegrityError, connection, transaction
from django.test.utils import CaptureQueriesContext

from games.contests.races.heartbeats import Heartbeats
from games.contests.races.models import find_race
from games.contests.races.rematches import rematch
from games.contests.races.reports import report
from games.contests.races.settling import settle
from games.core.plays.connected import connected_plays
from games.core.plays.contests import CONTESTS
from games.core.plays.services import set_voided
from games.core.ratings.history import course_of, rivalries
from games.core.ratings.models import RatingChange
from games.core.ratings.services import post_ratings, rate
from games.players.services import create_guest
from tests.support.inside import (
    WIN,
    begin_match,
    make_moves,
    member,
    race_to_a_result,
    settle_due,
    stock_pool,
)

SECOND = timedelta(seconds=1)


@pytest.fixture
def ann(db):
    return member("Ann")


@pytest.fixture
def bob(db):
    return member("Bob")


def changes(race):
    return [racer.rating and racer.rating.change for racer in report(find_race(race.id)).racers]


@pytest.mark.both_databases
def test_a_race_moves_both_ratings_exactly_once(client, ann, bob):
    race = race_to_a_result(ann, bob)
    gain, loss = changes(race)
    assert gain == -loss > 0
    settle(race.id, race.ends_at + 60 * SECOND)
    with pytest.raises(IntegrityError), transaction.atomic():
        rate(race.deal.game, [seat.play for seat in race.seating()], [1, 2], race.ends_at)
    assert (ann.ratings.get().value, ann.ratings.get().races) == (1500 + gain, 1)
    assert client.get("/ratings/milligan-harp.csv").text.split()[1:] == [
        f"1,Ann,{1500 + gain},1,True",
        f"2,Bob,{1500 + loss},1,True",
    ]
    assert [value for _, value in course_of(bob.ratings.get())] == [1500 + loss]
    assert rivalries(ann) == [(bob, 1, 0, 0)]
    assert f"about {1500 + gain}" in client.get("/players/Ann").text


def test_a_rating_is_provisional_for_ten_races(ann):
    marks = [
        report(race_to_a_result(ann, member(f"p{number}"), (5, 1))).racers[0].rating.provisional
        for number in range(10)
    ]
    assert marks == [True] * 9 + [False]


def test_a_dead_heat_between_equals_moves_nothing(ann, bob):
    assert changes(race_to_a_result(ann, bob, (20, 20))) == [0, 0]
    assert rivalries(ann) == [(bob, 0, 1, 0)]


def test_a_guest_a_rematch_or_a_racer_who_never_arrived_makes_a_race_unrated(ann, bob):
    assert not race_to_a_result(ann, create_guest()).rated
    idle, anns, _ = begin_match(ann, bob)
    make_moves(anns, WIN)
    idle = find_race(idle.id)
    assert (idle.rated, idle.unrated_because) == (False, "no_move")
    stock_pool()
    assert not rematch(idle.id, ann).rated
    assert not RatingChange.objects.exists()


def test_repeated_wins_over_one_opponent_stop_paying(ann, bob):
    gains = [changes(race_to_a_result(ann, bob))[0] for _ in range(6)]
    assert gains[:4] == sorted(gains[:4], reverse=True)
    assert (gains[3] > 0, gains[4:]) == (True, [0, 0])
    assert changes(race_to_a_result(bob, ann))[0] > 0
    RatingChange.objects.update(made_at=RatingChange.objects.first().made_at - timedelta(days=8))
    assert changes(race_to_a_result(ann, bob))[0] > 0


@pytest.mark.both_databases
def test_voiding_either_result_takes_the_change_back_once(ann, bob):
    first, second = race_to_a_result(ann, bob), race_to_a_result(ann, bob)
    rated = ann.ratings.get().value, bob.ratings.get().value
    plays = [seat.play for seat in second.seating()]
    for play in (*plays, plays[0]):
        set_voided(play, True)
    assert ann.ratings.get().value == 1500 + changes(first)[0]
    assert bob.ratings.get().value == 1500 + changes(first)[1]
    assert rivalries(ann) == [(bob, 1, 0, 0)]
    for play in plays:
        set_voided(play, False)
    assert (ann.ratings.get().value, bob.ratings.get().value) == rated


def run(race, connected, seconds, departed=()):
    """One server process's housekeeping, from its start."""
    keeper = Heartbeats(lambda: (set(connected), set(departed)))
    CONTESTS["race"].resume(race.starts_at + seconds[0] * SECOND)
    for second in seconds:
        keeper(race.starts_at + second * SECOND)
        settle_due(race.starts_at + second * SECOND)


@pytest.mark.parametrize(
    ("before", "after", "rated"),
    [
        (range(0, 31, 3), range(36, 604, 9), True),
        (range(0, 31, 3), range(60, 610, 9), False),
        (range(0, 31, 3), [700], False),
        (range(4, 599, 9), [605], False),
    ],
    ids=["a quick restart", "half a minute", "past the deadline", "just over the deadline"],
)
def test_an_outage_never_causes_a_rated_loss(ann, bob, before, after, rated):
    race, *plays = begin_match(ann, bob)
    for play_id, count in zip(plays, (25, 10), strict=True):
        make_moves(play_id, WIN[:count], stop=False)
    run(race, plays, before)
    run(race, plays, after)
    finished = find_race(race.id)
    assert (finished.state, finished.rated) == ("finished", rated)
    assert RatingChange.objects.exists() == rated


def test_walking_out_is_no_outage(ann, bob):
    race, stays, leaves = begin_match(ann, bob)
    make_moves(leaves, WIN[:10], stop=False)
    make_moves(stays, WIN[:30], stop=False)
    run(race, [stays], range(0, 604, 9), departed=[leaves])
    assert changes(race)[1] < 0


def test_a_racer_who_comes_back_in_time_counts_from_that_moment(ann, bob):
    race, *plays = begin_match(ann, bob)
    run(race, plays, [0])
    connected = set()
    keeper = Heartbeats(lambda: (set(connected), set()))
    keeper(race.starts_at + 8 * SECOND)
    connected.update(plays)
    for second in (9, 11):
        keeper(race.starts_at + second * SECOND)
    assert find_race(race.id).rated


@pytest.mark.parametrize(("back_at", "rated"), [(11.9, True), (12.1, False)])
def test_a_restart_counts_from_the_last_moment_served_to_the_racers_return(
    ann, bob, monkeypatch, back_at, rated
):
    race, *plays = begin_match(ann, bob)
    old, new = (Heartbeats(lambda: (set(plays), set())) for _ in range(2))
    old(race.starts_at)
    old.beat_at_shutdown(race.starts_at + 2 * SECOND)
    monkeypatch.setattr(connected_plays, "arrived_at", lambda _: race.starts_at + back_at * SECOND)
    new(race.starts_at + 12.8 * SECOND)
    assert find_race(race.id).rated == rated


def test_a_shutdown_does_not_hide_an_outage_before_it(ann, bob):
    race, *plays = begin_match(ann, bob)
    (keeper := Heartbeats(lambda: (set(plays), set())))(race.starts_at)
    keeper.beat_at_shutdown(race.starts_at + 11 * SECOND)
    assert not find_race(race.id).rated


def test_an_outage_unrates_all_of_its_races_in_one_write(db, monkeypatch):
    monkeypatch.setattr("games.contests.races.heartbeats.ABSENCES_A_ROUND", 0)
    races = [begin_match(member(f"a{number}"), member(f"b{number}")) for number in range(3)]
    connected = {play for _, *plays in races for play in plays}
    Heartbeats(lambda: (connected, set()))(races[0][0].starts_at)
    with CaptureQueriesContext(connection) as queries:
        Heartbeats(lambda: (set(), set()))(races[0][0].starts_at + 11 * SECOND)
    assert sum(q["sql"].startswith('UPDATE "races_race" SET "rated"') for q in queries) == 1
    for race, *_ in races:
        now = find_race(race.id)
        assert (now.unrated_because, now.version) == ("outage", race.version + 1)


def test_a_win_that_paid_less_says_so_and_a_provisional_rating_ranks_last(ann, bob, client):
    shares = [report(race_to_a_result(ann, bob)).racers[0].rating.share for _ in range(3)]
    assert shares == [1, 1, 0.5]
    bob.ratings.update(races=10)
    post_ratings(bob)
    rows = client.get("/ratings/milligan-harp").context["page"].rows
    assert [row.player for row in rows] == [bob, ann]
    assert rows[0].figures["rating"] < rows[1].figures["rating"]
