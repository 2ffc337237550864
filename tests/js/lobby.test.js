import assert from "node:assert/strict";
import { test } from "node:test";

import { lobbyScreen, searchAfter, searchScreen } from "../../games/static/js/lobby/screen.js";
import { noticesOf, noticesScreen } from "../../games/static/js/people/notices.js";
import { onlineScreen } from "../../games/static/js/people/online.js";
import { ann, bob, cy, shows, TERMS, TITLES } from "./screens.js";

const SEARCH = {
  game: "milligan-harp",
  length: "sprint",
  stage: "looking",
  offer: null,
  waitsFor: null,
  ladder: null,
};
const dialog = (search) => searchScreen({ ...SEARCH, ...search }, "Milligan Harp", "gentle");
const after = (...events) =>
  dialog(events.reduce((search, event) => searchAfter(search, event, true), SEARCH));

test("the lobby lists its open races, and counts each queue", () => {
  const lobby = { playing: 1, queued: {}, queued_for_sprints: { "milligan-harp": 2 }, races: [] };
  shows(lobbyScreen(lobby, TITLES), {
    playing: "1 person is playing now",
    "no-races": true,
    "queued-milligan-harp-sprint": " · 2 waiting",
    "queued-milligan-harp-full": "",
  });
  const races = [{ ...TERMS, id: "r", host: ann, taken: 2, seats: 3, undo: false }];
  shows(lobbyScreen({ ...lobby, races }, TITLES), {
    "no-races": false,
    "open-races": ["AnnMilligan Harp · 10:00 · no undo · 2 of 3 seatsJoin"],
  });
});

test("the search follows the queue's socket", () => {
  shows(after(), {
    "opponent-title": "Milligan Harp sprint",
    searching: /^Looking/,
    "while-waiting": true,
    "bot-offer": false,
  });
  shows(after({ type: "disconnected" }), { searching: "Reconnecting…" });
  shows(after({ type: "disconnected" }, { type: "connected" }), { searching: /^Looking/ });
  shows(after({ type: "matched" }, { type: "connected" }), { searching: "Found one!" });
  shows(after({ type: "offer", ghost: null }), {
    "bot-offer": true,
    "bot-offer-title": /^Nobody yet/,
    "race-ghost": false,
  });
  shows(after({ type: "offer", ghost: "g" }), { "race-ghost": true });
  assert.equal(searchAfter(SEARCH, { type: "offer", ghost: "g" }, false), SEARCH);
  shows(dialog({ length: "full" }), {
    "practise-meanwhile": { href: "/play/milligan-harp?difficulty=gentle" },
  });
});

test("a player is led to the running game that holds up their match, until it ends", () => {
  const held = { type: "queued", waits_for: "/races/r" };
  shows(after(held), {
    "waits-for": {
      shown: true,
      href: "/races/r",
      text: "You will be paired once your running game has ended.",
    },
  });
  shows(after(held, { type: "queued", waits_for: null }), { "waits-for": false });
  shows(dialog({ stage: "starting", waitsFor: "/races/r" }), {
    "waits-for": false,
    searching: false,
  });
});

test("the ladder marks the bots that were beaten, and the next", () => {
  const ladder = { rungs: ["sleepy", "novice", "learner"], beaten: ["sleepy"], next: "novice" };
  shows(dialog({ stage: "bots", ladder }), {
    searching: false,
    "while-waiting": false,
    "bot-offer": { shown: true, say: false },
    "rung-note-sleepy": "Beaten",
    "rung-note-novice": "Try next",
    "rung-note-learner": "",
    "rung-novice": { class: "button primary" },
  });
});

const invitation = (id, from, to, quiet = false) => ({ ...TERMS, id, from, to, quiet });

function strip(activity, path = "/lobby", known = []) {
  const reader = { me: ann.id, path, titles: TITLES };
  const notices = noticesOf(
    { invitations: [], plays: [], decisions: [], notices: [], ...activity },
    reader,
  );
  return noticesScreen(notices, known, reader);
}

test("the two most pressing notices are shown, and on the home page all", () => {
  const activity = {
    invitations: [
      invitation("a", ann, cy),
      invitation("b", bob, ann),
      invitation("c", cy, ann, true),
    ],
    decisions: [{ id: 1, outcome: "void", explanation: "Why." }],
  };
  shows(strip({}), { activity: false });
  shows(strip(activity), {
    activity: [
      "Bob invites you to a race.Milligan Harp · 10:00AcceptDecline",
      "A moderator has voided one of your results.Why.Dismiss",
    ],
  });
  shows(strip(activity, "/"), {
    activity: /^Bob invites.*Cy invites.*voided.*Waiting for Cy to answer/,
  });
  shows(strip(activity, "/lobby", [{ key: "a" }, { key: "decision 1" }]), {
    activity: { say: ["Bob invites you to a race."] },
  });
});

test("a game that is on is pointed to from every page but its own", () => {
  const round = { id: "p", kind: "tournament", page: "/tournaments/t/play" };
  const race = { id: "q", kind: "race", page: "/races/r", invited_with: bob };
  shows(strip({ plays: [round, race] }), {
    activity: /^A round of your tournament is on.*Your race with Bob is on/,
  });
  for (const path of ["/tournaments/t", round.page])
    shows(strip({ plays: [round] }, path), { activity: false });
  shows(strip({ plays: [{ ...race, invited_with: null }] }), { activity: false });
});

test("someone who is online can be invited, and someone who is racing watched", () => {
  shows(onlineScreen([]), { "nobody-online": true });
  shows(
    onlineScreen([
      { player: bob, status: "online" },
      { player: cy, status: "racing" },
    ]),
    {
      online: ["BobOnlineInvite", "CyRacingWatch"],
      "nobody-online": false,
    },
  );
});

test("a declined invitation and a cancelled tournament are told", () => {
  const notices = [
    { id: "a", invitation: invitation("i", ann, bob) },
    { id: "b", tournament: { name: "Club night" } },
  ];
  shows(strip({ notices }), { activity: /^Bob cannot race just now.*“Club night”.* is cancelled/ });
});
