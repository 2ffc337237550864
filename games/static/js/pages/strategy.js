/** @import { Script } from "../teaching/exercise.js" */
/** @import { BoardData } from "../ui/dom.js" */

import { Exercise } from "../teaching/exercise.js";
import { find, findAll, pageData, setText } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";

/** @type {BoardData} */
const { rules } = pageData();

for (const figure of findAll("[data-exercise]")) {
  /** @type {Script} */
  const script = JSON.parse(figure.dataset.exercise ?? "");
  const button = find("button", HTMLElement, figure);
  const verdict = find("output", HTMLElement, figure);
  const exercise = new Exercise(find(".diagram", HTMLElement, figure), rules, script, {
    onStep() {
      setText(verdict, script.steps[exercise.done - 1].text);
      setText(button, exercise.step ? gettext("Show me") : gettext("Reset"));
    },
    onMiss: (reason) =>
      setText(verdict, reason ?? gettext("That is allowed, but the advice points elsewhere.")),
  });
  button.addEventListener("click", () => {
    if (exercise.step) return setText(verdict, exercise.show());
    exercise.reset();
    setText(button, gettext("Show me"));
    setText(verdict, "");
  });
}
