import assert from "node:assert/strict";
import { test } from "node:test";

import { watchScreen } from "../../games/static/js/watch/live-games.js";
import { WatchedGame } from "../../games/static/js/watch/model.js";
import { spectatorScreen, story } from "../../games/static/js/watch/screen.js";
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
const seen = (...frames) => spectatorScreen(watching(...frames), null, NOW);

test("the track goes by progress while a race runs, and by the result once it has finished", () => {
  const boards = [
    stateOf({ play: "Anns", progress: 20, moves_left: 3 }),
    stateOf({ play: "Bobs", progress: 60, prospect: "stuck" }),
  ];
  const rating = { value: 1600, provisional: false, change: null };
  const seats = [
    [ann, { away: true, rating, home: 9 }],
    [bob, { place: 2 }],
  ];
  shows(seen(raceOf(seats, RUNNING), ...boards), {
    lanes: ["1BobStuck60%", "2AnnAway1600 · 3 moves left20%"],
    "spectator-status": "Live",
    verdict: false,
  });
  shows(seen(raceOf(seats, FINISHED), ...boards), {
    lanes: /^1Ann/,
    "spectator-status": "Ended",
    verdict: /^Ann winsAnn had the most cards home: 9 to 0/,
  });
  shows(seen(stateOf({ end_reason: "resigned" })), { lanes: ["AnnStopped0%"] });
});

test("the story tells the changes of lead that lasted", () => {
  const steps = [
    ["Anns", 1, 10],
    ["Bobs", 2, 5],
    ["Bobs", 9, 20],
    ["Anns", 10, 30],
    ["Bobs", 30, 40],
  ];
  const frames = steps.map(([play, seconds, progress]) =>
    stateOf({ play, time_ms: 1000 * seconds, progress }),
  );
  assert.deepEqual(story(watching(raceOf([ann, bob], RUNNING), ...frames)), [
    { time: 30_000, text: "Bob passes Ann" },
    { time: 2000, text: "Ann takes the lead" },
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

test("blank or missing cards are explained, and give their room to the track", () => {
  const race = raceOf([ann], RUNNING);
  const board = (...faces) =>
    stateOf({ play: "Anns", view: { tableau: faces.map((face) => ({ up: [face] })) } });
  const layout = (name) => ({ ".spectator-view": { "data-layout": name } });
  shows(seen(race, board("AS")), { veil: "", ...layout("boards") });
  shows(seen(race, board("??", "AS")), { veil: /shows as \?/, ...layout("boards") });
  shows(seen(race, board("??"), board("??", "AS")), layout("track"));
  shows(seen(board("??"), race), layout("track"));
  shows(seen(race, { ...board(), type: "progress" }), { veil: /secret/, ...layout("track-alone") });
});

test("the Watch page lists the live games around the one that it features", () => {
  const boards = [
    { player: ann, home: 12 },
    { player: bob, home: 9 },
  ];
  const race = { ...TERMS, id: "r", path: "/races/r", rated: true, watching: 2, boards };
  const practice = { ...race, id: "p", rated: false, watching: 0, boards: boards.slice(1) };
  shows(watchScreen([], undefined, GAMES), {
    "nothing-live": true,
    "featured-link": false,
    "live-title": false,
  });
  shows(watchScreen([race, practice], race, GAMES), {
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
    showing: fields && {
      ...TERMS,
      start_home: 0,
      started_at: at(-5),
      scores,
      winners: [],
      ...fields,
    },
  });
  const data = { games: GAMES };
  shows(streamScreen(of(null), data, false), { nothing: true, boards: false, about: "" });
  shows(streamScreen(of({}), data, false), {
    nothing: false,
    boards: true,
    about: "Milligan Harp",
  });
  shows(streamScreen(of({}), data, true), { boards: false, "own-game": true });
  shows(overlayScreen(of(null), data, NOW), { about: "Ann is between games" });
  for (const [fields, winner] of [
    [{}, "Bob wins"],
    [{ kind: "tournament", round: 2 }, "Bob wins round 2"],
    [{ kind: "tournament" }, "Bob wins the tournament!"],
  ])
    shows(overlayScreen(of({ ...fields, winners: [bob] }), data, NOW), { winner });
  shows(overlayScreen(of({}), data, NOW), { clock: "0:05", "score-rows": ["1Ann12 home"] });
  shows(overlayScreen(of({ deadline: at(90) }), data, NOW), { clock: "1:30" });
  shows(overlayScreen(of({ scores: [{ ...scores[0], ended: true }] }), data, NOW), { clock: "" });
});
