/** @import { Player } from "../net/types.js" */

import { gettext, pgettext } from "./i18n.js";
import { el } from "./screen.js";

/** @type {Record<string, string>} */
export const BOT_NAMES = {
  sleepy: gettext("Sleepy bot"),
  novice: gettext("Novice bot"),
  learner: gettext("Learner bot"),
  patient: gettext("Patient bot"),
  casual: gettext("Casual bot"),
  steady: gettext("Steady bot"),
  strong: gettext("Strong bot"),
  expert: gettext("Expert bot"),
};

/**
 * A player's name in the page's language. `name` is always English if the site made it.
 * @param {Player} player
 */
export function shownName({ name, naming, ghost }) {
  if (!naming) return name;
  const { strength, number, ghost_of, deleted } = naming;
  if (deleted) return ghost ? gettext("Ghost of a deleted player") : gettext("Deleted player");
  let own = strength ? BOT_NAMES[strength] : ghost_of;
  if (!own) return name;
  // Translators: The second or a later bot of one strength, as in "Casual bot 2".
  if (number) own = gettext("%(bot)s %(number)s", { bot: own, number });
  // Translators: A recorded game that is replayed as an opponent.
  return ghost ? gettext("Ghost of %(name)s", { name: own }) : own;
}

/** @param {Player} player */
function labelOf({ bot, ghost, guest, naming }) {
  // The site's own bots say so in their names.
  if (bot) return naming?.strength ? "" : pgettext("kind of player", "bot");
  if (ghost) return pgettext("kind of player", "ghost");
  return guest ? pgettext("kind of player", "guest") : "";
}

/**
 * A name, tagged if it is a bot, a ghost or a guest, who may take any name.
 * With `linked`, an account's name leads to its profile.
 * @param {Player} player
 */
export function nameTag(player, { linked = false } = {}) {
  const label = labelOf(player);
  const tag = label && el("span", { class: "tag" }, label);
  const name = el("bdi", {}, shownName(player));
  const link = linked && player.profile && el("a", { class: "player", href: player.profile }, name);
  return el("span", { class: "name" }, link || name, tag && " ", tag);
}

/**
 * A name as plain text, with "(guest)" or "(bot)" after it unless the site's own name already says so.
 * @param {Player} player
 */
export function labelled(player) {
  const name = shownName(player);
  if (player.guest) return gettext("%(name)s (guest)", { name });
  return player.bot && !player.naming?.strength ? gettext("%(name)s (bot)", { name }) : name;
}

/** Whether the site makes this player's moves. @param {Player} player */
export const isScripted = ({ ghost, naming }) => ghost || Boolean(naming?.strength);

/**
 * A `Player` for a board that has none, such as the solver's.
 * @param {string} name
 * @returns {Player}
 */
export const placeholderPlayer = (name) => ({
  id: "",
  name,
  guest: false,
  bot: false,
  ghost: false,
  profile: null,
  naming: null,
});
