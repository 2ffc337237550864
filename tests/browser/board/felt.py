"""A board in a page, read and played as a person would."""

import time

from games.engine import STOCK, parse_move

READ_FACES = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map(
  (pile) => [
    pile.dataset.pile,
    [...pile.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
  ],
))"""

CENTRES = """(places) => places.map(([place, depth]) => {
  const pile = document.querySelector(`[data-pile="${place}"]`);
  const element = [...pile.querySelectorAll("[data-card]")].at(-depth) ?? pile;
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""

PLAY_ELSEWHERE = """([play, first, moves]) => {
  const socket = new WebSocket(`ws://${location.host}/ws/v1/plays/${play}`);
  socket.onopen = () => moves.forEach(
    (move, at) => socket.send(JSON.stringify({ type: "move", seq: first + at, move })),
  );
}"""

AT_REST = (
    """() => !document.querySelector(".board-surface").getAnimations({ subtree: true }).length"""
)

SKIP_THE_DEAL = """() => document.querySelector(".board-surface").getAnimations({ subtree: true })
  .forEach((animation) => animation.finish())"""


def faces_of(view):
    """The faces at each place of a view that has any."""
    faces = {str(n): pile["up"] for n, pile in enumerate(view["tableau"], 1)}
    faces |= {f"f{n}": [top] for n, top in enumerate(view["foundations"], 1) if top}
    faces["w"] = view["waste"]["top"]
    return {place: cards for place, cards in faces.items() if cards}


def parts_of(text):
    """A move's source, target and number of cards; None for the stock."""
    move = parse_move(text)
    return None if move is STOCK else (str(move.source), str(move.target), move.cards)


class Felt:
    def __init__(self, page, wire):
        self.page = page
        self.wire = wire
        self._touchscreen = None

    def open(self, game, seed):
        self.page.goto(f"/play/{game}/{seed}")
        self.page.wait_for_selector("[data-card]")
        self.in_step(0)
        self.page.evaluate(SKIP_THE_DEAL)
        return self

    def pile(self, place):
        return self.page.locator(f'[data-pile="{place}"]')

    def card(self, place, depth=1):
        return self.pile(place).locator("[data-card]").nth(-depth)

    def faces(self):
        return {place: cards for place, cards in self.page.evaluate(READ_FACES).items() if cards}

    def lit(self):
        return self.page.locator(".is-target").evaluate_all("all => all.map(e => e.dataset.pile)")

    def until(self, condition):
        """Waits in Playwright, which hears the socket only while it is being called."""
        deadline, pause_ms = time.monotonic() + 30, 10
        while not condition():
            assert time.monotonic() < deadline, (self.wire.sent[-5:], self.wire.state, self.faces())
            self.page.wait_for_timeout(pause_ms)
            pause_ms = min(2 * pause_ms, 100)  # Each look takes the CPU from what is awaited.

    def in_step(self, seq):
        """Waits until the server has stored `seq` moves and the screen shows its view."""
        self.until(
            lambda: (
                self.wire.state
                and self.wire.state["seq"] == seq
                and self.faces() == faces_of(self.wire.state["view"])
            )
        )

    def rest(self):
        self.page.wait_for_function(AT_REST)

    def play_elsewhere(self, moves):
        """Makes moves on this play as another tab would."""
        seq = self.wire.state["seq"]
        self.page.evaluate(PLAY_ELSEWHERE, [self.wire.state["play"], seq + 1, list(moves)])
        self.in_step(seq + len(moves))
        self.rest()

    def centre(self, place, depth=1):
        return self.page.evaluate(CENTRES, [[place, depth]])[0]

    def drag(self, source, target, count=1, *, finger=False, offset=(0, 0), drop=True):
        start, (x, y) = self.page.evaluate(CENTRES, [[source, count], [target, 1]])
        end = (x + offset[0], y + offset[1])
        if finger:
            self.touch("touchStart", start)
            self.touch("touchMove", ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 30))
            self.touch("touchMove", end)
            if drop:
                self.touch("touchEnd")
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end)
            if drop:
                self.page.mouse.up()

    def touch(self, kind, *points):
        self._touchscreen = self._touchscreen or self.page.context.new_cdp_session(self.page)
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self._touchscreen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
