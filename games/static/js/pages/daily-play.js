/** @import { Attempt } from "../daily/screen.js" */
/** @import { BoardData } from "../ui/dom.js" */

import { dailyResult, dailyScreen } from "../daily/screen.js";
import { api } from "../net/api.js";
import { PlayPage } from "../play/page.js";
import { confirmed } from "../ui/dialogs.js";
import { pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";

/** @type {BoardData & { play: string, day: string, voided: boolean, first_sight: boolean }} */
const data = pageData();
/** @type {Attempt} */
const attempt = { me: data.me, voided: data.voided, daily: null };

let isFirstSight = data.first_sight;

async function confirmPeek() {
  const text = gettext(
    "This undo takes back a move that showed new cards. You can play on, but you will rank below everyone who brings as many cards home at first sight.",
  );
  isFirstSight = !(await confirmed({
    title: gettext("Give up first sight?"),
    text,
    yes: gettext("Undo anyway"),
  }));
  return !isFirstSight;
}

const page = new PlayPage(data, {
  mayPeek: () => !isFirstSight || confirmPeek(),
  screen: dailyScreen,
  result: (play) => dailyResult(attempt, play),
  stopQuestion: () => ({
    title: gettext("Stop your attempt?"),
    text: gettext("You keep your best score so far. There is no second attempt today."),
  }),
  async onResult() {
    attempt.daily = await api("GET /daily/{game}/{day}", { game: data.rules.key, day: data.day });
  },
});
page.sit(data.play);
page.start();
