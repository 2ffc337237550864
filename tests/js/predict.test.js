import assert from "node:assert/strict";
import { test } from "node:test";

import { transferText } from "../../games/static/js/rules/moves.js";
import { predict } from "../../games/static/js/rules/predict.js";
import { facesAt, pilesOf } from "../../games/static/js/rules/view.js";
import { refusalWords } from "../../games/static/js/table/describe.js";
import { matchesPrediction } from "../../games/static/js/table/unknown-cards.js";
import { askEngine, viewOf } from "./support.js";

const { rules: RULES, records } = askEngine("--tries");

function* everyPosition() {
  for (const record of records) {
    for (const [at, position] of record.positions.entries()) {
      const where = `${record.game} ${record.seed} after ${at} moves`;
      yield { ...position, rules: RULES[record.game], record, at, where };
    }
  }
}

const unknowns = (view) => JSON.stringify(view).split("??").length - 1;

test("every position has the legal moves of the rule vectors", () => {
  let checked = 0;
  for (const { rules, view, record, at, where } of everyPosition()) {
    const transfers = [...pilesOf(view), "w"].flatMap((source) =>
      facesAt(view, source).flatMap((_, index) =>
        [...pilesOf(view), "f"].map((target) => transferText(source, target, index + 1)),
      ),
    );
    const legal = [...transfers, "s"].filter((move) => predict(rules, view, move).view);
    const expected = record.expect.legal[at];
    assert.equal(legal.sort().join(" "), [expected].flat().join(" "), where);
    checked += 1;
  }
  assert.equal(checked, 6297);
});

test("every recorded move leads to the engine's view, with only turned cards unknown", () => {
  for (const { rules, view, record, at, where } of everyPosition()) {
    const move = record.moves[at];
    if (!move || move === "u") continue;
    const actual = record.positions[at + 1].view;
    const predicted = predict(rules, view, move).view;
    assert.ok(matchesPrediction(predicted, actual), where);
    const flipped = view.tableau.filter((pile, n) => pile.down > actual.tableau[n].down).length;
    const uncovered = move.startsWith("w") && view.waste.count > 3 ? 1 : 0;
    const drawn = Math.max(0, view.stock - actual.stock);
    assert.equal(unknowns(predicted), flipped + uncovered + drawn, where);
  }
});

test("a refusal names the same rule as the engine's", () => {
  const met = new Set();
  for (const { rules, view, tries, where } of everyPosition()) {
    for (const { move, rule, view: after } of tries) {
      const prediction = predict(rules, view, move);
      assert.equal(prediction.rule, rule, `${move} in ${where}`);
      if (after) assert.ok(matchesPrediction(prediction.view, after), `${move} in ${where}`);
      met.add(rule);
    }
  }
  const unmet = Object.keys(RULES["endless-harp"].refusals).filter((rule) => !met.has(rule));
  assert.deepEqual(unmet, ["NOTHING_TO_UNDO", "UNDO_OFF", "UNDO_STOPS", "NO_MOVES_LEFT"]);
});

test("a card that has no name yet can be dealt on, but not moved or built on", () => {
  const rules = RULES["milligan-harp"];
  const view = viewOf(["# ??", "9H", ""], { stock: 3 });
  for (const move of ["1-3", "1-f", "2-1"]) {
    assert.match(refusalWords(rules, predict(rules, view, move).rule), /still being turned/);
  }
  assert.deepEqual(predict(rules, view, "s").view.tableau[0].up, ["??", "??"]);
});

test("text that is no move is refused", () => {
  const view = viewOf(["9H", "TS"]);
  for (const move of ["", "1-2x1", "0-1", "f1-f", "1-w", "1-2 ", "f-1"]) {
    assert.equal(predict(RULES["endless-harp"], view, move).rule, "MALFORMED", move);
  }
});
