from random import Random

import pytest

from games.core.leaderboards.models import Band
from games.core.leaderboards.posting import Result, post
from games.core.leaderboards.reading import Ranking
from tests.support.inside import member


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.both_databases
def test_pages_and_places_agree_with_plain_sorting(db, seed):
    random, players, keys = Random(seed), [member(f"p{n}") for n in range(25)], {}
    for _ in range(120):
        player, key = random.choice(players), random.choice([None, *range(-6, 6)])
        post("test", player.id, None if key is None else Result(key // 4, key, {"key": key}))
        keys[player] = key
    ranked = sorted(key for key in keys.values() if key is not None)
    places = {p: ranked.index(key) + 1 for p, key in keys.items() if key is not None}

    ranking = Ranking("test")
    pages = [ranking.page(number, None, size=4) for number in range(1, 9)]
    rows = [row for page in pages for row in page.rows]
    assert [row.figures["key"] for row in rows] == ranked
    assert {row.player: row.place for row in rows} == places
    assert [(row.place, row.player.name, row.figures) for row in rows] == list(ranking.every_name())
    assert {p: own.place for p in players if (own := ranking.page(9, p).own)} == places
    assert not Band.objects.filter(count=0).exists()
