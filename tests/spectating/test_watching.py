"""Reactions, a veiled round's counts, and what is shown when nothing is live."""

import json

from games.contests.races.models import Race
from games.core.deals.models import PooledDeal
from games.players.models import Player
from tests.support.client import begin_race
from tests.support.inside import WIN, begin_match, make_moves, member, stock_pool
from tests.support.tournaments import plan


def test_reactions_are_bounded_and_reach_racers_only_with_the_result(in_process, guest, settings):
    settings.RATE_LIMITS = True
    race, *sockets = begin_race(ann := guest(), guest(), boards="veiled")
    path = f"/races/{race['id']}"
    viewer, racer = guest().socket(f"{path}/watch"), ann.socket(f"{path}/watch")
    for reaction in ("wow", "wow", "wow", "ouch", "wow", "wow"):
        viewer.send(type="react", reaction=reaction)
    assert viewer.until("error")["code"] == "rate_limited"
    guest().socket(f"{path}/watch").until("reactions", counts={"ouch": 1, "wow": 4})
    viewer.send(type="react", reaction="play the queen")
    assert viewer.until("error")["code"] == "malformed"
    racer.send(type="react", reaction="wow")
    assert racer.until("error")["code"] == "not_running"
    assert "wow" not in json.dumps([ann.get(path), racer.drain(), sockets[0].drain()])

    for socket in sockets:
        socket.resign()
    in_process.wait(1)
    assert ann.get(path)["reactions"] == {"ouch": 1, "wow": 4}


def test_a_veiled_round_gives_counts_until_it_ends(in_process, guest, visitor):
    organiser, ann, bob = guest(), guest(), guest()
    path = f"/tournaments/{organiser.post('/tournaments', **plan())['id']}"
    for entrant in (ann, bob):
        entrant.post(f"{path}/join")
    organiser.post(f"{path}/start")
    in_process.wait(3)
    anns, bobs = (each.open_play(each.post(f"{path}/plays")["id"]) for each in (ann, bob))
    anns.until("state"), bobs.until("state")
    watching, feed = (
        visitor().socket(f"/plays/{anns.play_id}/watch"),
        visitor().socket(f"{path}?page=anyone"),
    )
    watching.until("progress", seq=0)
    home = anns.play(WIN[:60])["home"]
    assert watching.until("progress", seq=60)["home"] == home
    anns.resign()
    watching.send(type="history")
    watching.until("history")
    in_process.wait(5)
    for socket in (watching, feed):
        assert not any(
            word in json.dumps(socket.drain()) for word in ("tableau", '"move"', "vector-0")
        )
    assert visitor().request("GET", f"/plays/{anns.play_id}/replay").status_code == 403

    bobs.resign()
    in_process.wait(6)
    assert "??" not in json.dumps(watching.until("state")["view"])


def featured(client, turn):
    replay = client.get(f"/api/v1/featured/{turn}").json()
    return [track["player"]["name"] for track in replay["tracks"]], replay


def won_race(winner, loser, moves):
    race, wins, loses = begin_match(member(winner), member(loser))
    make_moves(loses, WIN[:moves])
    make_moves(wins, WIN)
    return race


def test_with_nothing_live_a_close_race_is_featured_and_else_two_bots(db, client):
    won_race("Far", "Behind", 9)
    close = won_race("Ann", "Bob", len(WIN) - 3)
    stock_pool()
    assert sorted(featured(client, 0)[0]) == ["Ann", "Bob"]
    names, replay = featured(client, 1)
    assert names == ["Steady bot", "Strong bot"]
    assert "won" in [track["end_reason"] for track in replay["tracks"]]
    assert PooledDeal.objects.count() == 1

    for hide in (Race.objects.filter(pk=close.pk), Player.objects.filter(username="Bob")):
        hide.update(listed=False)
        assert featured(client, 0)[0] == names
        hide.update(listed=True)
