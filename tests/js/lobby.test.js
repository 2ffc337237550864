import assert from "node:assert/strict";
import { test } from "node:test";

import {
  choiceScreen,
  lobbyScreen,
  NO_SEARCH,
  searchAfter,
  searchScreen,
  wantsARun,
} from "../../games/static/js/lobby/screen.js";
import { newsOf, noticesOf, noticesScreen } from "../../games/static/js/people/notices.js";
import { onlineScreen } from "../../games/static/js/people/online.js";
import { ann, bob, cy, shows, TERMS, TITLES } from "./screens.js";

const SEARCH = { ...NO_SEARCH, game: "milligan-harp", stage: "looking" };
const dialog = (search) => searchScreen({ ...SEARCH, ...search }, "Milligan Harp");
const after = (...frames) => frames.reduce(searchAfter, SEARCH);

test("the lobby lists its open races, and each queue in which someone waits", () => {
  const lobby = { playing: 1, queued: {}, queued_for_sprints: { "milligan-harp": 2 }, races: [] };
  const queue = "Milligan Harp sprintSomeone is looking for an opponentJoin";
  shows(lobbyScreen(lobby, TITLES), { playing: "1 person is playing now", "open-races": [queue] });
  shows(lobbyScreen({ ...lobby, queued_for_sprints: {} }, TITLES), { waiting: false });
  const races = [
    { ...TERMS, id: "r", host: ann, taken: 2, seats: 3, undo: false, boards: "veiled" },
  ];
  shows(lobbyScreen({ ...lobby, races }, TITLES), {
    waiting: true,
    "open-races": [queue, "AnnMilligan Harp · time limit 10:00 · no undo · 2 of 3 seatsJoin"],
  });
});

test("the lobby names the remembered game, and the rating at it", () => {
  const [full, sprint] = ["full", "sprint"].map((length) => ({ game: "milligan-harp", length }));
  const ratings = [{ ...sprint, value: 1605, provisional: true }];
  shows(choiceScreen(full, TITLES, ratings), { category: "Milligan Harp", "own-rating": false });
  shows(choiceScreen(sprint, TITLES, ratings), { "own-rating": /about 1605/ });
});

const OFFER = { type: "offer", ghost: "g" };

test("when nobody comes, the search turns to a run, and offers bots only if that is refused", () => {
  shows(dialog({}), { "opponent-title": "Milligan Harp sprint", searching: /^Looking/ });
  assert.deepEqual([after(), after(OFFER)].map(wantsARun), [false, true]);
  shows(dialog(after(OFFER)), { "bot-offer": false });
  shows(dialog(after({ type: "matched" })), { searching: "Dealing…" });
  const refused = { ...after(OFFER), refusal: "Five are waiting." };
  assert.equal(wantsARun(refused), false);
  shows(dialog(refused), { "bot-offer-title": /^Five are waiting. Keep/, "race-ghost": true });
});

test("a player is led to the running game that holds up their match, until it ends", () => {
  const held = { type: "queued", waits_for: "/races/r" };
  const text = "You will be paired once your running game has ended.";
  shows(dialog(after(held)), { "waits-for": { shown: true, href: "/races/r", text } });
  assert.equal(wantsARun(after(held, OFFER)), false);
  assert.equal(wantsARun(after(held, OFFER, { type: "queued", waits_for: null })), true);
});

test("the ladder marks the bots that were beaten, and the next", () => {
  const ladder = { rungs: ["sleepy", "novice", "learner"], beaten: ["sleepy"], next: "novice" };
  shows(dialog({ stage: "bots", ladder }), {
    searching: false,
    "bot-offer": { shown: true, say: "" },
    "rung-note-sleepy": "Beaten",
    "rung-note-learner": "",
    "suggested-bot": { shown: true, "data-strength": "novice" },
  });
});

const invitation = (id, from, to, quiet = false) => ({
  ...TERMS,
  boards: "veiled",
  safe_undo: true,
  id,
  from,
  to,
  quiet,
});

const QUIET = { invitations: [], plays: [], turns: [], results: [], decisions: [], notices: [] };

function strip(activity, path = "/lobby", known = []) {
  const reader = { me: ann.id, path, titles: TITLES };
  const notices = noticesOf({ ...QUIET, ...activity }, reader);
  return noticesScreen(notices, known, reader, notices[0]);
}

test("turns and results lead the notices, and a race's own page tells only a hidden tab", () => {
  const race = (id, rivals) => ({ ...TERMS, id, rivals });
  const activity = {
    invitations: [invitation("b", bob, ann)],
    turns: [race("t", [bob, cy])],
    results: [race("r", [cy]), race("s", [])],
  };
  shows(strip(activity, "/"), {
    activity: false,
    "all-activity": [
      "Your turn against Bob and Cy.Milligan HarpPlay",
      "Your race with Cy has a result.Milligan HarpSee the resultDismiss",
      "Your race has closed, and nobody else played it.Milligan HarpSee the resultDismiss",
      "Bob invites you to a race.Milligan Harp · time limit 10:00AcceptDecline",
    ],
  });
  const results = [race("r", [cy])];
  shows(strip({ results }, "/races/r"), { activity: false });
  const reader = { me: ann.id, path: "/races/r", titles: TITLES };
  assert.match(newsOf({ ...QUIET, results }, reader)[0].text, /has a result/);
});

test("the most pressing notice is shown, and on the home page all", () => {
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
    activity: ["Bob invites you to a race.Milligan Harp · time limit 10:00", "AcceptDecline"],
  });
  shows(strip(activity, "/"), {
    "all-activity": /^Bob invites.*Cy invites.*voided.*Waiting for Cy to answer/,
  });
  shows(strip(activity, "/lobby", [{ key: "a" }, { key: "decision 1" }]), {
    activity: { say: ["Bob invites you to a race."] },
  });
});

test("a game that is on is pointed to from every page but its own", () => {
  const round = { id: "p", kind: "tournament", page: "/tournaments/t/play" };
  const race = { id: "q", kind: "race", page: "/races/r", invited_with: bob };
  shows(strip({ plays: [round, race] }), {
    "all-activity": /^A round of your tournament is on.*Your race with Bob is on/,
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
  shows(strip({ notices }), {
    "all-activity": /^Bob cannot race just now.*“Club night”.* is cancelled/,
  });
});
