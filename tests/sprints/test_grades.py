"""Who gets which grade of sprint."""

import pytest

from games.contests.races.creating import create_race
from games.core.deals.pool import NoDealReady, take_deal
from games.core.ratings.grades import grade_for
from games.core.ratings.models import Rating
from games.core.terms.categories import Category
from games.core.terms.values import Terms
from games.features.invitations.sending import invite
from games.features.lobby.matching import open_match
from games.players.services import create_guest
from tests.support.inside import MILLIGAN, member, stock_sprint

SPRINTS = Category(MILLIGAN, "sprint")
ASKED = [(None, "gentle"), ("fair", "gentle"), ("easy", "gentle"), ("medium",) * 2, ("hard",) * 2]


def rated(name, value, races=20):
    player = member(name)
    Rating.objects.create(player=player, game=SPRINTS.key, mu=25 + (value - 1500) / 40, races=races)
    return player


@pytest.mark.parametrize(("asked", "grade"), ASKED)
def test_a_race_and_practice_get_the_grade_that_is_asked_for(in_process, guest, asked, grade):
    in_process.stock_sprints(0, 70, 140)
    terms = {"game": MILLIGAN.key, "length": "sprint"} | ({"difficulty": asked} if asked else {})
    ann = guest()
    assert ann.post("/races", **terms)["difficulty"] == grade
    assert in_process.sql("SELECT grade FROM plays_deal WHERE is_secret") == [(grade,)]
    assert ann.post("/plays", **terms)["grade"] == grade


def test_a_full_game_never_draws_a_sprint_of_its_grade(db):
    stock_sprint(140)
    with pytest.raises(NoDealReady):
        take_deal(MILLIGAN, "hard")
    race = create_race(Terms(game=MILLIGAN.key, length="sprint", difficulty="hard"), [member("A")])
    assert race.deal.grade == "hard"


def test_quick_match_suits_the_weaker_of_the_pair(db):
    ace, star, middling = rated("Ace", 1800), rated("Star", 1700), rated("Middling", 1500)
    for weaker in create_guest(), member("New"), rated("Lucky", 1900, 2), rated("Low", 1300):
        assert grade_for(SPRINTS, [ace, weaker]) == "gentle"
    assert grade_for(SPRINTS, [ace, middling]) == "medium"
    for number in 0, 70, 140:
        stock_sprint(number)
    race = open_match(SPRINTS, [ace, star])
    assert (race.difficulty, race.deal.grade, race.allowance) == ("hard", "hard", True)


def test_a_rated_sprint_has_its_allowance_whatever_was_asked(db):
    terms = Terms(game=MILLIGAN.key, length="sprint", allowance=False)
    assert invite(member("Ann"), member("Bob"), terms, rated=True).allowance
