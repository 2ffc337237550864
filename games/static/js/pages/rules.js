import { Board } from "../board/board.js";
import { find, findAll, pageData, setText } from "../ui/dom.js";

const { rules, deal } = pageData();

new Board(find("#deal"), rules).show(deal, { animate: false });

for (const figure of findAll("[data-example]")) {
  const { before, after, refusal } = JSON.parse(figure.dataset.example ?? "");
  const board = new Board(find(".diagram", HTMLElement, figure), rules);
  const button = find("button", HTMLElement, figure);
  const verdict = find("output", HTMLElement, figure);
  let tried = false;
  board.show(before, { animate: false });
  button.addEventListener("click", () => {
    tried = !tried;
    board.show(tried && after ? after : before);
    setText(button, tried ? "Reset" : "Try it");
    setText(verdict, tried ? (refusal ? `Not allowed. ${refusal}` : "Allowed.") : "");
    verdict.toggleAttribute("data-refused", Boolean(refusal));
  });
}
