import assert from "node:assert/strict";
import { test } from "node:test";

import { dailyResult, dailyScreen } from "../../games/static/js/daily/screen.js";
import { requestFor } from "../../games/static/js/net/api.js";
import { DeadEnds } from "../../games/static/js/play/dead-ends.js";
import { recapScreen } from "../../games/static/js/play/recap.js";
import { resultScreen, soloResult } from "../../games/static/js/play/result.js";
import { playScreen, toolsUnder } from "../../games/static/js/play/screen.js";
import {
  CONNECTING,
  connectionAfter,
  connectionScreen,
} from "../../games/static/js/play/status.js";
import { practiceResult, practiceScreen } from "../../games/static/js/practice/screen.js";
import { ann, at, bob, playOf, score, shows, stateOf, TERMS, time } from "./screens.js";

const WON = {
  ended: true,
  status: "won",
  end_reason: "won",
  seq: 120,
  time_ms: 61_000,
  best: score(104, 0, 61_000),
};
const STOPPED = { ended: true, end_reason: "resigned", seq: 1, best: score(8, 20, 5000) };

test("a route's own fields go into its path, and the rest into its body", () => {
  assert.deepEqual(
    requestFor("PUT /clubs/{club_id}/members/{name}", {
      club_id: "c",
      name: "a/b?",
      role: "member",
    }),
    {
      method: "PUT",
      path: "/clubs/c/members/a%2Fb%3F",
      body: '{"role":"member"}',
    },
  );
  assert.equal(requestFor("GET /ladder/{game}", { game: "g" }).body, undefined);
  const file = new Blob(["{}"]);
  assert.equal(requestFor("POST /replays", file).body, file);
});

test("the tools follow the terms, and go when the player may not move", () => {
  const under = (playing, terms) =>
    playScreen(
      playOf({}, { canUndo: true, undosLeft: 2 }),
      toolsUnder(playing, { ...TERMS, ...terms }),
    );
  shows(under(true), {
    undo: { shown: true, enabled: true },
    restart: true,
    stop: true,
    "undos-left": " (2)",
  });
  shows(under(true, { safe_undo: true }), { undo: true, restart: false });
  shows(under(true, { undo: false }), { undo: false, restart: false, "turn-stock": true });
  shows(under(false), { undo: false, restart: false, "turn-stock": false, stop: false });
  shows(playScreen(playOf()), { undo: { enabled: false }, finish: { shown: false, say: false } });
  assert.match(playScreen(playOf({}, { canFinish: true })).finish.say, /Press A/);
});

test("only an open play with a deadline is on the clock", () => {
  const isOn = (state) => playScreen(playOf(state))[".game"]["data-on-the-clock"];
  assert.deepEqual([{}, { deadline: at(9) }, { deadline: at(9), ended: true }].map(isOn), [
    false,
    true,
    false,
  ]);
});

test("moves are shown as waiting, or reported lost with the reason", () => {
  const after = (fields) => playScreen(playOf({}, fields));
  shows(after({}), { "waiting-moves": "", loss: false, unstored: false, "late-moves": "" });
  shows(after({ pending: 1, unstored: true }), {
    "waiting-moves": "1 move is waiting.",
    unstored: true,
  });
  shows(after({ loss: { cause: "elsewhere", count: 1 } }), {
    loss: /another tab/,
    "late-moves": "",
  });
  shows(after({ loss: { cause: "late", count: 2, dismissed: true } }), {
    loss: { shown: false, say: false },
    "late-moves": /^Your last 2 moves did not/,
  });
});

test("a stuck player is offered only the ways back that are open", () => {
  const ways = { before_stock: ["u"], best: null };
  shows(playScreen(playOf({}, { canUndo: true, deadEnd: { kind: "lost", ways } })), {
    "dead-end": { shown: true, say: "No moves are left. You can go back, or stop." },
    "[data-way=before_stock]": true,
    "[data-way=best]": false,
  });
  shows(playScreen(playOf({}, { deadEnd: { kind: "circling", ways: null } })), {
    "dead-end": { say: "No useful move is left. You can stop." },
  });
});

test("a dismissed dead end is told again only after the player has got free", () => {
  const table = { moves: 5, ended: false, canUndo: false };
  const deadEnds = new DeadEnds(table, {});
  const told = (seq, circling) => {
    deadEnds.receive({ seq, circling });
    return deadEnds.notice?.kind;
  };
  assert.deepEqual([told(4, true), told(5, true)], [undefined, "circling"]);
  deadEnds.dismiss();
  assert.deepEqual(
    [told(5, true), told(5, false), told(5, true)],
    [undefined, undefined, "circling"],
  );
});

test("a drop shows at once on the light, and in a notice only if it lasts", () => {
  const live = connectionAfter(CONNECTING, true, 0);
  shows(connectionScreen(live, 0), { connection: { text: "Online", say: false }, offline: false });
  const lost = connectionAfter(connectionAfter(live, false, 1000), false, 2000);
  shows(connectionScreen(lost, 2100), { connection: "Offline", offline: false });
  shows(connectionScreen(lost, 2200), { offline: true });
  shows(connectionScreen(connectionAfter(lost, true, 3000), 9000), {
    connection: { say: "Connected again." },
    offline: false,
  });
});

test("a result with no rival says how the play ended, and how far it got", () => {
  const of = (state, voided) => resultScreen(soloResult(stateOf(state), voided));
  shows(of(WON), {
    "result-title": "You won!",
    "result-trophy": true,
    "result-table": false,
    "result-reason": false,
    "result-figures": ["104 home", "1:01 to get there", "120 moves"],
  });
  shows(of(WON, true), { "result-title": "This result was voided", "result-trophy": false });
  shows(of({ ...STOPPED, end_reason: "time_up" }), { "result-title": "Time is up" });
  shows(of({ ...STOPPED, start_home: 7 }), {
    "result-figures": ["8 home", "0:05 to get there", "1 move"],
    "result-notes": ["The sprint began with 7 cards home."],
  });
  assert.deepEqual(soloResult(stateOf(STOPPED)).spoken, ["Game over", "8 cards home in 0:05."]);
});

test("a recap tells of a best, the lead and the splits", () => {
  const plain = {
    rival: null,
    lead_changes: [],
    splits: [],
    stuck_ms: 0,
    personal_best: null,
    can_review: false,
  };
  shows(recapScreen(plain, "/x"), {
    recap: false,
    "recap-best": false,
    "recap-story": "",
    "recap-splits": false,
    "recap-review": false,
  });
  const full = {
    rival: bob,
    stuck_ms: 9000,
    can_review: true,
    personal_best: { kind: "time", before: 70_000 },
    lead_changes: [{ yours: false }, { yours: true, time_ms: 30_000 }],
    splits: [
      { progress: 25, yours_ms: 10_000, theirs_ms: 12_000 },
      { progress: 50, yours_ms: 20_000, theirs_ms: null },
    ],
  };
  shows(recapScreen(full, "/x"), {
    recap: true,
    "recap-best": /Your fastest win was 1:10/,
    "recap-story": "You passed Bob for good at 0:30. You were stuck for 0:09 in all.",
    "recap-rows": ["25%0:100:12−0:02", "50%0:20–"],
    "recap-review": { shown: true, href: "/x#review" },
  });
});

test("the daily's clock allows for lag, grows urgent, and ends on the best time", () => {
  const running = playOf({ deadline: at(60), best: score(9) }, { home: 4 });
  shows(dailyScreen(running, time()), {
    clock: { text: "1:00", "data-urgent": false },
    home: "4",
    best: "9",
    stop: true,
  });
  shows(dailyScreen(running, time(55, 200)), { clock: { text: "0:04.8", "data-urgent": true } });
  shows(dailyScreen(playOf({ ...STOPPED, deadline: at(60) }), time(55)), {
    clock: { text: "0:05", "data-urgent": false },
    stop: false,
  });
});

test("the daily's result gives an account its place, and a guest the place they would have", () => {
  const daily = { own: { place: 3 }, total: 20 };
  const of = (me, known) => resultScreen(dailyResult({ me, daily: known }, playOf(STOPPED)));
  assert.equal(dailyResult({ me: ann, daily }, playOf()), null);
  shows(of(ann, null), { "result-placing": false });
  shows(of(ann, daily), { "result-placing": ["You are 3rd of 20."] });
  shows(of({ ...ann, guest: true }, daily), {
    "result-placing": { say: ["You would be 3rd of 21."] },
  });
});

const PLAY = { id: "p", assisted: false, listed: false };
const linkOf = (fields) => ({ id: "p", play: PLAY, isLocal: false, isKept: true, ...fields });
const PRACTICE = {
  rules: { key: "milligan-harp", title: "Milligan Harp" },
  deal: { seed: "1", opening: "", sprint: "", grade: "easy", par_moves: null, par_ms: null },
  link: linkOf(),
  advice: null,
  trouble: "",
  offersGuide: true,
};
const practising = (fields, play) => practiceScreen({ ...PRACTICE, ...fields }, play, time());

test("practice offers what fits a play that is new, under way or over", () => {
  shows(practising({}, playOf()), {
    clock: "1:00",
    "guide-offer": true,
    restart: { enabled: false },
    trouble: false,
    assisted: false,
  });
  shows(practising({ link: linkOf({ play: { ...PLAY, listed: true } }) }, playOf({ seq: 1 })), {
    "guide-offer": false,
    "moves-label": "move",
    restart: { enabled: true },
    "list-play-label": /^Take/,
  });
  shows(practising({}, playOf(WON)), {
    clock: "1:01",
    hint: { enabled: false },
    stop: false,
    "play-on-stopped": false,
  });
  shows(practising({}, playOf(STOPPED)), {
    "play-on-stopped": true,
    "next-deal": { href: "/play/milligan-harp?length=full&difficulty=easy" },
    "result-replay": { href: "/plays/p/replay" },
  });
  shows(practising({}, playOf({ ...STOPPED, seq: 0 })), {
    "play-on-stopped": false,
    "result-replay": false,
  });
  shows(practising({ trouble: "No." }, playOf()), { trouble: "No." });
});

test("advice goes with the position or the line that it is about", () => {
  const advice = { text: "Yes.", at: 3, offer: "line" };
  shows(practising({ advice }, playOf({ seq: 3 })), {
    advice: true,
    "[data-advice=line]": true,
    "[data-advice=rewind]": false,
  });
  shows(practising({ advice }, playOf({ seq: 4 })), { advice: false });
  shows(practising({ advice }, playOf({ seq: 3, ended: true })), { advice: false });
  const playing = { advice: { ...advice, offer: "playing" } };
  shows(practising(playing, playOf({ seq: 9 }, { playingLine: true })), { advice: true });
  shows(practising(playing, playOf({ seq: 3 })), { advice: false });
});

test("practice owns up to the solver's help, and a restart has no result", () => {
  assert.equal(practiceResult({ ...PRACTICE, restarting: true }, playOf(STOPPED)), null);
  shows(
    resultScreen(
      practiceResult(
        { ...PRACTICE, link: linkOf({ play: { ...PLAY, assisted: true } }) },
        playOf(WON),
      ),
    ),
    {
      "result-reason": "With the solver’s help",
    },
  );
});

test("offline practice says where the game is, and offers nothing that needs the server", () => {
  const link = linkOf({ play: null, isLocal: true, isUnsent: true });
  shows(practising({ link }, playOf({ seq: 3 })), {
    connection: "Offline",
    "kept-here": /kept on this device/,
    hint: { enabled: false },
    record: false,
  });
  shows(practising({ link: { ...link, isKept: false } }, playOf()), { "kept-here": /cannot keep/ });
  shows(resultScreen(practiceResult({ ...PRACTICE, link }, playOf(WON))), {
    "result-reason": /once you are online/,
    share: { "data-path": "/play/milligan-harp/1" },
  });
});
