"""Whole games over a socket, with mutants between the moves. A model says what each must get."""

import json
from collections import Counter

import msgspec
import pytest

from games.engine import GAMES, Game, IllegalMove, MalformedMove, parse_move
from tests.fuzzing.mutations import Mutator
from tests.support.client import begin_race
from tests.support.vectors import moves_of

pytestmark = pytest.mark.one_backend

# The limits of docs/protocol.md. Staying within the burst keeps time out of every answer.
LONGEST_FRAME, BURST, OUTLOOK_COST = 1024, 1000, 50
UNASKED = ("race", "progress", "audience")


def read(text):
    """A frame's fields, or none if it is not a JSON object that the protocol allows."""
    try:
        frame = msgspec.json.decode(text)
    except msgspec.DecodeError:
        return {}
    return frame if isinstance(frame, dict) and len(text) <= LONGEST_FRAME else {}


class Model:
    """What docs/protocol.md says of a play's socket, with the engine as the judge of moves."""

    def __init__(self, game, log=()):
        self.game, self.log, self.ended = game.play_all(map(parse_move, log)), list(log), False

    def take(self, text):
        """Applies a frame, and names its outcome: an error's code, or what was done."""
        match read(text):
            case {"type": "move", "seq": seq, "move": str(move)} if type(seq) is int and seq > 0:
                return self._move(seq, move)
            case {"type": "ping", **rest} if type(rest.get("id", 0)) is int:
                return "pong"
            case {"type": "outlook"}:
                return "outlook"
            case {"type": "resign"}:
                was_over, self.ended = self.ended, True
                return "not_running" if was_over else "resigned"
        return "malformed"

    def _move(self, seq, text):
        try:
            move = parse_move(text)
        except MalformedMove:
            return "malformed"
        if self.log[seq - 1 : seq] == [text]:
            return "repeated"
        if seq != len(self.log) + 1:
            return "out_of_sequence"
        if self.ended:
            return "not_running"
        try:
            self.game = self.game.play(move)
        except IllegalMove:
            return "illegal_move"
        self.log.append(text)
        status = self.game.status()
        self.ended = status == "won" or (status == "lost" and not self.game.undo_allowed)
        return "stored"


class Fuzzer:
    """Sends one frame at a time, and holds each answer to the model."""

    def __init__(self, player, play_id, model, seed):
        self.player, self.play_id, self.model = player, play_id, model
        self.mutator, self.outcomes, self.rules_named = Mutator(seed), Counter(), set()
        self._connect()

    def _connect(self):
        self.socket, self._spent = self.player.open_play(self.play_id), 0
        self._check_state(self.socket.until("state"))

    def send(self, text):
        if self._spent > BURST - 2 * OUTLOOK_COST:
            replaced = self.socket
            self._connect()
            replaced.close()
        outcome = self.model.take(text)
        self._spent += 1 + OUTLOOK_COST * (outcome == "outlook")
        self.socket.connection.send(text)
        while (answer := self.socket.next())["type"] in UNASKED:
            pass
        if outcome in ("stored", "repeated", "resigned"):
            assert answer["type"] == "state", (text, answer)
            self._check_state(answer)
        else:
            assert answer.get("code", answer["type"]) == outcome, (text, answer)
        if outcome == "illegal_move":
            self.rules_named.add(answer["message"])
        return outcome

    def send_move(self, move):
        return self.send(json.dumps(self._frame(move)))

    def send_mutant(self, move):
        mutator, log, roll = self.mutator, self.model.log, self.mutator.random()
        if roll < 0.45:
            text = json.dumps(self._frame(mutator.move(move)))
        elif roll < 0.55 and log:
            seq = mutator.randint(1, len(log))
            text = json.dumps({"type": "move", "seq": seq, "move": log[seq - 1]})
        elif roll < 0.65:
            text = mutator.json(mutator.choice([{"type": "ping", "id": 7}, {"type": "outlook"}]))
        else:
            text = mutator.json(self._frame(move))
        self.outcomes[self.send(text)] += 1

    def check_what_was_stored(self):
        assert self.player.get(f"/plays/{self.play_id}/record")["moves"] == self.model.log

    def _frame(self, move):
        return {"type": "move", "seq": len(self.model.log) + 1, "move": move}

    def _check_state(self, state):
        model = self.model
        expected = len(model.log), msgspec.to_builtins(model.game.view()), model.ended
        assert (state["seq"], state["view"], state["ended"]) == expected


@pytest.mark.parametrize("key", GAMES)
def test_a_game_is_won_among_mutants_and_only_its_legal_moves_are_stored(guest, key):
    player, win = guest(), moves_of(key)
    begun = win[:-120]
    play = player.post("/plays", game=key, seed="vector-0", moves=begun)
    model = Model(Game.deal(GAMES[key], "vector-0"), begun)
    fuzzer = Fuzzer(player, play["id"], model, seed=key)

    def next_move():
        """A mutant that was legal may have left the winning line. Undo leads back to it."""
        line = [str(move) for move in model.game.line()]
        return win[len(line)] if line == win[: len(line)] else "u"

    while not model.ended:
        for _ in range(2):
            fuzzer.send_mutant("s" if model.ended else next_move())
        if not model.ended:
            assert fuzzer.send_move(next_move()) == "stored"
    for _ in range(20):
        fuzzer.send_mutant(win[-1])

    fuzzer.check_what_was_stored()
    assert model.game.status() == "won"
    deep = ("stored", "repeated", "illegal_move", "out_of_sequence", "not_running", "malformed")
    assert all(fuzzer.outcomes[outcome] >= 3 for outcome in deep), fuzzer.outcomes
    assert len(fuzzer.rules_named) >= 8


def test_a_race_without_undo_is_played_among_mutants_and_its_spectator_is_answered(guest, visitor):
    racer, key = guest(), "endless-harp"
    race, first, rivals = begin_race(racer, guest(), game=key, undo=False)
    model = Model(Game.deal(GAMES[key], "vector-0", undo_allowed=False))
    fuzzer = Fuzzer(racer, first.play_id, model, seed="race")
    for _ in range(100):
        fuzzer.send_mutant(str(fuzzer.mutator.choice(model.game.legal_moves())))
        fuzzer.send_move(str(fuzzer.mutator.choice(model.game.legal_moves())))
    assert all(fuzzer.outcomes[outcome] >= 3 for outcome in ("stored", "illegal_move"))
    rivals.until("progress", seq=len(model.log))

    # A spectator's socket must refuse even a move that would be legal.
    watching, answers = visitor().socket(f"/plays/{first.play_id}/watch"), Counter()
    watching.until("state", seq=len(model.log))
    move = {"type": "move", "seq": len(model.log) + 1, "move": "s"}
    texts = [fuzzer.mutator.json(valid) for valid in [move, {"type": "ping", "id": 7}] * 20]
    for text in (*texts, json.dumps(move), json.dumps({"type": "history", "more": 1})):
        watching.connection.send(text)
        while (answer := watching.next())["type"] in UNASKED:
            pass
        answers[answer.get("code", answer["type"])] += 1
    assert set(answers) == {"malformed", "pong", "history"}

    assert [fuzzer.send('{"type": "resign"}') for _ in range(2)] == ["resigned", "not_running"]
    rivals.resign()
    rivals.until("race", state="finished")
    fuzzer.check_what_was_stored()
    standings = racer.get(f"/races/{race['id']}")["standings"]
    assert sorted(standing["moves"] for standing in standings) == [0, len(model.log)]
