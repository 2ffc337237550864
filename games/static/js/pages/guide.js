/** @import { Script } from "../teaching/exercise.js" */
/** @import { BoardData } from "../ui/dom.js" */
/** @import { View } from "../rules/view.js" */

import { playMoveSound } from "../board/sounds.js";
import { raceTheFirstBot } from "../lobby/bot-races.js";
import { Exercise } from "../teaching/exercise.js";
import { markGuideOffered } from "../teaching/offer.js";
import { onAction } from "../ui/actions.js";
import { interruptWith, openDialog } from "../ui/dialogs.js";
import { find, isShortcut, keyOf, pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";
import { paint } from "../ui/screen.js";

const FINISH_GAP_MS = 60;
/** @type {BoardData & { guide: Script & { ending: View[] } }} */
const { rules, guide } = pageData();
const exercise = new Exercise(find("#board"), rules, guide, { onStep, onMiss, onFinish });
let isWon = false;

function onStep() {
  const { step, done } = exercise;
  const text =
    step?.text ?? gettext("Nothing is in the way now, so the rest can go straight home.");
  const count = { number: done + 1, steps: guide.steps.length + 1 };
  paint({
    step: gettext("Step %(number)s of %(steps)s", count),
    lesson: text,
    correction: "",
    finish: !step,
    "show-move": { enabled: Boolean(step) },
  });
  announce(text);
  if (step?.is_shown) announce(exercise.show());
  if (!step) find("[data-action=finish]").focus();
}

/** @param {string | null} reason */
function onMiss(reason) {
  const text = reason ?? gettext("That is allowed, but try the move that is lit up.");
  paint({ correction: text });
  announce(`${text} ${exercise.show()}`);
}

async function onFinish() {
  if (exercise.step) return;
  if (!isWon) {
    isWon = true;
    const views = [exercise.view, ...guide.ending];
    for (const [at, view] of views.slice(1).entries()) {
      exercise.board.show(view, { delay: at * FINISH_GAP_MS });
      playMoveSound(views[at], view, at * FINISH_GAP_MS);
    }
    paint({ lesson: gettext("Every card is home."), finish: gettext("What next?") });
    exercise.board.celebrate();
    await exercise.board.settled();
  }
  interruptWith("outcome");
}

onAction("finish", onFinish);
onAction("show-move", () => announce(exercise.show()));
onAction("race-bot", () => raceTheFirstBot(rules.key));
addEventListener("keydown", (event) => {
  if (event.key === "?" && isShortcut(event)) openDialog("keys");
  if (keyOf(event) === "h" && isShortcut(event)) announce(exercise.show());
});
markGuideOffered(rules.key);
exercise.keyboard.focus();
// The board is laid out in its first frame, and only then can a move be lit up.
requestAnimationFrame(() => requestAnimationFrame(onStep));
