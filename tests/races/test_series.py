"""Who is in a series, and who hosts it."""

import pytest

from games.contests.races.creating import open_race
from games.contests.races.heartbeats import Heartbeats
from games.contests.races.models import find_race
from games.contests.races.rematches import rematch
from games.contests.races.reports import report
from games.contests.races.seating import add_seat, free_seat, join
from games.contests.races.settling import settle
from games.contests.races.starting import set_ready, start_early
from games.core.terms.values import Terms
from games.runtime.refusals import Refusal
from tests.support.inside import make_moves, member, settle_due, stock_pool

pytestmark = pytest.mark.django_db


@pytest.fixture
def people():
    return [member(name) for name in ("Ann", "Bob", "Cy")]


@pytest.fixture
def waiting(people):
    race = open_race(people[0], Terms(game="milligan-harp"), size=3, seed="1")
    for player in people[1:]:
        join(race.id, player)
    return race


def finish(race):
    starts_at = find_race(race.id).starts_at
    settle(race.id, starts_at)
    for seat in race.seating():
        make_moves(seat.play_id, [])
    stock_pool()


def test_someone_who_sits_out_one_race_gets_a_seat_in_the_next(waiting, people):
    ann, bob, cy = people
    for player in people:
        set_ready(waiting.id, player)
    finish(waiting)
    second = rematch(waiting.id, bob)
    free_seat(second.id, cy, cy.id)
    assert [player.name for player in report(find_race(second.id)).sitting_out] == ["Cy"]
    rematch(waiting.id, ann, ready=False)
    start_early(second.id, ann)
    finish(second)

    third = rematch(second.id, bob)
    with pytest.raises(Refusal, match="no seat"):
        rematch(second.id, member("Dee"))
    assert (third.size, rematch(second.id, cy).size) == (2, 3)
    assert rematch(second.id, ann, ready=False).state == "waiting"
    add_seat(third.id, ann)


def test_a_first_host_who_stays_away_is_replaced_and_keeps_their_rights(waiting, people, clock):
    ann, bob, _ = people
    plays = [seat.play_id for seat in waiting.seating()]
    Heartbeats(lambda: (set(plays[1:]), {plays[0]}))(clock(seconds=1))
    before = report(find_race(waiting.id))
    with pytest.raises(Refusal, match="Only the host"):
        add_seat(waiting.id, bob)
    settle_due(clock(seconds=121))
    after = find_race(waiting.id)
    assert (before.host, report(after).host, after.version) == (ann.id, bob.id, before.version + 1)
    assert after.due_at > clock(hours=1)
    for host in (bob, ann):
        add_seat(waiting.id, host)
