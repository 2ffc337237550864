import pytest

from games.engine import GAMES
from games.players.services import create_guest
from games.races import seating
from games.races.models import find_race


@pytest.fixture
def ann(db):
    return create_guest("Ann")


@pytest.fixture
def bob(db):
    return create_guest("Bob")


@pytest.fixture
def waiting(ann, bob):
    """A race with two of its three seats taken."""
    race = seating.open_race(ann, GAMES["milligan-harp"], size=3, seed="vector-0")
    seating.join(race.id, bob)
    return race


@pytest.fixture
def counting(waiting, ann, bob):
    seating.set_ready(waiting.id, bob)
    seating.start_early(waiting.id, ann)
    return find_race(waiting.id)
