import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { Play } from "../../games/static/js/table/play.js";
import { askEngine } from "./support.js";

const { rules: RULES, records } = askEngine();
const won = (game) => records.find((one) => one.game === game && one.expect.status === "won");
const MILLIGAN = won("milligan-harp");
const ENDLESS = won("endless-harp");

function emptyStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

beforeEach(() => {
  globalThis.sessionStorage = emptyStorage();
  globalThis.localStorage = emptyStorage();
});

/** A play of a record, with the server's part acted from the engine's views. */
class Rehearsal extends Play {
  constructor(record, { depth = 0, seq = depth, undo = true, playId = "p", ended = false } = {}) {
    const sent = [];
    super({ rules: RULES[record.game], playId, undo, send: (n, move) => sent.push([n, move]) });
    Object.assign(this, { record, sent, losses: [] });
    this.addEventListener("loss", ({ detail }) => this.losses.push([detail.cause, detail.count]));
    this.hear(seq, depth, { ended });
  }

  viewAt(depth) {
    return this.record.positions[depth].view;
  }

  hear(seq, depth = seq, extra = {}) {
    const frame = { seq, view: this.viewAt(depth), undoable: depth, status: "playing" };
    const ours = this.takeState({ ...frame, ended: false, ...extra });
    this.flush();
    return ours;
  }

  make(...moves) {
    for (const move of moves) assert.equal(this.open.play(move), null, move);
    this.flush();
  }

  /** Play the record's first moves, each acknowledged before the next. */
  follow(count) {
    for (const move of this.record.moves.slice(0, count)) {
      this.make(move);
      assert.ok(this.hear(this.moves));
    }
  }
}

test("a whole game can be undone at once, through the engine's own views", () => {
  const play = new Rehearsal(ENDLESS);
  const length = ENDLESS.moves.length - 1;
  play.follow(length);
  for (let depth = length - 1; depth >= 0; depth -= 1) {
    play.make("u");
    assert.deepEqual(play.view, play.viewAt(depth));
  }
  assert.equal(play.canUndo, false);
});

test("at most 200 moves are on the wire, and the rest follow", () => {
  const play = new Rehearsal(ENDLESS, { depth: 250 });
  play.make(...Array(250).fill("u"));
  assert.equal(play.sent.length, 200);
  play.hear(280, 220);
  assert.deepEqual(play.sent.at(-1), [480, "u"]);
  assert.equal(play.sent.length, 230);
});

test("a card that comes out from under the waste's fan is remembered", () => {
  const play = new Rehearsal(ENDLESS);
  let uncovered = 0;
  for (const [at, move] of ENDLESS.moves.entries()) {
    play.make(move);
    if (move.startsWith("w") && play.view.waste.count >= 3) {
      assert.deepEqual(play.view.waste, play.viewAt(at + 1).waste);
      uncovered += 1;
    }
    play.hear(at + 1);
  }
  assert.ok(uncovered > 10);
});

test("a skipped state leaves no unknown card to undo to", () => {
  const play = new Rehearsal(MILLIGAN);
  play.make("4-1", "s");
  assert.ok(play.hear(2));
  play.make("u");
  assert.deepEqual(play.view, play.viewAt(1));
});

test("old and repeated states change nothing", () => {
  const play = new Rehearsal(MILLIGAN);
  play.follow(2);
  play.make(MILLIGAN.moves[2]);
  const { view } = play;
  play.hear(1);
  play.hear(2);
  assert.deepEqual([play.view, play.seq, play.pending, play.sent.length], [view, 2, 1, 3]);
});

test("another tab's move under our seq wins, and can still be undone at once", () => {
  const play = new Rehearsal(MILLIGAN);
  play.make("s", "s");
  assert.equal(play.hear(1), false);
  assert.deepEqual([play.view, play.pending], [play.viewAt(1), 0]);
  play.make("u");
  assert.deepEqual(play.view, play.viewAt(0));
});

test("history that another tab may have rewritten is not trusted", () => {
  const play = new Rehearsal(MILLIGAN);
  play.follow(5);
  // Four unseen moves that leave the depth as it was: two were undos.
  play.hear(9, 5);
  play.make("u");
  assert.equal(play.open.blind, true);
  assert.notEqual(play.open.play("s"), null);
  play.make("u");
  assert.deepEqual([play.open.blind, play.view], [false, play.viewAt(3)]);
});

test("where undo is off, states still confirm pending moves one by one", () => {
  const play = new Rehearsal(MILLIGAN, { undo: false });
  play.make("4-1", "s");
  assert.ok(play.hear(1, 1, { undoable: 0 }));
  assert.deepEqual([play.pending, play.canUndo], [1, false]);
});

test("views and undo groups survive a reload, for that play only", () => {
  const play = new Rehearsal(MILLIGAN);
  play.follow(2);
  play.open.play(MILLIGAN.moves[2], true);
  play.saveHistory();
  const reloaded = new Rehearsal(MILLIGAN, { depth: 3 });
  assert.equal(reloaded.open.latestGroup, 2);
  reloaded.make("u", "u");
  assert.deepEqual(reloaded.view, play.viewAt(1));
  assert.equal(new Rehearsal(MILLIGAN, { depth: 3, playId: "other" }).open.latestGroup, 1);
});

test("a refusal drops that move and the later ones, and keeps the earlier", () => {
  const play = new Rehearsal(MILLIGAN);
  play.make("s", "s", "s");
  assert.ok(play.takeError({ code: "illegal_move", seq: 2 }));
  assert.equal(play.takeError({ code: "out_of_sequence", seq: 3 }), false);
  assert.deepEqual([play.pending, play.view.stock], [1, 60]);
});

test("a rate limit keeps the moves, and sends them again a second later", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const play = new Rehearsal(MILLIGAN);
  play.make("s", "s");
  play.takeError({ code: "rate_limited", seq: 1 });
  play.takeError({ code: "out_of_sequence", seq: 2 });
  play.make("s");
  context.mock.timers.tick(999);
  assert.equal(play.sent.length, 2);
  context.mock.timers.tick(1);
  assert.deepEqual(
    play.sent.map(([seq]) => seq),
    [1, 2, 1, 2, 3],
  );
});

test("pending moves are dropped when the play is not running, or ends", () => {
  const play = new Rehearsal(MILLIGAN);
  play.make("s", "s");
  play.takeError({ code: "not_running", seq: 2 });
  assert.deepEqual([play.pending, play.view], [0, play.viewAt(0)]);
  play.make("s");
  play.hear(0, 0, { ended: true });
  assert.deepEqual([play.pending, play.view, play.open], [0, play.viewAt(0), null]);
});

for (const [name, state, sent, losses] of [
  ["are sent", { depth: 2 }, [3, 4], []],
  ["are sent, but for one that arrived", { depth: 3 }, [4], []],
  ["are reported if the game has ended", { depth: 2, ended: true }, [], [["late", 2]]],
  ["are reported if it went on elsewhere", { depth: 9 }, [], [["elsewhere", 2]]],
]) {
  test(`after a reload, a crash or in a new tab, waiting moves ${name}`, () => {
    for (const how of ["reload", "new tab", "crash"]) {
      globalThis.sessionStorage = emptyStorage();
      globalThis.localStorage = emptyStorage();
      const play = new Rehearsal(MILLIGAN);
      play.follow(2);
      play.make(MILLIGAN.moves[2]);
      play.saveHistory();
      play.make(MILLIGAN.moves[3]);
      if (how !== "crash") play.saveHistory();
      if (how === "new tab") globalThis.sessionStorage = emptyStorage();
      const again = new Rehearsal(MILLIGAN, state);
      assert.deepEqual([again.sent.map(([seq]) => seq), again.losses], [sent, losses]);
      again.hear(again.moves);
      assert.equal(localStorage.getItem("harp.unsent.p"), null);
    }
  });
}
