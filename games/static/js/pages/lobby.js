/** @import { LobbyFrame, OpenRace } from "../net/types.js" */

import { OpponentFinder } from "../lobby/opponent.js";
import { LiveSocket } from "../net/socket.js";
import { wireNewRace } from "../race/new-race.js";
import { onAction } from "../ui/actions.js";
import { find, findAll, make, pageData, setText } from "../ui/dom.js";
import { clockText } from "../ui/format.js";
import { nameTag } from "../ui/names.js";
import { replaceKeepingFocus } from "../ui/refresh.js";

const { titles } = pageData();
const finder = new OpponentFinder(titles);

/** @param {LobbyFrame} lobby */
function draw({ playing, queued, races }) {
  setText(find("#playing"), `${playing} ${playing === 1 ? "person is" : "people are"} playing now`);
  for (const panel of findAll("section[data-game]")) {
    const waiting = queued[panel.dataset.game ?? ""];
    setText(find("[data-queued]", HTMLElement, panel), waiting ? ` · ${waiting} waiting` : "");
  }
  replaceKeepingFocus(find("#open-races"), races.map(row));
  find("#no-races").hidden = races.length > 0;
}

/** @param {OpenRace} race */
function row({ id, game, host, taken, seats, time_limit, undo, boards, seed_chosen }) {
  const terms = [
    titles[game],
    `${taken} of ${seats} seats`,
    clockText(time_limit * 1000),
    !undo && "no undo",
    boards === "veiled" && "veiled",
    seed_chosen && "seed chosen by the host",
  ];
  const link = { class: "button", href: `/races/${id}`, "aria-label": `Join ${host.name}` };
  const about = make("p", { class: "soft small" }, terms.filter(Boolean).join(" · "));
  const who = make("b", {}, nameTag(host, { guests: true }));
  return make("li", {}, make("div", {}, who, about), make("a", link, "Join"));
}

wireNewRace();
onAction("queue", ({ dataset }) => finder.queue(dataset.game ?? ""));
onAction("choose-bot", ({ dataset }) => finder.chooseBot(dataset.game ?? ""));
new LiveSocket("/lobby", {
  onFrame: (frame) => frame.type === "lobby" && draw(frame),
  onConnection: (live) => live || setText(find("#playing"), "Reconnecting…"),
});

// A link to `/lobby#GAME` joins that game's queue, once.
const wanted = findAll("[data-action=queue]").find(
  ({ dataset }) => `#${dataset.game}` === location.hash,
);
if (wanted) {
  history.replaceState(null, "", location.pathname);
  wanted.click();
}
