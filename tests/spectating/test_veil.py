"""No veiled frame holds a card that a racer still playing has yet to see."""

import json
import re
from datetime import UTC, datetime
from random import Random

import pytest

from games.core.plays.scores import Score
from games.core.plays.sight import showing_at_start
from games.core.plays.snapshots import Snapshot
from games.core.spectating.veil import Veil
from games.engine import GAMES, UNDO, Game
from games.runtime.live.hub import hub
from tests.support.client import begin_race
from tests.support.vectors import moves_of, sprint

START = datetime(2031, 5, 6, tzinfo=UTC)


def showing(position):
    """The cards of a view, in its order."""
    ups = [card for pile in position.tableau for card in pile.up]
    return [*ups, *filter(None, position.foundations), *position.waste[-3:]]


def faces(view):
    ups = [face for pile in view["tableau"] for face in pile["up"]]
    return [*ups, *filter(None, view["foundations"]), *view["waste"]["top"]]


class Racer:
    """Keeps its own account of what it has seen: every card that any of its views held."""

    def __init__(self, name, game, among):
        best, seen = Score.of(game.position, 0), showing_at_start(game.position)
        self.play = Snapshot(
            name, "room", "race", game, "playing", 0, best, best, START, None, "", among, seen
        )
        self.positions, self.seen = [game.position], set(showing(game.position))

    def act(self, random):
        game = self.play.game
        moves = game.legal_moves() + [UNDO] * bool(game.depth)
        if not moves or random.random() < 0.004:
            self.play = self.play.resigned()
        else:
            self.play = self.play.after(random.choice(moves), START)
            self.positions.append(self.play.game.position)
            self.seen |= set(showing(self.play.game.position))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_over_random_interleavings_and_a_bad_network(monkeypatch, rules, seed):
    random, among = Random(seed), seed % 3 + 2
    first = sprint(rules.key, seed).start() if seed % 2 else Game.deal(rules, f"v{seed}")
    racers = {f"r{n}": Racer(f"r{n}", first, among) for n in range(among)}
    veil, blanks = Veil("room"), []

    def is_common(card):
        return all(card in racer.seen for racer in racers.values() if not racer.play.end_reason)

    def pairs_in(broadcast):
        frame = json.loads(broadcast.text)
        cards = showing(racers[frame["play"]].positions[frame["seq"]])
        return list(zip(cards, faces(frame["view"]), strict=True))

    def check(room, broadcast):
        for card, face in pairs_in(broadcast):
            assert face == "??" or (face == card.face and is_common(card))
            blanks.append(face == "??")

    monkeypatch.setattr(hub, "deliver", check)
    in_flight = [news for racer in racers.values() for news in racer.play.news()]
    for _ in range(200):
        if playing := [racer for racer in racers.values() if not racer.play.end_reason]:
            (racer := random.choice(playing)).act(random)
            in_flight += racer.play.news() * random.choice([0, 1, 1, 2])
        random.shuffle(in_flight)
        while in_flight and random.random() < 0.8:
            veil.hear(in_flight.pop())
    assert set(blanks) == {True, False}

    # Once the news has arrived, it hides no more than it must.
    for racer in racers.values():
        veil.hear(racer.play.news()[-1])
    for frame in veil.frames.values():
        assert all((face != "??") == is_common(card) for card, face in pairs_in(frame))


@pytest.mark.both_backends
def test_every_route_to_a_veiled_board_is_veiled(server, guest, visitor):
    ann, bob = guest(), guest()
    race, anns, bobs = begin_race(ann, bob, boards="veiled")
    dealt = anns.play(["s"])["view"]
    paths = [f"/races/{race['id']}/watch", f"/plays/{anns.play_id}/watch"]
    watchers = [who.socket(path) for who in (visitor(), guest(), ann, bob) for path in paths]
    anns.play(["u"], first_seq=2)
    anns.play(["s"], first_seq=3)
    for watcher in watchers:
        view = watcher.until("state", play=anns.play_id, seq=3)["view"]
        assert [pile["up"] for pile in view["tableau"]] == [
            [pile["up"][0], "??"] for pile in dealt["tableau"]
        ]
    assert {frame["play"] for frame in bobs.drain() if frame["type"] == "state"} == {bobs.play_id}

    bobs.play(["s", "u"])
    for watcher in watchers:
        watcher.until("state", play=anns.play_id, view=dealt)
    ahead = anns.play(["s"], first_seq=4)
    assert "??" in faces(watchers[0].until("state", play=anns.play_id, seq=4)["view"])
    bobs.resign()
    watchers[0].until("state", play=anns.play_id, view=ahead["view"])
    kinds = {frame["type"] for watcher in watchers for frame in watcher.heard}
    assert kinds == {"race", "state", "audience", "reactions"}


@pytest.mark.both_backends
def test_a_late_spectator_gets_the_present_the_history_and_the_crowd(guest, visitor):
    race, anns, _ = begin_race(guest(), guest())
    last = anns.play(moves_of()[:80])
    first, late = (visitor().socket(f"/races/{race['id']}/watch") for _ in range(2))
    assert late.until("state", play=anns.play_id) == last
    late.send(type="history")
    points = late.until("history", play=anns.play_id)["points"]
    assert (points[0], points[-1][1:]) == ([0, 0, 28], [last["home"], last["down"]])
    first.until("audience", watching=2)
    late.close()
    first.until("audience", watching=1)


def test_a_race_made_with_no_options_shows_no_unseen_card_to_anyone(in_process, guest, visitor):
    in_process.stock_pool("vector-0")
    ann, bob = guest(), guest()
    race, anns, bobs = begin_race(ann, bob, seed=None)
    assert (race["boards"], race["safe_undo"]) == ("veiled", True)
    dealt = set(re.findall(r'"[2-9ATJQK][CDHS]"', json.dumps(bobs.heard)))
    assert set(re.findall(r'"[2-9ATJQK][CDHS]"', json.dumps(anns.play(["s"])))) - dealt
    anns.move(2, "u")
    assert anns.until("error")["code"] == "illegal_move"
    paths = (f"/races/{race['id']}/watch", f"/plays/{anns.play_id}/watch")
    watchers = [client.socket(path) for client in (visitor(), bob) for path in paths]
    for watcher in watchers:
        watcher.until("state", play=anns.play_id, seq=1)
    assert (
        set(
            re.findall(
                r'"[2-9ATJQK][CDHS]"', json.dumps([each.drain() for each in (bobs, *watchers)])
            )
        )
        == dealt
    )
    typed = ann.post("/races", game="milligan-harp", seed="1")
    assert (typed["boards"], typed["safe_undo"]) == ("open", False)
