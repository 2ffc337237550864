import assert from "node:assert/strict";
import { test } from "node:test";

import { playScreen } from "../../games/static/js/play/screen.js";
import { parLesson, stretchesOf } from "../../games/static/js/replay/par.js";
import { Track } from "../../games/static/js/replay/timeline.js";
import { safeMove } from "../../games/static/js/rules/autoplay.js";
import { finishingMoves } from "../../games/static/js/rules/finish.js";
import { turningWins } from "../../games/static/js/rules/turning.js";
import { PredictedState } from "../../games/static/js/table/predicted-state.js";
import { playOf, shows } from "./screens.js";
import { askEngine, viewOf } from "./support.js";

const { rules: RULES, sprints } = askEngine("--sprints");

test("a page and a bot agree on what is safe, and on when a sprint is decided", () => {
  const byTurning = new Set();
  for (const { game, positions } of sprints) {
    const rules = RULES[game];
    const state = new PredictedState(rules, { seq: 0, view: positions[0].view });
    for (const [seq, { view, safe, decided, move }] of positions.entries()) {
      assert.ok(state.confirm({ seq, view }));
      assert.deepEqual(
        [false, true].map((may) => safeMove(rules, view, may)),
        safe,
      );
      const canFinish = Boolean(finishingMoves(view, state.wholeWaste));
      assert.equal(canFinish || turningWins(rules, view, state.talon), decided, `${game} ${seq}`);
      if (decided && !canFinish) byTurning.add(game);
      assert.equal(state.play(move), null);
    }
  }
  assert.deepEqual([...byTurning], ["endless-harp", "endless-harp-open"]);
});

test("the allowance is spent and given back before the server answers", () => {
  const view = viewOf(["9H", "TS", "TC", "AD"], { stock: 4 });
  const state = new PredictedState(RULES["milligan-harp"], { seq: 0, view, left: 2 });
  for (const move of ["1-2", "4-f", "2-3"]) assert.equal(state.play(move), null);
  assert.equal(state.movesLeft, 0);
  assert.equal(state.play("3-2"), "NO_MOVES_LEFT");
  assert.equal(state.wouldPeek(3), false);
  for (const move of ["s", "u", "u"]) assert.equal(state.play(move), null);
  assert.equal(state.movesLeft, 1);
  state.rollBack(0);
  assert.equal(state.movesLeft, 2);
});

test("the allowance is calm, then warns, and then says what can still be done", () => {
  const screen = (movesLeft, more) => playScreen(playOf({}, { movesLeft, ...more }));
  shows(screen(null), { allowance: false, "none-left": false });
  shows(screen(6), { "moves-left": "6", "none-left": false });
  assert.deepEqual(
    [6, 5].map((left) => screen(left).allowance["data-low"]),
    [false, true],
  );
  assert.equal(screen(1).allowance.say, "1 move onto a pile is left.");
  assert.match(screen(0, { canUndo: true })["none-left"].text, /use the stock, or undo/);
  assert.doesNotMatch(screen(0)["none-left"].text, /undo/);
});

test("the review finds the stretch in which seconds were lost, and the one for moves", () => {
  const log = [
    ["1-2", 10, 25],
    ["1-2", 50, 50],
    ["2-3", 52, 50],
    ["u", 53, 50],
    ["2-3", 54, 50],
    ["3-2", 56, 50],
    ["1-2", 60, 75],
    ["1-2", 65, 100],
  ];
  const steps = log.map(([move, s, progress]) => ({
    move,
    time_ms: s * 1000,
    progress,
    changes: {},
  }));
  const track = new Track(viewOf(["9H"]), steps);
  const par = [1, 2, 3, 4].map((n) => ({ progress: 25 * n, time_ms: 10_000 * n, moves: n }));
  assert.deepEqual(
    stretchesOf(track, par).map(({ seconds, moves }) => [seconds, moves]),
    [
      [0, 0],
      [30, 0],
      [0, 2],
      [-5, 0],
    ],
  );
  const { title, parts, position } = parLesson(track, par, true);
  assert.deepEqual([title, position], ["Par, a typical win, is 0:40 and 4 moves onto piles.", 1]);
  assert.equal(
    parts[0],
    "Most time was lost from 25% to 50% of the way. Most moves were lost from 50% to 75% of the way. The longest pause was 0:40, before move 2.",
  );
  assert.doesNotMatch(parLesson(track, par, false).parts[0], /time|pause/);
});
