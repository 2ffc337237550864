import assert from "node:assert/strict";
import { test } from "node:test";

import { compare } from "../../games/static/js/rules/ranking.js";
import { standingsOf } from "../../games/static/js/watch/model.js";
import { askServer } from "./support.js";

const { rankings } = askServer();

test("scores sort in the server's order", () => {
  for (const { scores, ranked } of rankings) assert.deepEqual(scores.toSorted(compare), ranked);
});

const places = (all) => standingsOf(all).map(({ place }) => place ?? 1);

test("at level progress, scores take the server's places, shared ones included", () => {
  for (const { scores, places: expected } of rankings)
    assert.deepEqual(places(scores.map((best) => ({ best, progress: 7 }))), expected);
  assert.ok(rankings.some(({ places: all }) => new Set(all).size < all.length));
});

test("the nearest to a win leads, unless they have stopped behind a rival", () => {
  const racer = (home, progress, ended) => ({
    best: { home, down: 0, time_ms: 1 },
    progress,
    ended,
  });
  assert.deepEqual(places([racer(60, 30), racer(40, 80)]), [2, 1]);
  assert.deepEqual(places([racer(60, 30), racer(40, 80, true)]), [1, 2]);
  assert.deepEqual(places([racer(60, 30, true), racer(40, 80)]), [2, 1]);
});
