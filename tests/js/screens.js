/** States as the server sends them, and a way to read the screens that are made from them. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

import { NO_PLAY } from "../../games/static/js/play/screen.js";
import { placeholderPlayer } from "../../games/static/js/ui/names.js";
import { partOf } from "../../games/static/js/ui/screen.js";

const FOLDER = new URL("../../templates/", import.meta.url);
const TEMPLATES = readdirSync(FOLDER, { recursive: true })
  .filter((name) => name.endsWith(".html"))
  .map((name) => readFileSync(new URL(name, FOLDER), "utf8"))
  .join();
// `site/_dialog_head.html` makes the id of a dialog's title.
const MARKUP = TEMPLATES.replace(/ dialog="([\w-]+)"/g, ' id="$1-title"');
const NAMES = [...MARKUP.matchAll(/ (?:id|data-part|data-action)="([a-z][^"]*)"/g)].map(
  ([, name]) => new RegExp(`^${name.replace(/{{.*?}}/g, ".+")}$`),
);

/** The words of a tree, or of anything else that can be a child. */
export const wordsOf = (child) => child?.children?.map(wordsOf).join("") ?? String(child || "");

/**
 * Checks some parts of a screen, and that the templates have a place for every part.
 * `false` is a hidden part, `true` a shown one, a string or a pattern its text, an array the words
 * of its children, and an object some of its aspects.
 */
export function shows(screen, expected) {
  for (const name of Object.keys(screen).filter((key) => /^[\w-]+$/.test(key)))
    assert.ok(
      NAMES.some((pattern) => pattern.test(name)),
      `No template has ${name}.`,
    );
  for (const [name, wanted] of Object.entries(expected)) {
    assert.ok(name in screen, `The screen says nothing of ${name}.`);
    const part = partOf(screen[name]);
    const message = `${name} is ${JSON.stringify(part)}`;
    if (typeof wanted === "boolean") assert.equal(part.shown, wanted, message);
    else if (wanted.constructor === Object) assert.deepEqual(part, { ...part, ...wanted }, message);
    else {
      assert.notEqual(part.shown, false, message);
      if (Array.isArray(wanted))
        assert.deepEqual(part.children.map(wordsOf).filter(Boolean), wanted);
      else if (wanted instanceof RegExp) assert.match(part.text ?? wordsOf(part), wanted);
      else assert.equal(String(part.text), wanted, message);
    }
  }
}

export const NOW = Date.parse("2031-05-06T12:00:00Z");
/** A moment as the server writes it, so many seconds from now. */
export const at = (seconds) => new Date(NOW + seconds * 1000).toISOString();
export const time = (seconds = 0, lag = 0) => ({ now: NOW + seconds * 1000, lag });

const account = (name) => ({ ...placeholderPlayer(name), id: name, profile: `/players/${name}` });
export const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(account);
export const bot = {
  ...placeholderPlayer("Casual bot"),
  id: "bot",
  bot: true,
  naming: { strength: "casual" },
};

export const TERMS = {
  game: "milligan-harp",
  length: "full",
  time_limit: 600,
  undo: true,
  safe_undo: false,
  idle_limit: null,
  boards: "open",
  difficulty: "gentle",
  allowance: true,
};
export const GAMES = { "milligan-harp": { title: "Milligan Harp" } };
export const TITLES = { "milligan-harp": "Milligan Harp" };

export const score = (home = 0, down = 28, time_ms = 0) => ({ home, down, time_ms });

export const stateOf = (fields) => ({
  type: "state",
  play: "p",
  seq: 0,
  status: "playing",
  ended: false,
  end_reason: null,
  view: { tableau: [] },
  ...score(),
  best: score(),
  start_home: 0,
  progress: 0,
  prospect: null,
  moves_left: null,
  started_at: at(-60),
  deadline: null,
  ...fields,
});

/** The player's own play, with the server's `state` and any fields that are ahead of it. */
export function playOf(state = {}, fields = {}) {
  const { seq: moves, ended, home } = stateOf(state);
  return { ...NO_PLAY, state: stateOf(state), moves, ended, home, ...fields };
}

/** Each seat is a player, or a player and the fields of their racer, with their `place`. */
export function raceOf(seats, fields) {
  const racers = seats.map((seat) => {
    const [player, own] = [seat].flat();
    const usual = { ready: false, away: false, stops_at: null, end_reason: null, seq: 0, place: 1 };
    return {
      player,
      play: `${player.id}s`,
      phrase: null,
      rating: null,
      progress: 0,
      prospect: null,
      starts_at: fields?.starts_at ?? null,
      ...usual,
      ...score(),
      ...own,
    };
  });
  return {
    ...TERMS,
    type: "race",
    id: "r",
    state: "waiting",
    start: "together",
    closes_at: null,
    version: 1,
    round: 1,
    host: "Ann",
    seats: Math.max(2, racers.length),
    listed: false,
    matched: false,
    rated: false,
    bots_hurry: false,
    start_home: 0,
    invited: [],
    sitting_out: [],
    reactions: {},
    series: [],
    rematch: null,
    seed: "1",
    commitment: "c",
    racers,
    standings: racers
      .map((racer) => ({ ...racer, moves: racer.seq }))
      .sort((a, b) => a.place - b.place),
    ...fields,
  };
}
export const RUNNING = { state: "running", starts_at: at(-60), ends_at: at(540) };
export const FINISHED = { ...RUNNING, state: "finished", finished_at: at(0) };
