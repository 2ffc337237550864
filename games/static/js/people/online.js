// The home page's list of followed players who are online.

/** @import { OnlinePlayer } from "../net/types.js" */
/** @import { Screen } from "../ui/screen.js" */

import { gettext, pgettext } from "../ui/i18n.js";
import { nameTag, shownName } from "../ui/names.js";
import { el } from "../ui/screen.js";

const MOST_SHOWN = 12;

/** @param {OnlinePlayer} online */
function row({ player, status }) {
  const isRacing = status === "racing";
  const state = isRacing ? pgettext("a player is", "Racing") : pgettext("a player is", "Online");
  const about = el("p", { class: "soft small" }, el("span", { class: "playing" }), state);
  const name = shownName(player);
  const [path, text, label] = isRacing
    ? ["live", pgettext("button", "Watch"), gettext("Watch %(players)s", { players: name })]
    : ["invite", gettext("Invite"), gettext("Invite %(name)s", { name })];
  return el(
    "li",
    { "data-key": player.id },
    el("div", {}, el("b", {}, nameTag(player, { linked: true })), about),
    el("a", { class: "button", href: `${player.profile}/${path}`, "aria-label": label }, text),
  );
}

/** @type {(online: OnlinePlayer[]) => Screen} */
export const onlineScreen = (online) => ({
  online: online.slice(0, MOST_SHOWN).map(row),
  "nobody-online": online.length === 0,
});
