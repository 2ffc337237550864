import pytest

from games.contests.races import creating, seating, starting
from games.contests.races.models import find_race
from games.core.terms.values import Terms
from games.players.services import create_guest


@pytest.fixture
def ann(db):
    return create_guest("Ann")


@pytest.fixture
def bob(db):
    return create_guest("Bob")


@pytest.fixture
def waiting(ann, bob):
    """A race with two of its three seats taken."""
    race = creating.open_race(ann, Terms(game="milligan-harp"), size=3, seed="vector-0")
    seating.join(race.id, bob)
    return race


@pytest.fixture
def counting(waiting, ann, bob):
    starting.set_ready(waiting.id, bob)
    starting.start_early(waiting.id, ann)
    return find_race(waiting.id)
