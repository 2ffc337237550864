import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { safeMove } from "../../games/static/js/rules/autoplay.js";
import { dropMove, tapMove, targetsOf } from "../../games/static/js/rules/choices.js";
import { finishingMoves } from "../../games/static/js/rules/finish.js";
import { predict } from "../../games/static/js/rules/predict.js";
import { cardsHome, isWon, pilesOf } from "../../games/static/js/rules/view.js";
import { PredictedState } from "../../games/static/js/table/predicted-state.js";
import { askEngine, viewOf } from "./support.js";

const { rules: RULES, records } = askEngine();
const { "milligan-harp": MILLIGAN, "endless-harp": ENDLESS, "endless-harp-open": OPEN } = RULES;

describe("a tap", () => {
  const cases = [
    ["prefers home", MILLIGAN, ["2H", "3S"], null, "1-f"],
    ["takes the whole run rather than its end", MILLIGAN, ["# 9H 8S", "9D", "TC"], null, "1-3x2"],
    ["takes the very card that was picked", MILLIGAN, ["# 9H 8S", "9D", "TC"], 1, "1-2"],
    ["falls back on the pile's best move", MILLIGAN, ["KD 9H 8S", "TC"], 3, "1-2x2"],
    ["prefers a card to an empty pile", MILLIGAN, ["# 9H", "", "TC"], null, "1-3"],
    ["splits a run where that frees a card", MILLIGAN, ["4H 3S 2D", "4D", "3C"], null, "1-3"],
    ["does not move a whole pile into an empty one", MILLIGAN, ["9H", ""], null, null],
    ["moves one card where runs stay put", ENDLESS, ["# 9H 8S", "9D", "TC"], null, "1-2"],
    ["moves a King's run to an empty pile", ENDLESS, ["# KH QS", ""], null, "1-2x2"],
    ["waits for an unknown card", MILLIGAN, ["# ??", ""], null, null],
  ];
  for (const [name, rules, piles, count, expected] of cases) {
    test(name, () => {
      assert.equal(tapMove(rules, viewOf(piles, { home: "AH 2S" }), "1", count), expected);
    });
  }

  test("tries the next pile each time", () => {
    assert.equal(tapMove(MILLIGAN, viewOf(["TS", "TC 9H", "TS"]), "2"), "2-3");
    assert.equal(tapMove(MILLIGAN, viewOf(["TS", "TC", "TS 9H"]), "3"), "3-1");
  });

  test("moves a lone Ace along only where that is allowed", () => {
    const view = viewOf(["9H"], { home: "AH 2S" });
    assert.equal(tapMove(ENDLESS, view, "f1"), "f1-f3");
    assert.equal(tapMove(ENDLESS, view, "f2"), null);
    assert.equal(tapMove(MILLIGAN, view, "f1"), null);
  });
});

describe("a drop", () => {
  const view = viewOf(["4H 3S 2H", "4D", "5C", "9C"], { home: "AS AH" });
  const grip = (count, loose) => ({ source: "1", count, loose });

  test("with an exact grip moves those cards or none", () => {
    assert.deepEqual(targetsOf(MILLIGAN, view, grip(3, false)), ["3"]);
    assert.equal(dropMove(MILLIGAN, view, grip(3, false), "2"), "1-2x3");
  });

  test("with a loose grip moves what fits", () => {
    assert.deepEqual(targetsOf(MILLIGAN, view, grip(3, true)), ["f2", "2", "3"]);
    assert.equal(dropMove(MILLIGAN, view, grip(3, true), "2"), "1-2x2");
  });

  test("on the wrong foundation finds the right one", () => {
    assert.equal(dropMove(MILLIGAN, view, grip(1, false), "f7"), "1-f");
  });
});

describe("autoplay", () => {
  const safe = (pile, home) => safeMove(MILLIGAN, viewOf([pile], { home }));

  test("waits for all four cards that could lie on a card", () => {
    assert.equal(safe("5H", "4H 4H 4S 4S 4C 3C"), null);
    assert.equal(safe("5H", "4H 4H 4S 4S 4C 4C"), "1-f");
  });

  test("waits until a card's twin has a place too", () => {
    assert.equal(safe("5H", "4H 3H 4S 4S 4C 4C"), null);
    assert.equal(safe("2H", "AH"), null);
    assert.equal(safe("2H", "AH AH"), "1-f");
  });

  test("under safe undo turns up no card, unless the player's own move was final", () => {
    const view = viewOf(["#AH 9S", "TH", "#9C", "TD"]);
    const after = (move) => {
      const state = new PredictedState(MILLIGAN, { seq: 0, view }, null, true);
      assert.equal(state.play(move), null);
      return state;
    };
    const slip = after("1-2");
    assert.equal(safeMove(MILLIGAN, slip.view), "1-f");
    assert.equal(safeMove(MILLIGAN, slip.view, slip.mayReveal), null);
    assert.equal(after("3-4").mayReveal, true);
  });

  test("takes from the waste only if it will be shuffled", () => {
    const view = viewOf(["9H"], { waste: "AS" });
    assert.equal(safeMove(ENDLESS, view), "w-f");
    assert.equal(safeMove(OPEN, view), null);
  });
});

describe("auto-finish", () => {
  const SIX_KINGS = "KC KC KD KD KS KS";

  test("picks the twin that leads on", () => {
    const view = viewOf(["KH QH", "KH JH QH"], { home: `${SIX_KINGS} JH TH` });
    assert.equal(finishingMoves(view)[0], "2-f");
  });

  test("is not offered when a card buries one that it needs", () => {
    assert.equal(finishingMoves(viewOf(["QH KH"], { home: `${SIX_KINGS} KH JH` })), null);
  });

  test("is not offered while any card is unseen", () => {
    const home = `${SIX_KINGS} KH JH`;
    assert.equal(finishingMoves(viewOf(["# QH"], { home })), null);
    assert.equal(finishingMoves(viewOf(["QH"], { home, stock: 1 })), null);
    assert.equal(finishingMoves(viewOf(["??", "QH"], { home })), null);
  });

  test("plays through a long waste only if it is remembered", () => {
    const view = viewOf([""], { home: `${SIX_KINGS} KH 9H`, waste: "QH JH TH", buried: 1 });
    assert.equal(finishingMoves(view), null);
    assert.deepEqual(finishingMoves(view, ["KH", "QH", "JH", "TH"]), Array(4).fill("w-f"));
  });

  test("agrees with trying every order, in the endgames of the rule vectors", () => {
    const winsByHomeMoves = (rules, view, tried = new Set()) => {
      const key = JSON.stringify([view.tableau, view.waste]);
      if (tried.has(key)) return false;
      tried.add(key);
      const next = [...pilesOf(view), "w"].flatMap(
        (n) => predict(rules, view, `${n}-f`).view ?? [],
      );
      return isWon(view) || next.some((after) => winsByHomeMoves(rules, after, tried));
    };
    const isEndgame = (view) => !view.stock && cardsHome(view) >= 78 && !isWon(view);
    let offered = 0;
    for (const { game, positions } of records) {
      for (const { view } of positions.filter(({ view }) => isEndgame(view))) {
        const moves = finishingMoves(view);
        assert.equal(moves !== null, winsByHomeMoves(RULES[game], view), JSON.stringify(view));
        if (!moves) continue;
        assert.ok(isWon(moves.reduce((now, move) => predict(RULES[game], now, move).view, view)));
        offered += 1;
      }
    }
    assert.ok(offered > 100);
  });
});
