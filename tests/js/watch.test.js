import assert from "node:assert/strict";
import { test } from "node:test";

import { watchScreen } from "../../games/static/js/watch/live-games.js";
import { WatchedGame } from "../../games/static/js/watch/model.js";
import { overlayScreen, streamScreen } from "../../games/static/js/watch/stream.js";
import {
  ann,
  at,
  bob,
  FINISHED,
  GAMES,
  NOW,
  RUNNING,
  raceOf,
  score,
  shows,
  stateOf,
  TERMS,
} from "./screens.js";

function watching(...frames) {
  const game = new WatchedGame([{ key: "p", player: ann }]);
  for (const frame of frames) game.receive(frame, NOW);
  return game;
}
const captions = (game) => game.captions.map(([, { place, leads, note }]) => [place, leads, note]);

test("boards are placed by score while a race runs, and by the server once it has finished", () => {
  const boards = [stateOf({ play: "Anns" }), stateOf({ play: "Bobs", best: score(2) })];
  const seats = [
    [ann, { away: true }],
    [bob, { place: 2 }],
  ];
  assert.deepEqual(captions(watching(raceOf(seats, RUNNING), ...boards)), [
    [2, false, "Away"],
    [1, true, "now 0"],
  ]);
  assert.deepEqual(captions(watching(raceOf(seats, FINISHED), ...boards)), [
    [1, true, "Away"],
    [2, false, "now 0"],
  ]);
  assert.deepEqual(captions(watching(stateOf({ end_reason: "resigned" }))), [
    [null, false, "Stopped"],
  ]);
});

test("a spectator's clock runs with the game, and stands once it is over", () => {
  const clock = (...frames) => watching(...frames).timeline(NOW + 10_000).clock;
  const [timed, ended] = [{ deadline: at(540) }, { ended: true, time_ms: 5000 }];
  assert.equal(watching().timeline(NOW), null);
  assert.equal(clock(stateOf()), "1:10");
  assert.equal(clock(stateOf(timed)), "8:50");
  assert.equal(clock(stateOf(), stateOf(ended)), "1:00");
  assert.equal(clock(stateOf(ended)), "0:05");
  assert.equal(clock(stateOf({ ...timed, ...ended }), raceOf([ann], FINISHED)), "9:00");
});

test("history joins the points that came before it", () => {
  const history = {
    type: "history",
    play: "p",
    points: [
      [0, 0, 28],
      [5, 1, 27],
    ],
    progress: [0, 3],
  };
  const game = watching(
    stateOf(score(1, 27, 5)),
    stateOf(score(2, 27, 9)),
    stateOf(score(2, 27, 12)),
    history,
  );
  assert.deepEqual(game.timeline(NOW).chart.series, [
    {
      name: "Ann",
      points: [
        [0, 0, 28, 0],
        [5, 1, 27, 3],
        [9, 2, 27, 0],
      ],
    },
  ]);
});

test("the veil is explained from the first blank card until the game is over", () => {
  const veiled = stateOf({ view: { waste: { top: ["??"] } } });
  shows(watching(stateOf(), { type: "audience", watching: 0 }).screen(NOW), {
    "[data-veil]": false,
    "[data-audience]": "1 watching",
  });
  shows(watching(veiled, stateOf()).screen(NOW), { "[data-veil]": true });
  shows(watching(veiled, stateOf({ ended: true })).screen(NOW), { "[data-veil]": false });
});

test("the Watch page lists the live games around the one that it features", () => {
  const boards = [
    { player: ann, home: 12 },
    { player: bob, home: 9 },
  ];
  const race = { ...TERMS, id: "r", path: "/races/r", rated: true, watching: 2, boards };
  const practice = { ...race, id: "p", rated: false, watching: 0, boards: boards.slice(1) };
  shows(watchScreen([], undefined, GAMES, false), {
    "nothing-live": true,
    featured: false,
    "featured-link": false,
    "live-title": false,
  });
  shows(watchScreen([], undefined, GAMES, true), { featured: true });
  shows(watchScreen([race, practice], race, GAMES, false), {
    "featured-link": { href: "/races/r", say: "Now showing Ann v Bob · Milligan Harp" },
    "live-games": [
      "Ann v BobMilligan Harp · rated · 12–9 home · 2 watchingWatch",
      "BobMilligan Harp · practice · 9 homeWatch",
    ],
  });
});

test("a stream and its overlay show the player's game, or that there is none", () => {
  const scores = [{ place: 1, player: ann, home: 12, ended: false }];
  const of = (fields) => ({
    player: ann,
    showing: fields && { ...TERMS, start_home: 0, started_at: at(-5), scores, ...fields },
  });
  const data = { games: GAMES };
  shows(streamScreen(of(null), data, false), { nothing: true, boards: false, about: "" });
  shows(streamScreen(of({}), data, false), {
    nothing: false,
    boards: true,
    about: "Milligan Harp",
  });
  shows(streamScreen(of({}), data, true), { boards: false, "own-game": true });
  shows(overlayScreen(of(null), data, NOW), { scores: false });
  shows(overlayScreen(of({}), data, NOW), { clock: "0:05", "score-rows": ["1Ann12 home"] });
  shows(overlayScreen(of({ deadline: at(90) }), data, NOW), { clock: "1:30" });
  shows(overlayScreen(of({ scores: [{ ...scores[0], ended: true }] }), data, NOW), { clock: "" });
});
