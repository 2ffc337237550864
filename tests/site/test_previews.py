"""The pictures beside shared links."""

import re
from io import BytesIO

from PIL import Image

from games.core.deals.models import Deal
from games.core.plays.reading import find_play
from games.features.previews.drawing import SIZE
from games.players.services import create_guest
from tests.support.inside import (
    WIN,
    attempt_daily,
    begin_match,
    make_moves,
    member,
)


def picture(client, page):
    [address] = re.findall('og:image" content="([^"]+)"', client.get(page).text)
    image = Image.open(BytesIO(client.get(address).content))
    assert image.size == SIZE
    return image


def test_a_race_shows_nothing_of_its_deal_or_its_scores_until_it_has_finished(db, client):
    pages = []
    for seed in ("vector-1", "vector-0"):
        race, *plays = begin_match(create_guest(None), create_guest(None))
        Deal.objects.filter(pk=race.deal_id).update(seed=seed)
        pages.append(f"/races/{race.id}")
    make_moves(plays[0], WIN[:40])
    waiting = [picture(client, page).tobytes() for page in pages]
    assert waiting[0] == waiting[1]
    make_moves(plays[1], WIN[:20])
    finished = picture(client, pages[1])
    assert finished.tobytes() != waiting[1]
    assert picture(client, f"{pages[1]}/replay").tobytes() == finished.tobytes()


def test_a_shared_daily_shows_its_score_beside_the_backs_of_the_cards(db, client):
    plays = [attempt_daily(member(name), WIN[:moves]) for name, moves in (("Ann", 60), ("Bob", 20))]
    anns, bobs = (picture(client, f"/daily?result={play.id}") for play in plays)
    assert anns.tobytes() != bobs.tobytes()
    shared = client.get(f"/daily?result={plays[0].id}.").content.decode()
    assert f"Whoever sent you this brought {find_play(plays[0].id).best_home} cards" in shared
    assert bytes.fromhex("c72435") not in anns.tobytes()  # The ink of a heart or a diamond.
