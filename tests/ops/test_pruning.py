from datetime import timedelta

import pytest
from django.utils import timezone

from games.contests.races.creating import open_race
from games.contests.races.models import Race
from games.contests.races.settling import settle
from games.core.deals.models import Deal
from games.core.plays.models import Play
from games.core.terms.values import Terms
from games.features.replays.models import Review
from games.players.models import Player
from games.players.services import create_guest
from harpsite.pruning import prune
from tests.support.inside import (
    WIN,
    member,
    practice,
    race_to_a_result,
)
from tests.support.tournaments import Caller, Night

pytestmark = pytest.mark.both_databases

DAY = timedelta(days=1)


def test_only_what_was_abandoned_goes(db):
    ann, idle, finisher, patient = member("Ann"), *(create_guest() for _ in range(3))
    create_guest()
    practice(idle, WIN[:5], stop=False)
    practice(ann, [], stop=False)
    expired = open_race(idle, Terms(game="milligan-harp"), seed="1")
    settle(expired.id, timezone.now() + 2 * DAY)
    Review.objects.create(id="old", record={})
    finished = race_to_a_result(ann, create_guest())
    kept = {
        practice(ann, WIN[:5], stop=False),
        practice(finisher, WIN[:5]),
        practice(patient, WIN[:1], stop=False, seconds_a_move=50 * DAY.total_seconds()),
        *(seat.play for seat in finished.seating()),
    }

    assert not any(prune(timezone.now(), 90 * DAY).values())
    gone = prune(timezone.now() + 100 * DAY, 90 * DAY)
    assert list(gone.values()) == [2, 1, 1, 0, 0, 1, 3, 2, 0, 0, 0, 0]
    assert set(Play.objects.all()) == kept
    assert set(Player.objects.all()) == {play.player for play in kept}
    assert set(Deal.objects.all()) == {play.deal for play in kept}
    assert Race.objects.get() == finished


def test_a_guest_who_organises_is_kept(db, clock):
    guest = create_guest()
    Night(clock, Caller(guest), starts_at=(timezone.now() + 200 * DAY).isoformat())
    prune(clock(days=100), 90 * DAY)
    assert Player.objects.get() == guest
