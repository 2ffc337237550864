/** @import { View } from "../rules/view.js" */
/** @import { BoardData } from "../ui/dom.js" */

import { Board } from "../board/board.js";
import { motionIsReduced } from "../board/settings.js";
import { raceTheFirstBot } from "../lobby/bot-races.js";
import { wireNewRace } from "../race/new-race.js";
import { onAction } from "../ui/actions.js";
import { find, pageData } from "../ui/dom.js";

const MOVE_EVERY_MS = 1100;

/** @type {BoardData & { views: View[] }} */
const { rules, views } = pageData();

/** Plays the first moves of a game once, as a demonstration. */
function showOpening() {
  const board = new Board(find("#demo-board"), rules);
  let shown = motionIsReduced() ? views.length - 1 : 0;
  const step = () => {
    board.show(views[shown]);
    shown += 1;
    if (shown < views.length) setTimeout(step, MOVE_EVERY_MS);
  };
  step();
}

wireNewRace();
onAction("first-race", () => raceTheFirstBot(rules.key));
if (document.getElementById("demo-board")) showOpening();
