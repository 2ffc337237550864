import pytest

from games.solver.codes import CODES
from games.solver.homes import Homes
from games.solver.weights import Weights


@pytest.mark.parametrize(
    ("tops", "card", "safe"),
    [
        ("", "AH", True),
        ("AH AH", "2H", True),
        ("AH", "2H", False),
        ("2H 2H AC AC 2S 2S", "3H", False),
        ("4H 4H 4C 4C 4S 4S", "5H", True),
        ("4H 5H 4C 4C 4S 4S", "5H", True),
        ("4H 4H 4C 4C 4S 3S", "5H", False),
        ("4H 4H 4C 4C 4S", "5H", False),
        ("4H 3H 4C 4C 4S 4S", "5H", False),
    ],
)
def test_a_card_is_safe_only_when_both_decks_can_spare_it(tops, card, safe):
    home = Homes(Weights()).showing(CODES[face] for face in tops.split())
    assert home.takes >> CODES[card] & 1
    assert bool(home.safe >> CODES[card] & 1) == safe
