// The home page's list of followed players who are online.

/** @import { OnlinePlayer } from "../net/types.js" */

import { find, make, replaceKeepingFocus } from "../ui/dom.js";
import { gettext, pgettext } from "../ui/i18n.js";
import { nameTag, shownName } from "../ui/names.js";
import { followActivity } from "./activity.js";

const MOST_SHOWN = 12;

/** @param {OnlinePlayer} online */
function row({ player, status }) {
  const isRacing = status === "racing";
  const state = isRacing ? pgettext("a player is", "Racing") : pgettext("a player is", "Online");
  const about = make("p", { class: "soft small" }, make("span", { class: "playing" }), state);
  const name = shownName(player);
  const [path, text, label] = isRacing
    ? ["live", pgettext("button", "Watch"), gettext("Watch %(players)s", { players: name })]
    : ["invite", gettext("Invite"), gettext("Invite %(name)s", { name })];
  return make(
    "li",
    {},
    make("div", {}, make("b", {}, nameTag(player, { linked: true })), about),
    make("a", { class: "button", href: `${player.profile}/${path}`, "aria-label": label }, text),
  );
}

followActivity(({ online }) => {
  replaceKeepingFocus(find("#online"), online.slice(0, MOST_SHOWN).map(row));
  find("#nobody-online").hidden = online.length > 0;
});
