import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";

import { gameAt, newGame } from "../../games/static/js/offline/choosing.js";
import { localState } from "../../games/static/js/offline/local-state.js";
import { Dealer } from "../../games/static/js/rules/dealer.js";
import { sha256 } from "../../games/static/js/rules/sha256.js";
import { PredictedState } from "../../games/static/js/table/predicted-state.js";
import { askEngine } from "./support.js";

const { rules: RULES, records, sprints } = askEngine("--sprints");

test("SHA-256 agrees with Node's at every length around a block's end", () => {
  for (let length = 0; length < 200; length += 1) {
    const text = "sé3:".repeat(50).slice(0, length);
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
  }
});

test("the dealer has the engine's view after every move of the rule vectors", () => {
  const reshuffled = new Set();
  for (const { game, seed, moves, positions, expect } of records) {
    const dealer = new Dealer(RULES[game], seed, [], moves);
    assert.deepEqual(dealer.positions[0].view, expect.first_view);
    assert.deepEqual(
      dealer.positions.map(({ view }) => view),
      positions.map(({ view }) => view),
    );
    if (dealer.positions.at(-1).redeals > 1) reshuffled.add(RULES[game].redeal);
  }
  assert.deepEqual([...reshuffled].sort(), ["in-order", "shuffle"]);
});

test("a sprint begins where the engine's does, and its opening cannot be undone", () => {
  for (const { game, seed, opening, positions } of sprints) {
    const moves = positions.map(({ move }) => move);
    const dealer = new Dealer(RULES[game], seed, opening);
    assert.equal(dealer.play(1, "u"), null);
    for (const [at, { view }] of positions.entries()) {
      assert.deepEqual(dealer.positions[at].view, view);
      dealer.play(at + 1, moves[at]);
    }
  }
});

test("with the dealer a card turns up at once, and a move that was rolled back is forgotten", () => {
  const rules = RULES["milligan-harp"];
  const { positions } = records.find(({ game, seed }) => game === rules.key && seed === "vector-0");
  const dealer = new Dealer(rules, "vector-0");
  const reveal = (seq, move) => dealer.play(seq, move);
  const state = new PredictedState(rules, { seq: 0, view: positions[0].view }, null, false, reveal);
  state.play("s");
  state.rollBack(1);
  for (const move of ["4-1", "s", "7-4", "u"]) state.play(move);
  assert.deepEqual(state.view, positions[2].view);
  assert.deepEqual(dealer.moves, ["4-1", "s", "7-4", "u"]);
  assert.equal(dealer.play(9, "s"), null);
});

test("the browser's own state keeps the best position through an undo", () => {
  const moves = ["4-1", "u"];
  const dealer = new Dealer(RULES["milligan-harp"], "vector-0", [], moves);
  const state = localState({ id: "k", moves, times_ms: [5, 9], end: "resigned" }, dealer, 0);
  assert.deepEqual(state.best, { home: 0, down: 27, time_ms: 5 });
  assert.deepEqual([state.seq, state.undoable, state.down, state.ended], [2, 0, 28, true]);
});

test("an address finds a kept game, or a new deal of the kind that it asks for", () => {
  const sprint = (grade) => ({ seed: grade, sprint: grade, opening: "s", grade });
  const stock = { seeds: { a: "gentle", b: "hard" }, sprints: ["gentle", "hard"].map(sprint) };
  const stopped = { ...newGame("g", sprint("raced")), end: "resigned" };
  const running = newGame("g", { seed: "7", sprint: "" });
  const at = (path) => gameAt(new URL(path, "http://harp/play/"), stock, [stopped, running]);
  assert.equal(at("g?length=sprint").deal.sprint, "gentle");
  assert.equal(at("g?length=sprint&difficulty=hard").deal.sprint, "hard");
  assert.equal(at("g?difficulty=hard").deal.seed, "b");
  assert.equal(at("g?seed=+Mine+").deal.seed, "mine");
  assert.match(at("g").deal.seed, /^\w{8}$/);
  assert.equal(at("g/7"), running);
  assert.equal(at(`g/sprints/raced?play=${stopped.id}`), stopped);
  assert.notEqual(at("g/sprints/raced").id, stopped.id);
  assert.equal(at("g/sprints/unknown"), null);
  assert.equal(at("g?seed=no+seed"), null);
});
