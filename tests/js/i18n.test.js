import assert from "node:assert/strict";
import { afterEach, test } from "node:test";

import { reason } from "../../games/static/js/race/result-text.js";
import { listed, ordinal } from "../../games/static/js/ui/format.js";
import { gettext, ngettext, npgettext, pgettext } from "../../games/static/js/ui/i18n.js";
import { labelled, placeholderPlayer, shownName } from "../../games/static/js/ui/names.js";
import { askServer } from "./support.js";

afterEach(() => delete globalThis.django);

test("without a catalogue, messages are the English source", () => {
  const cards = (count) => ngettext("%(count)s card", "%(count)s cards", count);
  assert.deepEqual([0, 1, 1500].map(cards), ["0 cards", "1 card", "1500 cards"]);
  assert.equal(pgettext("button", "Join %(name)s", { name: "Ann" }), "Join Ann");
  assert.equal(npgettext("seats", "%(count)s is", "%(count)s are", 2), "2 are");
  assert.equal(listed(["Ann", "Bob", "Cy"]), "Ann, Bob and Cy");
  assert.equal([1, 2, 3, 4, 11, 22].map(ordinal).join(), "1st,2nd,3rd,4th,11th,22nd");
});

test("a name that looks like a placeholder is shown as it is", () => {
  const values = { one: "%(other)s $&", other: "Bob" };
  assert.equal(gettext("%(one)s v %(other)s", values), "%(other)s $& v Bob");
});

test("with a catalogue, the translation is chosen first and then filled", () => {
  const translate = (...message) => `${message.join("|")} %(name)s`;
  const names = ["gettext", "pgettext", "ngettext", "npgettext"];
  globalThis.django = Object.fromEntries(names.map((name) => [name, translate]));
  const values = { name: "Ann" };
  assert.equal(gettext("a", values), "a Ann");
  assert.equal(pgettext("c", "a", values), "c|a Ann");
  assert.equal(ngettext("a", "%(count)s", 5, values), "a|5|5 Ann");
  assert.equal(npgettext("c", "a", "b", 5, values), "c|a|b|5 Ann");
});

test("a name made from its parts is the server's name in English", () => {
  for (const player of askServer().players) {
    assert.equal(shownName({ ...player, name: "unused" }), player.name);
  }
});

test("a bot is labelled unless the site named it, whatever its name says", () => {
  const bot = { ...placeholderPlayer("Casual bot"), bot: true };
  assert.equal(labelled(bot), "Casual bot (bot)");
  assert.equal(labelled({ ...bot, naming: { strength: "casual", number: 2 } }), "Casual bot 2");
});

test("a win is explained to the winner and to everyone else", () => {
  const player = { ...placeholderPlayer("Ann"), id: "ann" };
  const cases = [
    [[104, 0, 61_000], [104, 0, 62_000], "X brought all 104 cards home first, in 1:01."],
    [[104, 0, 61_000], [9, 0, 0], "X brought all 104 cards home in 1:01."],
    [[9, 5, 0], [8, 5, 0], "X had the most cards home: 9 to 8."],
    [[1, 4, 0], [1, 5, 0], "Level on 1 card home. X left the fewest face down: 4 to 5."],
    [
      [2, 4, 0],
      [2, 4, 1250],
      "Level on 2 cards home and 4 face down. X got there first, by 1.3 s.",
    ],
    [
      [2, 4, 0],
      [2, 4, 98_326],
      "Level on 2 cards home and 4 face down. X got there first, by 1:38.",
    ],
  ];
  for (const [first, second, text] of cases) {
    const standings = [first, second].map(([home, down, time_ms], at) => ({
      place: at + 1,
      player,
      home,
      down,
      time_ms,
    }));
    const race = { standings, racers: ["a", "b"].map((play) => ({ play, starts_at: "now" })) };
    assert.equal(reason({ race, me: player }), text.replace("X", "You"));
    assert.equal(reason({ race, me: null }), text.replace("X", "Ann"));
  }
});
