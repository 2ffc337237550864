import assert from "node:assert/strict";
import { test } from "node:test";

import { compare, places } from "../../games/static/js/rules/ranking.js";
import { askServer } from "./support.js";

const { rankings } = askServer();

test("scores sort in the server's order", () => {
  for (const { scores, ranked } of rankings) assert.deepEqual(scores.toSorted(compare), ranked);
});

test("scores take the server's places, shared ones included", () => {
  for (const { scores, places: expected } of rankings) assert.deepEqual(places(scores), expected);
  assert.ok(rankings.some(({ places: all }) => new Set(all).size < all.length));
});
