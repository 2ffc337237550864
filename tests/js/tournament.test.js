import assert from "node:assert/strict";
import { test } from "node:test";

import { NO_PLAY } from "../../games/static/js/play/screen.js";
import { headline } from "../../games/static/js/tournament/headline.js";
import { TournamentModel } from "../../games/static/js/tournament/model.js";
import { roundScreen } from "../../games/static/js/tournament/round-screen.js";
import { projectorScreen, tournamentScreen } from "../../games/static/js/tournament/screens.js";
import { ann, at, bob, cy, NOW, playOf, shows, TERMS, time } from "./screens.js";

const ENTRY = {
  type: "entry",
  version: 2,
  entrants: 3,
  field: 3,
  playing: 2,
  state: "entered",
  play: "p",
  idle_at: null,
};
const STANDINGS = [ann, bob, cy].map((player, index) => ({
  place: index + 1,
  player,
  points: 100 - 50 * index,
  state: index < 2 ? "entered" : "withdrawn",
}));
const LEADERS = [
  { place: 1, player: ann, play: "p", home: 104, time_ms: 61_000, points: 100, ended: true },
  { place: 2, player: bob, play: "b", home: 9, points: 66, ended: false },
  { place: 3, player: cy, play: "", home: 2, points: 33, ended: false },
].map((row) => ({ ...row, lane: row.place, progress: row.home, through: row.place < 3 }));
const LIVE = { state: "running", deadline: at(90) };
const OVER = { state: "finished" };

/** A tournament of two rounds, after its socket's first frames. */
function modelOf([first = {}, second = {}], fields, entry) {
  const schedule = [first, second].map((own, index) => ({
    number: index + 1,
    state: "waiting",
    starts_at: null,
    ...own,
  }));
  const round =
    schedule.findLast(({ state }) => state === "running" || state === "finished")?.number ?? null;
  const state = second === OVER ? "finished" : round ? "running" : "waiting";
  const tournament = {
    ...TERMS,
    id: "t",
    rounds: 2,
    held: false,
    again: null,
    winners: [],
    schedule,
    round,
    state,
    ...fields,
  };
  const model = new TournamentModel({ tournament, version: 2 });
  model.receive({ ...ENTRY, ...entry });
  model.receive({ type: "standings", leaders: STANDINGS });
  if (round) model.receive({ type: "leaders", round, start_home: 0, leaders: LEADERS });
  return model;
}
const page = (...state) => tournamentScreen(modelOf(...state), NOW);
const projector = (...state) => projectorScreen(modelOf(...state), NOW);
const entrant = (model, play = NO_PLAY, visit = {}) =>
  roundScreen(
    { model, me: ann.id, watched: null, movedAt: 0, lastLoss: null, ...visit },
    play,
    time(),
  );

test("frames that are older than the page are ignored", () => {
  const model = modelOf([], {}, { version: 1 });
  const held = { ...model.about, type: "tournament", held: true };
  model.receive(held);
  assert.deepEqual([model.entry, model.about.held], [null, false]);
  for (const frame of [ENTRY, held]) model.receive(frame);
  assert.deepEqual([model.entry, model.about.held], [ENTRY, true]);
});

test("the headline says what the tournament is doing", () => {
  const cases = [
    [page([]), "Round 1 of 2", /when the organiser says/, ""],
    [page([{ starts_at: at(90) }]), "Round 1 of 2", /time until/, "1:30"],
    [page([{ starts_at: at(7200) }]), "Round 1 of 2", /^The start: /, ""],
    [page([{ starts_at: at(90) }], { held: true }), "Round 1 of 2", /holding/, ""],
    [page([{ starts_at: at(-1) }]), "Round 1 of 2", "Dealing…", ""],
    [page([{ starts_at: at(-1) }], {}, { entrants: 0 }), "Round 1 of 2", /once someone enters/, ""],
    [page([{ state: "countdown", starts_at: at(2.5) }]), "Round 1 of 2", "Get ready.", "3"],
    [page([OVER, LIVE], { finalists: 2 }), "The final", "2 are still playing.", "1:30"],
    [page([OVER, OVER]), "The tournament is over.", "Nobody made a move.", ""],
    [page([OVER, OVER], { winners: [ann] }), "Ann wins the tournament!", /most points/, ""],
    [page([LIVE, { state: "cancelled" }], { finalists: 2 }), "The final", /playing/, "1:30"],
    [page([OVER, { state: "cancelled" }], { state: "cancelled" }), /was cancelled/, "", ""],
  ];
  for (const [screen, title, text, clock] of cases)
    shows(screen, { "stage-title": title, "stage-text": text, "stage-clock": clock });
});

test("a win on equal points names what decided it", () => {
  const model = modelOf([OVER, OVER], { winners: [ann] });
  const why = (home) => {
    const [first, second] = STANDINGS;
    model.standings = [
      { ...first, home: 87 },
      { ...second, points: first.points, home },
    ];
    return headline(model, NOW)[1];
  };
  assert.match(why(86), /cards home decided it: 87 to 86/);
  assert.match(why(87), /the time decided it/);
});

test("the organiser's buttons and the entry form fit the schedule", () => {
  shows(page([]), {
    "start-round": true,
    hold: false,
    "start-time": true,
    "add-bots": true,
    enter: false,
  });
  shows(page([LIVE]), { "start-round": false, hold: true, release: false, "start-time": false });
  shows(page([LIVE], { held: true }), { hold: false, release: true });
  shows(page([OVER, LIVE]), { hold: false });
  shows(page([OVER, OVER]), { "run-again": true, "cancel-tournament": false, withdraw: false });
  shows(page([OVER, OVER], { again: "u" }), { "run-again": false });
  for (const state of [null, "withdrawn"]) shows(page([OVER], {}, { state }), { enter: true });
  shows(page([OVER], { finalists: 2 }, { state: null }), { enter: false, "add-bots": false });
});

test("the projector goes from the entrants through each round to the podium", () => {
  shows(projector([]), {
    "standings-table": ["3 have entered", "AnnBobCy"],
    "round-table": false,
    podium: false,
    "join-here": { shown: true, "data-large": true },
  });
  shows(projector([LIVE]), {
    "round-table": /^Live places.*1AnnFinished1:012Bob9%3Cy2%$/,
    "standings-table": false,
  });
  shows(projector([OVER]), {
    "round-table": false,
    "standings-table": ["Standings", "1Ann+1001002Bob+66503CyWithdrew0"],
  });
  shows(projector([LIVE], {}, { cut: 2 }), { "round-table": /Bob9%The first 2 go through3Cy/ });
  shows(projector([OVER, { state: "countdown", starts_at: at(3) }]), {
    "round-table": false,
    "standings-table": false,
  });
  shows(projector([OVER, OVER]), {
    podium: ["Ann1st100 points", "Bob2nd50 points"],
    "standings-table": /^Standings3Cy/,
    "join-here": false,
  });
});

test("an entrant has a board only while their play of this round is open, or celebrates", () => {
  const model = modelOf([LIVE], {}, { round_place: 2 });
  shows(entrant(model, playOf()), {
    board: true,
    interval: false,
    stop: true,
    clock: "1:30",
    "live-place": "2nd",
    "live-field": "of 3",
  });
  shows(entrant(model, playOf({ ended: true }, { celebrating: true })), {
    board: true,
    stop: false,
  });
  for (const play of [
    NO_PLAY,
    playOf({ ended: true }),
    playOf({ play: "last" }, { deadEnd: { kind: "lost" } }),
  ])
    shows(entrant(model, play), {
      board: false,
      interval: true,
      stop: false,
      "in-round": false,
      "dead-end": false,
    });
});

test("an entrant who is done can watch only those who are shown live", () => {
  const model = modelOf([LIVE]);
  shows(entrant(model), { "round-table": /1:012Bob9%Watch3Cy2%$/ });
  shows(entrant(modelOf([LIVE], { boards: "veiled" })), { "round-table": /Bob9%3Cy/ });
  shows(entrant(model, NO_PLAY, { watched: bob.id }), {
    "board-grid": true,
    interval: false,
    "stop-watching": true,
  });
  shows(entrant(model, NO_PLAY, { watched: cy.id }), { "board-grid": false, interval: true });
  shows(entrant(modelOf([OVER]), NO_PLAY, { watched: bob.id }), { "board-grid": false });
});

test("an entrant is told where they stand", () => {
  const placed = { round_place: 2, round_points: 66, place: 1, points: 166 };
  const cases = [
    [[], {}, /^You are in/],
    [[LIVE], placed, ["So far you are 2nd of 3 in this round."]],
    [
      [OVER],
      placed,
      [
        "You came 2nd of 3 in round 1, and earned 66 points.",
        "Overall you are 1st of 3, with 166 points.",
      ],
    ],
    [[OVER], {}, /^You made no move in round 1/],
    [[OVER], { state: "dropped" }, /^You are out/],
    [[OVER, { state: "countdown", starts_at: at(3) }], placed, false],
  ];
  for (const [rounds, entry, text] of cases)
    shows(entrant(modelOf(rounds, {}, entry)), { "result-placing": text });
  shows(entrant(modelOf([OVER, OVER], { again: "u" })), {
    "all-results": true,
    "next-tournament": { href: "/tournaments/u" },
  });
  assert.match(
    entrant(modelOf([OVER], {}, placed)).interval.say.join(" "),
    /^You came 2nd.*Round 2 of 2/,
  );
  shows(entrant(modelOf([LIVE])), { interval: { cue: false } });
});

test("moves that came too late are told until the next cards come", () => {
  const visit = { lastLoss: { cause: "late", count: 1 } };
  shows(entrant(modelOf([OVER]), NO_PLAY, visit), { "late-moves": /^Your last move/ });
  shows(entrant(modelOf([OVER, LIVE]), playOf(), visit), { "late-moves": "" });
});

test("an idle entrant is warned until they move", () => {
  const model = modelOf([LIVE], { idle_limit: 60 }, { idle_at: at(12) });
  shows(entrant(model, playOf()), { idle: /within 12 seconds/ });
  shows(entrant(model, playOf(), { movedAt: NOW }), { idle: false });
  shows(entrant(model, playOf({ ended: true })), { idle: false });
});
