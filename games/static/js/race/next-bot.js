// After a win over a bot, offers the next rung of the ladder.

/** @import { RaceModel } from "./model.js" */

import { raceABot } from "../lobby/bot-races.js";
import { ladderOf } from "../lobby/ladder.js";
import { onAction } from "../ui/actions.js";
import { find, setText } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { BOT_NAMES } from "../ui/names.js";

/** @param {RaceModel} model */
export async function offerNextBot({ race: { game, length, standings }, mine }) {
  const [first, second, third] = standings;
  const isOverABot = second.place === 2 && second.player.bot && second.player.naming && !third;
  if (!isOverABot || first.play !== mine?.play) return;
  const next = (await ladderOf(game))?.next;
  if (!next) return;
  const button = find("[data-action=next-bot]");
  setText(button, gettext("Next up the ladder: %(name)s", { name: BOT_NAMES[next] }));
  button.hidden = false;
  onAction("next-bot", () => raceABot({ game, length }, next));
}
