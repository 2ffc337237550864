"""The guides and the advice, whose moves the engine plays."""

import pytest

from games.engine import GAMES
from games.features.teaching.guides import first_game
from games.features.teaching.strategy import advice_for
from tests.support.inside import WIN, member, practice

each_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


@each_game
def test_a_guide_meets_the_stock_and_an_empty_pile_and_ends_in_a_win(rules):
    guide = first_game(rules)
    assert len(guide["first"]["tableau"]) == rules.piles
    assert "s" in [step["move"] for step in guide["steps"]]
    assert any(not pile["up"] for step in guide["steps"] for pile in step["after"]["tableau"])
    assert [top[0] for top in guide["ending"][-1]["foundations"]] == ["K"] * 8


@each_game
def test_a_game_has_five_or_six_pieces_of_advice_that_measured(rules):
    pieces = advice_for(rules)
    assert len(pieces) in (5, 6)
    assert all(piece.following > piece.ignoring and piece.exercise["steps"] for piece in pieces)


def test_the_guide_is_offered_only_to_someone_who_has_not_played_the_game(db, client):
    client.force_login(ann := member("Ann"))
    practice(ann, WIN[:1])
    offers = [b"guide-offer" in client.get(f"/play/{game}/1").content for game in GAMES]
    assert offers == [False, True, True]
