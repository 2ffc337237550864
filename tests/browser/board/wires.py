"""What stands between a page and its server in these tests."""

import json

import msgspec

from games.engine import GAMES, Game, IllegalMove, parse_move
from games.engine.diagrams import draw

DELAY_SENDING = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), %d) };
}"""


def position(game, piles, home="", stock="", waste=""):
    """A game from piles such as "4C 2D | KS QD", where the bar ends the face-down cards."""

    rules = GAMES[game]
    every_pile = piles + [""] * (rules.piles - len(piles))
    return Game(rules, "staged", draw(*every_pile, home=home, stock=stock, waste=waste))


class Wire:
    def __init__(self):
        self.moves = {}
        """What the page has sent, by `seq`."""
        self.state = None
        """The server's latest state frame."""

    @property
    def sent(self):
        return list(self.moves.values())

    def note(self, text):
        frame = json.loads(text)
        if frame["type"] == "move":
            self.moves[frame["seq"]] = frame["move"]
        if frame["type"] == "state":
            self.state = frame
        return frame


class Relay(Wire):
    """Listens in on the real socket."""

    def __init__(self, page, lag_ms):
        super().__init__()
        if lag_ms:
            page.add_init_script(DELAY_SENDING % lag_ms)
        page.on("websocket", self._listen)

    def _listen(self, socket):
        socket.on("framesent", self.note)
        socket.on("framereceived", self.note)


class ScriptedPlay(Wire):
    """Answers moves from a position of the test's choosing, and can hold its answers back."""

    def __init__(self, page, game):
        super().__init__()
        self.game = game
        self._held = None
        page.route_web_socket("**/ws/v1/plays/*", self._connect)

    def hold(self):
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for frame in held:
            self._judge(frame)

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(self._from_page)
        self._server = socket.connect_to_server()
        self._server.on_message(self._from_server)

    def _from_server(self, text):
        # The real play's first state lends the fields that the page needs beside the board's.
        frame = json.loads(text)
        if frame["type"] == "state":
            self.state = self.state or frame
            self._send_state(self.state["seq"])
        else:
            self._socket.send(text)

    def _from_page(self, text):
        frame = self.note(text)
        if frame["type"] == "ping":
            self._server.send(text)
        elif frame["type"] == "move" and self._held is not None:
            self._held.append(frame)
        elif frame["type"] == "move":
            self._judge(frame)

    def _judge(self, frame):
        seq = frame["seq"]
        if seq > self.state["seq"] + 1:
            return self._refuse(seq, "out_of_sequence", "That move skips ahead.")
        try:
            if seq > self.state["seq"]:
                self.game = self.game.play(parse_move(frame["move"]))
        except IllegalMove as refusal:
            return self._refuse(seq, "illegal_move", str(refusal))
        return self._send_state(max(seq, self.state["seq"]))

    def _refuse(self, seq, code, message):
        self.moves.pop(seq)
        frame = {"type": "error", "code": code, "message": message, "seq": seq}
        self._socket.send(json.dumps(frame))

    def _send_state(self, seq):
        status = self.game.status()
        self.state = self.state | {
            "seq": seq,
            "view": msgspec.to_builtins(self.game.view()),
            "undoable": self.game.depth,
            "status": status,
            "ended": status == "won",
        }
        self._socket.send(json.dumps(self.state))
