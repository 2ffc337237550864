import assert from "node:assert/strict";
import { test } from "node:test";

import { resultScreen } from "../../games/static/js/play/result.js";
import { NO_PLAY } from "../../games/static/js/play/screen.js";
import { Commentary, newsSince } from "../../games/static/js/race/announcer.js";
import { RaceModel } from "../../games/static/js/race/model.js";
import { isInPlay, movesOnTo } from "../../games/static/js/race/rematch.js";
import { hasBeatenABot, raceResult } from "../../games/static/js/race/result.js";
import { raceScreen } from "../../games/static/js/race/screen.js";
import { partOf } from "../../games/static/js/ui/screen.js";
import {
  ann,
  at,
  bob,
  bot,
  cy,
  FINISHED,
  RUNNING,
  raceOf,
  score,
  shows,
  time,
  wordsOf,
} from "./screens.js";

const modelOf = (me, seats, fields) => new RaceModel(raceOf(seats, fields), me);

function seenBy(me, seats, fields, { seconds = 0, ...visit } = {}) {
  const usual = { rematch: null, nextBot: null, wantsToWatch: false, muted: false, courses: {} };
  return raceScreen(
    { model: modelOf(me, seats, fields), ...usual, ...visit },
    NO_PLAY,
    time(seconds),
  );
}
const resultFor = (me, seats, fields) =>
  resultScreen(raceResult(modelOf(me, seats, { ...FINISHED, ...fields }), true));

const READY = { ready: true };
const STOPPED = { end_reason: "resigned" };
const ANN_WON = [
  [ann, { ...score(9), seq: 20 }],
  [bob, { place: 2 }],
];

test("the waiting room offers the host, a racer and a visitor each their own", () => {
  shows(seenBy(ann, [ann]), {
    "waiting-title": "A race for 2",
    "waiting-status": /^Send the link/,
    clock: "10:00",
    bots: true,
    listing: true,
    invitation: true,
    join: false,
    start: false,
    board: false,
    racers: false,
    seats: ["Ann (you)HostNot ready", "1 free seat"],
  });
  shows(seenBy(null, [ann]), {
    join: true,
    ready: false,
    bots: false,
    "waiting-status": /^Ann invites you/,
  });
  shows(seenBy(cy, [ann, bob]), { join: false, "waiting-status": /^The seats are taken/ });
  shows(seenBy(bob, [ann, bob]), {
    ready: "Ready",
    leave: true,
    "add-seat": false,
    "waiting-status": /^Say when/,
  });
  shows(seenBy(bob, [ann, [bob, READY]]), {
    ready: { text: "Not ready", class: "button" },
    "waiting-status": /everyone is ready/,
  });
  shows(seenBy(ann, [ann, [bob, { away: true }]], { seats: 8 }), {
    start: "Start with 2",
    "add-seat": false,
    seats: ["Ann (you)HostNot ready", "BobAwayNot ready✕", "6 free seats"],
  });
  shows(seenBy(ann, [ann], { state: "cancelled" }), {
    "waiting-status": /called off/,
    "waiting-exit": true,
    ready: false,
    invitation: false,
  });
});

test("a rematch's waiting room keeps seats for the last race's racers", () => {
  const rematch = {
    round: 2,
    invited: [bob],
    series: [
      { player: ann, wins: 1 },
      { player: bob, wins: 0 },
    ],
  };
  shows(seenBy(ann, [[ann, READY]], rematch), {
    "waiting-title": "Rematch",
    "waiting-status": "Waiting for Bob.",
    invitation: false,
    listing: false,
    "waiting-series": /You: 1 win · Bob: 0 wins/,
    "race-kind": "Race 2 of the series",
  });
  shows(seenBy(bob, [ann], rematch), { join: true });
  shows(seenBy(cy, [ann], rematch), { join: false, "waiting-status": /^The seats are kept/ });
  shows(seenBy(ann, [ann], { round: 2, sitting_out: [bob] }), {
    "waiting-status": /^Nobody from the last race/,
    invitation: true,
  });
});

test("the countdown stays within its numbers, and says each once", () => {
  const rated = { rating: { value: 1500, provisional: true, change: null } };
  const after = (seconds) =>
    seenBy(ann, [[ann, rated], bob], { state: "countdown", starts_at: at(4) }, { seconds });
  shows(after(0), {
    "waiting-room": false,
    "line-up": "Ann (rated about 1500) v Bob",
    countdown: { say: "The race starts in 3", cue: "r" },
    "countdown-number": { text: "3", say: false },
  });
  shows(after(2), { countdown: { cue: "r" }, "countdown-number": { text: "2", say: "2" } });
  shows(after(5), { "countdown-number": "1" });
});

test("phrases are for two people, before and after a race, unless muted", () => {
  const seats = [ann, [bob, { phrase: "hello" }]];
  shows(seenBy(ann, seats), {
    "phrases-before": ["Bob: “Hello”", "HelloGood luckHave fun"],
    "phrases-after": false,
  });
  shows(seenBy(cy, seats), { "phrases-before": ["Bob: “Hello”"] });
  shows(seenBy(ann, seats, FINISHED), {
    "phrases-before": false,
    "phrases-after": ["Good gameWell playedThanks"],
  });
  for (const screen of [
    seenBy(ann, seats, {}, { muted: true }),
    seenBy(ann, [ann, bot]),
    seenBy(ann, seats, RUNNING),
  ])
    shows(screen, { "phrases-before": false, "phrases-after": false });
});

test("a racer sees their board, and anyone else every board", () => {
  shows(seenBy(ann, [ann, bob], RUNNING), {
    board: true,
    "board-grid": false,
    stop: true,
    watch: false,
    done: false,
    clock: "9:00",
  });
  shows(seenBy(cy, [ann, bob], RUNNING), {
    board: false,
    "board-grid": true,
    stop: false,
    undo: false,
  });
  shows(seenBy(ann, [[ann, STOPPED], bob], RUNNING), {
    done: true,
    "done-text": /not over yet/,
    watch: true,
    skip: false,
    stop: false,
  });
  shows(seenBy(ann, [[ann, STOPPED], bob], RUNNING, { wantsToWatch: true }), {
    done: false,
    "board-grid": true,
    watch: false,
  });
  shows(seenBy(ann, [[ann, STOPPED], bot], RUNNING), { skip: true, "done-text": /Only bots/ });
  shows(seenBy(ann, ANN_WON, FINISHED, { seconds: 99 }), { clock: "9:00", "open-result": true });
});

test("the counts are each racer's best, and an old frame does not set them back", () => {
  const model = modelOf(ann, [ann, bob], RUNNING);
  model.receiveCounts("Bobs", { seq: 18, ...score(), best: score(2, 24) });
  model.receiveCounts("Bobs", { seq: 1, ...score(), best: score() });
  model.receiveRace(raceOf([ann, bob], { version: 0 }));
  shows(seenBy(ann, [], {}, { model }), {
    racers: ["You0 home · 28 hidden ", "Bob2 home · 24 hidden, leading now 0"],
  });
});

test("a rival who is away has a visible time to come back", () => {
  const away = [bob, { away: true, stops_at: at(120) }];
  shows(seenBy(ann, [ann, away], RUNNING, { seconds: 3 }), { racers: /Away 1:57/, absent: false });
  shows(seenBy(ann, [[ann, STOPPED], away], RUNNING), {
    absent: "Waiting for Bob to come back: 2:00",
  });
  shows(seenBy(ann, [[ann, STOPPED], away], { ...RUNNING, ends_at: at(30) }), { absent: /0:30$/ });
});

test("the last racer is warned before being stopped, and a move puts that off", () => {
  const idle = { ...RUNNING, idle_from: at(0), idle_limit: 60 };
  const after = (me, seconds, own, fields) =>
    seenBy(
      me,
      [
        [ann, own],
        [bob, STOPPED],
      ],
      { ...idle, ...fields },
      { seconds },
    );
  shows(after(ann, 29), { idle: false });
  shows(after(ann, 31), { idle: /^Make a move within 0:29/ });
  shows(after(bob, 32), {
    idle: { text: "Ann will be stopped in 0:28, unless they move.", cue: "warned" },
  });
  shows(after(ann, 31, { time_ms: 90_000 }), { idle: false });
  shows(after(ann, 31, {}, { ends_at: at(50) }), { idle: false });
});

test("a racer is told what stopping would mean", () => {
  const cases = [
    [score(9), score(8), /^You lead on cards home, 9 to 8.*passed/, false],
    [score(9), { ...score(8), ...STOPPED }, /9 to 8. If you stop now, you win/, true],
    [score(8, 1), score(8), /^You are just ahead.*may still be passed/, false],
    [score(8), { ...score(9), ...STOPPED }, /^Bob leads on cards home, 9 to 8/, false],
    [score(8), score(8, 1), /^Bob is just ahead/, false],
    [score(), score(), /^You are level with Bob/, false],
  ];
  for (const [own, theirs, text, unopposed] of cases)
    shows(
      seenBy(
        ann,
        [
          [ann, own],
          [bob, theirs],
        ],
        RUNNING,
      ),
      { "dead-end-standing": text, unopposed },
    );
  shows(seenBy(ann, [ann, bob], { ...RUNNING, rated: true }), {
    "dead-end-standing": /before your first move is a loss/,
  });
  shows(seenBy(ann, [ann, [bob, STOPPED]], { ...RUNNING, rated: true }), {
    "dead-end-standing": "Bob stopped without a move. If you stop now, you win.",
  });
});

test("a result speaks to the winner, the loser and a spectator", () => {
  assert.equal(raceResult(modelOf(ann, ANN_WON, RUNNING), true), null);
  shows(resultFor(ann, ANN_WON), {
    "result-title": "You win!",
    "result-trophy": true,
    "result-figures": false,
    "result-notes": false,
    standings: ["1You9280:0020", "2Bob0280:000"],
  });
  shows(resultFor(bob, ANN_WON), { "result-title": "Ann wins", "result-trophy": false });
  shows(resultFor(null, ANN_WON), { "result-trophy": true });
  shows(resultFor(ann, [ann, bob]), {
    "result-title": "A dead heat",
    "result-reason": /^Ann and Bob are level/,
  });
  shows(resultFor(ann, [[ann, { ...score(1), voided: true }], ANN_WON[1]]), {
    "result-title": "The win was voided",
    "result-trophy": false,
  });
  const sound = (me, sawItEnd) => raceResult(modelOf(me, ANN_WON, FINISHED), sawItEnd).sound;
  assert.deepEqual(
    [sound(ann, true), sound(bob, true), sound(bob, false), sound(cy, true)],
    ["win", "lose", undefined, undefined],
  );
});

test("the server's places stand against a level or a better score", () => {
  for (const theirs of [score(5), score(9), score(5, 1)]) {
    const seats = [
      [bob, { ...theirs, place: 2 }],
      [ann, score(5)],
    ];
    shows(resultFor(ann, seats), {
      "result-title": "You win!",
      "result-reason": /^Bob dropped out/,
    });
    shows(resultFor(bob, seats), { "result-reason": /^You dropped out/ });
    assert.equal(modelOf(cy, seats, FINISHED).leader.player, ann);
  }
  shows(resultFor(ann, [...ANN_WON, [cy, { ...score(50), place: 3 }]]), {
    "result-reason": /^Cy dropped out/,
  });
  shows(resultFor(ann, [[ann, score(1)], bob]), {
    "result-reason": "Ann and Bob share first place.",
  });
});

test("a result explains a rating that did not move, and a bot that was hurried", () => {
  const share = (part) => [[ann, { ...score(9), rating: { share: part, change: 0 } }], ANN_WON[1]];
  const cases = [
    [ANN_WON, { unrated_because: "no_move" }, /a racer never arrived/],
    [ANN_WON, { unrated_because: "outage" }, /out of reach/],
    [ANN_WON, { matched: true }, /two accounts/],
    [ANN_WON, { round: 2 }, /never rated/],
    [share(0), { rated: true }, /stay as they were/],
    [share(0.5), { rated: true }, /moved less/],
    [
      [
        [bot, score(104, 0, 300_000)],
        [ann, { place: 2 }],
      ],
      {},
      /Casual bot was fast-forwarded/,
    ],
  ];
  for (const [seats, fields, note] of cases)
    shows(resultFor(ann, seats, fields), { "result-notes": note });
});

test("what can be done after a race depends on who looks", () => {
  shows(seenBy(ann, ANN_WON, { ...FINISHED, matched: true }, { nextBot: "novice" }), {
    "new-opponent": true,
    rivals: ["The profile of Bob"],
    "next-bot": /Novice bot$/,
    "practise-deal": { href: "/play/milligan-harp/1" },
  });
  shows(seenBy(cy, ANN_WON, { ...FINISHED, length: "sprint" }), {
    "new-opponent": false,
    "onlookers-replay": true,
    "next-bot": false,
    rematch: false,
    "practise-deal": { href: "/play/milligan-harp/sprints/Anns" },
  });
  const beaten = (seats) => hasBeatenABot(modelOf(ann, seats, FINISHED));
  assert.deepEqual([[ann, [bot, { place: 2 }]], [ann, bot], ANN_WON].map(beaten), [
    true,
    false,
    false,
  ]);
});

test("the offer of a rematch follows the rematch itself", () => {
  const to = (me, seats, fields) =>
    seenBy(me, ANN_WON, FINISHED, { rematch: seats && raceOf(seats, { id: "next", ...fields }) });
  const kept = { invited: [bob] };
  shows(to(ann), {
    rematch: "Rematch",
    "arrange-rematch": true,
    "offer-text": false,
    offer: false,
    "next-race": false,
  });
  shows(to(bob, [ann], kept), {
    "offer-text": "Ann offers a rematch.",
    rematch: "Accept the rematch",
    decline: true,
    offer: true,
  });
  shows(to(bob, [[ann, { away: true }]], kept), {
    "offer-text": /nobody is waiting/,
    rematch: "Wait for them",
  });
  shows(to(bob, [ann], { sitting_out: [bob] }), {
    "offer-text": /sitting the rematch out/,
    rematch: "Join the rematch",
    offer: false,
  });
  shows(to(ann, [ann], kept), {
    "offer-text": /^You have a seat/,
    rematch: false,
    "next-race": { href: "/races/next" },
  });
  shows(to(cy, [ann], kept), { "offer-text": /about to begin/, "next-race": true });
  shows(to(cy, [ann, bob], RUNNING), { "offer-text": /has begun/ });
  shows(to(ann, [ann, bob], FINISHED), { "offer-text": false, "next-race": true });
  shows(to(bob, [], { state: "cancelled" }), {
    "offer-text": false,
    rematch: "Rematch",
    offer: false,
  });
  shows(seenBy(ann, [ann, { ...bob, ghost: true }], FINISHED), { rematch: false });
});

test("only a spectator with no seat in it moves on to a rematch that has begun", () => {
  const moves = (me, seats, fields) =>
    movesOnTo(modelOf(me, ANN_WON, FINISHED), raceOf(seats, fields));
  assert.ok(moves(null, [ann, bob], RUNNING));
  assert.ok(
    !moves(null, [ann, bob]) && !moves(bob, [ann, cy], RUNNING) && !moves(cy, [ann, cy], RUNNING),
  );
  const old = { rematch: "next" };
  assert.deepEqual(
    [isInPlay({}, null), isInPlay(old, { state: "waiting" }), isInPlay(old, FINISHED)],
    [true, true, false],
  );
});

test("changes are announced, except the visitor's own", () => {
  const news = (before, after, from, to = from, muted = false) =>
    newsSince(raceOf(before, from), modelOf(ann, after, to), muted)
      .map(({ text }) => text)
      .join(" ");
  const both = [ann, bob];
  const greets = [ann, [bob, { phrase: "hello" }]];
  assert.equal(news(both, [[ann, READY], bob]), "");
  assert.equal(news([ann], both), "Bob took a seat.");
  assert.equal(news(both, [ann]), "Bob left the race.");
  assert.equal(news(both, [ann, [bob, READY]]), "Bob is ready.");
  assert.equal(news(both, greets), "Bob: “Hello”");
  assert.equal(news(both, greets, {}, {}, true), "");
  assert.equal(
    news([ann], [ann], { invited: [bob] }, { sitting_out: [bob] }),
    "Bob is sitting this one out.",
  );
  assert.equal(news(both, both, {}, RUNNING), "Go!");
  assert.equal(news(both, [ann, [bob, STOPPED]], RUNNING), "Bob has stopped.");
  assert.equal(news(both, [ann, [bob, { away: true }]], RUNNING), "Bob is away.");
});

test("the time is called once, and the lead at most every ten seconds", () => {
  const commentary = new Commentary();
  const due = (leader, left) => {
    const seats = [ann, bob].map((player) => [player, score(player === leader ? 2 : 0)]);
    return commentary.due(modelOf(ann, seats, RUNNING), left * 1000, -left * 1000);
  };
  assert.deepEqual(due(ann, 65), ["You lead, with 2 cards home."]);
  assert.deepEqual(due(bob, 60), ["One minute left."]);
  assert.deepEqual(due(bob, 55), ["Bob leads, with 2 cards home."]);
  assert.deepEqual(due(bob, 30), []);
});

test("an absent last racer is waited for only until the idle limit stops them", () => {
  const seats = [
    [ann, STOPPED],
    [bob, { away: true, stops_at: at(113) }],
  ];
  shows(seenBy(ann, seats, { ...RUNNING, idle_limit: 60, idle_from: at(-2), starts_at: at(-9) }), {
    absent: "Waiting for Bob to come back: 0:58",
    racers: /Away 0:58/,
  });
});

test("a sprint's bar, table and sentence give the same counts", () => {
  const seats = [
    [ann, score(54)],
    [bob, { ...score(35), place: 2 }],
  ];
  const sprint = { length: "sprint", start_home: 35 };
  shows(seenBy(ann, seats, { ...RUNNING, ...sprint }), { racers: /54 home.*35 home/ });
  shows(resultFor(ann, seats, sprint), {
    "result-reason": "You had the most cards home: 54 to 35.",
    standings: /^1You54.*2Bob35/,
    "result-notes": /began with 35 cards home/,
  });
});

test("a guest is called one wherever a race names them", () => {
  const alice = { ...cy, name: "Alice", guest: true, profile: null };
  const seats = [[alice, { ...score(9), phrase: "thanks" }], ANN_WON[1]];
  const screens = [RUNNING, FINISHED, {}].map((fields) => seenBy(bob, seats, fields));
  const words = [...screens, resultFor(bob, seats)]
    .flatMap((screen) => Object.values(screen).map(partOf))
    .map((part) => `${part.text ?? wordsOf(part)} ${part.say ?? ""}`)
    .join("\n");
  assert.ok(words.split("Alice").length > 8);
  assert.doesNotMatch(words, /Alice(?! \(?guest)/);
});
