/** @import { Player } from "../net/types.js" */

import { make } from "./dom.js";

/**
 * What is said after a name, if anything.
 * @param {Player} player
 */
const labelOf = ({ bot, ghost }) => (bot ? "bot" : ghost ? "ghost" : "");

/**
 * A name, and a label if it is no person's. A guest may take any name, so `guests` marks them too.
 * With `linked`, an account's name leads to its profile.
 * @param {Player} player
 */
export function nameTag(player, { guests = false, linked = false } = {}) {
  const label = labelOf(player) || (guests && player.guest ? "guest" : "");
  const tag = label && make("span", { class: "tag" }, label);
  const name = make("bdi", {}, player.name);
  const link =
    linked && player.profile && make("a", { class: "player", href: player.profile }, name);
  return make("span", { class: "name" }, link || name, tag && " ", tag);
}

/**
 * The same as plain text. The site's own bots and ghosts have it in their names.
 * @param {Player} player
 */
export const labelled = (player) =>
  player.bot && !/ bot( \d)?$/.test(player.name) ? `${player.name} (bot)` : player.name;

/**
 * Stands for a board that is nobody's.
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
