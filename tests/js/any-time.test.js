import assert from "node:assert/strict";
import { test } from "node:test";

import { resultScreen } from "../../games/static/js/play/result.js";
import { NO_PLAY } from "../../games/static/js/play/screen.js";
import { RaceModel } from "../../games/static/js/race/model.js";
import { offerOf } from "../../games/static/js/race/rematch-offer.js";
import { raceResult } from "../../games/static/js/race/result.js";
import { raceScreen } from "../../games/static/js/race/screen.js";
import { ann, at, bob, cy, raceOf, shows, time } from "./screens.js";

const UNSTARTED = { starts_at: null };
const PLAYED = {
  starts_at: at(-9000),
  end_reason: "resigned",
  seq: 9,
  home: 30,
  time_ms: 50_000,
};
const COURSES = {
  Anns: [
    [0, 0, 28, 0],
    [10_000, 4, 26, 3],
    [50_000, 30, 28, 28],
  ],
};
const raceWith = (seats, fields) =>
  raceOf(seats, { start: "any_time", state: "running", closes_at: at(9000), ...fields });

function seenBy(me, seats, fields, seconds = 0) {
  const model = new RaceModel(raceWith(seats, fields), me);
  return raceScreen(
    { model, rematch: null, courses: COURSES, offersPush: true },
    NO_PLAY,
    time(seconds),
  );
}

test("a score is kept back from whoever may still race it", () => {
  const seats = [[ann, PLAYED]];
  shows(seenBy(bob, seats), { join: true, seats: ["AnnHas played"], subscribe: false });
  shows(seenBy(bob, [...seats, [bob, UNSTARTED]]), {
    "waiting-title": "Your turn",
    ready: "Play my turn",
    seats: ["AnnHas played", "Bob (you)Yet to play"],
  });
  shows(seenBy(ann, seats), {
    seats: ["Ann (you)30 home", "1 free seat"],
    "send-link": true,
    ready: false,
    subscribe: true,
  });
});

test("whoever plays later races the pace of those before, on their own clock", () => {
  const seats = [
    [ann, PLAYED],
    [bob, { starts_at: at(2) }],
    [cy, UNSTARTED],
  ];
  shows(seenBy(bob, seats), {
    countdown: true,
    "countdown-number": "2",
    board: false,
    pace: false,
  });
  const after = (seconds) => seenBy(bob, seats, {}, 2 + seconds);
  shows(after(20), {
    board: true,
    racers: ["Ann4 home · 26 hidden, leading ", "You0 home · 28 hidden "],
  });
  shows(after(20), { "dead-end-standing": /^Ann leads on cards home, 30 to 0/, clock: "9:40" });
  shows(after(20), { pace: "Ann brought 30 cards home. You see their pace." });
  shows(after(50), { racers: /^Ann30 home.*Stopped/ });
});

test("a lead is no win while a seat is free", () => {
  const seats = [
    [ann, PLAYED],
    [bob, { starts_at: at(-60), home: 40, seq: 50 }],
  ];
  shows(seenBy(bob, seats), { unopposed: true });
  shows(seenBy(bob, seats, { seats: 3 }), { unopposed: false, "dead-end-standing": /may still/ });
});

test("a quick match says that the rival is not here", () => {
  const [starting, matched] = [[bob, { starts_at: at(2) }], { matched: true, rated: true }];
  shows(seenBy(bob, [starting], matched), { "not-here": /^Nobody is here/ });
  shows(seenBy(bob, [[ann, PLAYED], starting], matched), {
    "not-here": /^Ann played this deal earlier/,
    "race-kind": "Rated, at any time",
  });
  shows(seenBy(ann, [[ann, PLAYED]], matched), {
    "waiting-status": /waiting for a rival. It is rated/,
    invitation: false,
    "play-another": true,
  });
});

test("a result tells of those who did not play", () => {
  const result = (seats, fields) =>
    resultScreen(raceResult(new RaceModel(raceWith(seats, { state: "finished", ...fields }), ann)));
  shows(result([[ann, PLAYED]]), { "result-title": "Nobody else played", "result-trophy": false });
  shows(
    result(
      [
        [ann, PLAYED],
        [bob, { ...UNSTARTED, place: 2 }],
      ],
      { rated: true },
    ),
    {
      "result-title": "You win!",
      "result-reason": "Bob did not play in time.",
      standings: /Did not play/,
    },
  );
});

test("one button leads to the next race, whoever began it", () => {
  const both = [
    [ann, PLAYED],
    [bob, PLAYED],
  ];
  const model = new RaceModel(raceWith(both, { state: "finished" }), ann);
  assert.equal(offerOf(model, null).accept, "Play a rematch now");
  const rated = new RaceModel(raceWith(both, { state: "finished", rated: true }), ann);
  assert.equal(offerOf(rated, null).accept, "Unrated rematch");
  assert.equal(offerOf(model, raceWith([[ann, UNSTARTED], both[1]])).accept, "Play my turn");
  assert.equal(offerOf(model, raceWith([both[0], [bob, UNSTARTED]])).accept, undefined);
});
