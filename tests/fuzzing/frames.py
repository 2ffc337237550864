"""Mutants of frames, and a model that says what answer each must get."""

import json
from collections import Counter

import msgspec

from games.engine import GAMES, Game, IllegalMove, MalformedMove, parse_move
from tests.fuzzing.mutations import Mutator
from tests.support.vectors import moves_of

# The limits of docs/protocol.md. Staying within the burst keeps time out of every answer.
LONGEST_FRAME, BURST, OUTLOOK_COST, MOST_MOVES = 1024, 1000, 50, 10_000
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
        self.ended |= len(self.log) == MOST_MOVES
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
            self._check_state(answer, text)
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

    def _check_state(self, state, sent=None):
        model = self.model
        expected = len(model.log), msgspec.to_builtins(model.game.view()), model.ended
        assert (state["seq"], state["view"], state["ended"]) == expected, (sent, state, expected)


def win_among_mutants(player, key, seed, mutants_a_move=2):
    """Plays the last 120 moves of a win, and gives the fuzzer with its counts."""
    win = moves_of(key)
    play = player.post("/plays", game=key, seed="vector-0", moves=win[:-120])
    model = Model(Game.deal(GAMES[key], "vector-0"), win[:-120])
    fuzzer = Fuzzer(player, play["id"], model, seed)

    def next_move():
        """A mutant that was legal may have left the winning line. Undo leads back to it."""
        line = [str(move) for move in model.game.line()]
        return win[len(line)] if line == win[: len(line)] else "u"

    while not model.ended:
        move = next_move()
        for _ in range(mutants_a_move):
            fuzzer.send_mutant(move)
        if not model.ended:
            assert fuzzer.send_move(next_move()) == "stored"
        # Legal mutants can stray faster than one undo for each move leads back.
        while not model.ended and next_move() == "u":
            assert fuzzer.send_move("u") == "stored"
    for _ in range(20):
        fuzzer.send_mutant(win[-1])
    fuzzer.check_what_was_stored()
    fuzzer.socket.close()
    return fuzzer


def pester(socket, mutator, count):
    """Sends mutants to a socket that takes no moves. Each gets one answer, which this counts."""
    valid, answers = [{"type": "move", "seq": 1, "move": "s"}, {"type": "ping", "id": 7}], Counter()
    for _ in range(count):
        socket.connection.send(mutator.json(mutator.choice(valid)))
        while (answer := socket.next())["type"] not in ("error", "pong"):
            pass
        answers[answer.get("code", answer["type"])] += 1
    assert set(answers) == {"malformed", "pong"}, answers
    return answers
