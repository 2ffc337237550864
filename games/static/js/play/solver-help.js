/** @import { Seat } from "./seat.js" */

import { api } from "../net/api.js";
import { enableAction, onAction } from "../ui/actions.js";
import { find, findAll, isShortcut, keyOf, setText } from "../ui/dom.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { announce, tell } from "../ui/messages.js";

/** The solver's help in practice: hints, solving, rewinding and playing a winning line. */
export class SolverHelp {
  /** @type {Seat | null} */
  #seat = null;
  /** @type {string[]} */
  #line = [];
  /** The move count at which the advice was given. Another move hides it. */
  #adviceAt = -1;
  /** @type {string | undefined} */
  #offer;

  constructor() {
    onAction("hint", () => this.#hint());
    onAction("solve", () => this.#solve());
    onAction("rewind", () => this.#rewind());
    onAction("play-line", () => {
      this.#seat?.table.playLine(this.#line);
      if (this.#seat?.table.playingLine)
        this.#advise(gettext("Playing a winning line."), "playing");
    });
    onAction("take-over", () => {
      this.#seat?.table.stopLine();
      this.#seat?.table.focus();
      find("#advice").hidden = true;
    });
    addEventListener("keydown", (event) => {
      if (keyOf(event) === "h" && isShortcut(event)) find("[data-action=hint]").click();
    });
  }

  /**
   * @param {Seat} seat
   * @param {boolean} assisted
   */
  begin(seat, assisted) {
    this.#seat = seat;
    showAssisted(assisted);
    const { table } = seat;
    table.addEventListener("change", () => {
      for (const action of ["hint", "solve", "rewind"]) enableAction(action, !table.ended);
      const holds = this.#offer === "playing" ? table.playingLine : table.moves === this.#adviceAt;
      if (!holds || table.ended) find("#advice").hidden = true;
    });
  }

  async #hint() {
    const answer = await this.#ask("hint");
    if (!answer) return;
    if (answer.move) this.#seat?.table.suggest(answer.move);
    this.#advise(answer.reason, answer.move ? undefined : "rewind");
  }

  async #solve() {
    const answer = await this.#ask("solution", gettext("Looking for a win…"));
    if (!answer) return;
    this.#line = answer.line;
    if (answer.verdict === "winnable")
      this.#advise(
        ngettext(
          "Yes: it can be won in %(count)s move.",
          "Yes: it can be won in %(count)s moves.",
          answer.line.length,
        ),
        "line",
      );
    else if (answer.verdict === "lost")
      this.#advise(gettext("No: every way from here loses."), "rewind");
    else
      this.#advise(gettext("The solver found no win in time, though there may be one."), "rewind");
  }

  async #rewind() {
    const answer = await this.#ask("rewind", gettext("Looking for the last winnable position…"));
    if (!answer) return;
    if (answer.undos === null)
      return this.#advise(gettext("No win was found, even from the deal."));
    this.#line = answer.line;
    this.#seat?.table.rewind(answer.undos);
    const text = answer.undos
      ? ngettext(
          "Back %(count)s move. It can be won from here.",
          "Back %(count)s moves. It can be won from here.",
          answer.undos,
        )
      : gettext("It can be won from here.");
    this.#advise(text, "line");
  }

  /**
   * The solver's answer, or null if the player has moved on since asking.
   * @param {string} question
   * @param {string} [meanwhile]
   */
  async #ask(question, meanwhile) {
    const seat = this.#seat;
    if (!seat) return null;
    const { table } = seat;
    table.stopLine();
    // The server answers about the stored position.
    await seat.allStored();
    if (meanwhile) this.#advise(meanwhile);
    const answer = await api("POST", `/plays/${seat.playId}/${question}`).finally(() => {
      find("#advice").hidden = true;
    });
    if (find("[data-assisted]").hidden) announce(gettext("This game now counts as assisted."));
    showAssisted(true);
    if (seat === this.#seat && answer.seq === table.moves) return answer;
    if (meanwhile) tell(gettext("You moved while the solver was thinking. Ask again."));
    return null;
  }

  /**
   * @param {string} text
   * @param {"line" | "rewind" | "playing"} [offer]
   */
  #advise(text, offer) {
    this.#adviceAt = this.#seat?.table.moves ?? -1;
    this.#offer = offer;
    this.#seat?.deadEnds.dismiss();
    setText(find("#advice-text"), text);
    announce(text);
    find("#advice").hidden = false;
    for (const button of findAll("[data-advice]")) button.hidden = button.dataset.advice !== offer;
    if (offer) find(`[data-advice=${offer}]`).focus();
  }
}

/** @param {boolean} assisted */
function showAssisted(assisted) {
  for (const label of findAll("[data-assisted]")) label.hidden = !assisted;
}
