import pytest

from tests.support.inside import member
from tests.support.tournaments import Caller


@pytest.fixture
def people(db):
    """An organiser, and then Ann, Bob, Cy and Dee."""
    return [Caller(member(name)) for name in ("Org", "Ann", "Bob", "Cy", "Dee")]
