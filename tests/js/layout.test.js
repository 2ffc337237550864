import assert from "node:assert/strict";
import { test } from "node:test";

import { layOut } from "../../games/static/js/board/layout.js";
import { matchCards } from "../../games/static/js/board/match.js";
import { slotsAt, spread } from "../../games/static/js/board/spread.js";
import { viewOf } from "./support.js";

const SHAPES = [
  { piles: 8, foundations: 8, waste: false, diagram: false },
  { piles: 10, foundations: 8, waste: true, diagram: false },
  { piles: 10, foundations: 8, waste: true, diagram: false, watched: true },
  { piles: 3, foundations: 8, waste: true, diagram: true, watched: true },
  { piles: 4, foundations: 2, waste: false, diagram: true, watched: true },
];

function* everyLayout() {
  for (let width = 170; width < 2600; width = Math.round(width * 1.17)) {
    for (let height = 130; height < 1500; height = Math.round(height * 1.19)) {
      for (const shape of SHAPES) {
        for (const left of [false, true]) {
          const name = JSON.stringify({ width, height, shape, left });
          yield { name, shape, layout: layOut(width, height, shape, left) };
        }
      }
    }
  }
}

test("at any size, full piles stay on the board and clear of each other", () => {
  for (const { name, shape, layout } of everyLayout()) {
    const pile = shape.diagram ? "## 9H 8S 7H" : `####### ${"9H 8S ".repeat(12)}`;
    const view = viewOf(Array(shape.piles).fill(pile), {
      home: "KS ".repeat(8),
      stock: 1,
      waste: "2C 3C 4C",
    });
    const boxes = [...layout.places].map(([place, origin]) => {
      const { x, y, scale, length } = spread(layout, place, origin, slotsAt(view, place)).at(-1);
      return { ...origin, place, right: x + layout.cardWidth * scale, bottom: y + length * scale };
    });
    for (const [at, a] of boxes.entries()) {
      const inside = a.x >= 0 && a.y >= 0 && a.right <= layout.width && a.bottom <= layout.height;
      assert.ok(inside, `${a.place} leaves ${name}`);
      for (const b of boxes.slice(at + 1)) {
        const apart = a.right <= b.x || b.right <= a.x || a.bottom <= b.y || b.bottom <= a.y;
        assert.ok(apart, `${a.place} meets ${b.place} in ${name}`);
      }
    }
  }
});

test("of two twins, the one that was played is the one that moves", () => {
  const places = ["1", "2", "3"];
  const slots = (view) => new Map(places.map((place) => [place, slotsAt(view, place)]));
  const copy = ([place, cards]) => [place, cards.map((card) => ({ ...card }))];
  const before = new Map([...slots(viewOf(["9H", "# 9H", "TS"]))].map(copy));
  const { cards, unused } = matchCards(before, slots(viewOf(["9H", "9H", "TS 9H"])), assert.fail);
  assert.equal(cards.get("1")[0], before.get("1")[0]);
  assert.equal(cards.get("2")[0], before.get("2")[0]);
  assert.equal(cards.get("3")[1], before.get("2")[1]);
  assert.deepEqual(unused, []);
});
