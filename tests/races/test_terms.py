"""Every term must be stored, reported and carried into a rematch. A new term adds a value here."""

from datetime import timedelta

import pytest

from games.contests.races import seating, starting
from games.contests.races.creating import open_race
from games.contests.races.models import find_race
from games.contests.races.rematches import rematch
from games.contests.races.reports import report
from games.contests.races.settling import settle
from games.core.deals.models import PooledDeal
from games.core.terms.values import Terms, TermsOut
from tests.support.inside import stock_pool, stock_sprint

UNUSUAL = {
    "game": "endless-harp",
    "length": "sprint",
    "safe_undo": False,
    "idle_limit": 45,
    "time_limit": 77,
    "undo": False,
    "allowance": False,
    "boards": "open",
    "difficulty": "hard",
}


@pytest.mark.parametrize("name", Terms.model_fields)
def test_a_term_is_stored_reported_and_kept_for_the_rematch(ann, bob, name):
    assert UNUSUAL[name] != Terms.model_fields[name].default
    assert name in TermsOut.model_fields
    terms = Terms(**{"game": "milligan-harp", name: UNUSUAL[name]})
    for seed in "ab":
        PooledDeal.objects.create(game=terms.game, seed=seed, grade="hard", is_fair=True)
        stock_sprint("ab".index(seed))
    race = open_race(ann, terms)
    seating.join(race.id, bob)
    for player in (ann, bob):
        starting.set_ready(race.id, player)
    settle(race.id, find_race(race.id).ends_at + timedelta(seconds=1))
    for each in (find_race(race.id), rematch(race.id, bob)):
        assert getattr(each.terms, name) == getattr(report(each), name) == UNUSUAL[name]


def test_the_rematch_of_a_typed_seed_hides_its_secret_deal(ann, bob):
    stock_pool()
    race = open_race(ann, Terms(game="milligan-harp"), seed="1")
    seating.join(race.id, bob)
    for player in (ann, bob):
        starting.set_ready(race.id, player)
    settle(race.id, find_race(race.id).ends_at + timedelta(seconds=1))
    again = rematch(race.id, bob)
    assert (race.veiled, race.safe_undo, again.veiled, again.safe_undo) == (
        False,
        False,
        True,
        True,
    )
