/** @import { View } from "../rules/view.js" */
/** @import { BoardData } from "../ui/dom.js" */

import { Board } from "../board/board.js";
import { find, findAll, pageData, setText } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";

/** @type {BoardData & { deal: View }} */
const { rules, deal } = pageData();

new Board(find("#deal"), rules).show(deal, { animate: false });

for (const figure of findAll("[data-example]")) {
  /** @type {{ before: View, after: View | null, refusal: string | null }} */
  const { before, after, refusal } = JSON.parse(figure.dataset.example ?? "");
  const board = new Board(find(".diagram", HTMLElement, figure), rules);
  const button = find("button", HTMLElement, figure);
  const verdict = find("output", HTMLElement, figure);
  let tried = false;
  board.show(before, { animate: false });
  button.addEventListener("click", () => {
    tried = !tried;
    board.show(tried && after ? after : before);
    setText(button, tried ? gettext("Reset") : gettext("Try it"));
    const text = refusal
      ? gettext("Not allowed. %(reason)s", { reason: refusal })
      : gettext("Allowed.");
    setText(verdict, tried ? text : "");
    verdict.toggleAttribute("data-refused", Boolean(refusal));
  });
}
