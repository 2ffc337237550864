/** @import { Routes } from "../net/types.js" */
/** @import { PlayPage } from "../play/page.js" */
/** @import { Practice } from "./screen.js" */

import { api } from "../net/api.js";
import { onAction } from "../ui/actions.js";
import { confirmed } from "../ui/dialogs.js";
import { find, isShortcut, keyOf } from "../ui/dom.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { announce, tell } from "../ui/messages.js";

/** The solver's help in practice: hints, solving, rewinding and playing a winning line. */
export class SolverHelp {
  /** @type {string[]} */
  #line = [];
  #page;
  #practice;

  /**
   * @param {PlayPage} page
   * @param {Practice} practice
   */
  constructor(page, practice) {
    this.#page = page;
    this.#practice = practice;
    onAction("hint", () => this.#hint());
    onAction("solve", () => this.#solve());
    onAction("rewind", () => this.#rewind());
    onAction("play-line", () => {
      page.seat?.table.playLine(this.#line);
      if (page.seat?.table.playingLine) this.#advise(gettext("Playing a winning line."), "playing");
    });
    const takeOver = () => {
      page.seat?.table.stopLine();
      page.seat?.table.focus();
      practice.advice = null;
    };
    onAction("take-over", takeOver);
    find("#advice").addEventListener("close", takeOver);
    addEventListener("keydown", (event) => {
      if (keyOf(event) === "h" && isShortcut(event)) find("[data-action=hint]").click();
    });
  }

  async #hint() {
    const answer = await this.#ask("POST /plays/{play_id}/hint");
    if (!answer) return;
    if (answer.move) this.#page.seat?.table.suggest(answer.move);
    this.#advise(answer.reason, answer.move ? undefined : "rewind");
  }

  async #solve() {
    const answer = await this.#ask("POST /plays/{play_id}/solution", gettext("Looking for a win…"));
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
    const answer = await this.#ask(
      "POST /plays/{play_id}/rewind",
      gettext("Looking for the last winnable position…"),
    );
    if (!answer) return;
    if (answer.undos === null)
      return this.#advise(gettext("No win was found, even from the deal."));
    this.#line = answer.line;
    this.#page.seat?.table.rewind(answer.undos);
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
   * @template {`POST /plays/{play_id}/${"hint" | "solution" | "rewind"}`} Route
   * @param {Route} route
   * @param {string} [meanwhile]
   * @returns {Promise<Routes[Route][1] | null>}
   */
  async #ask(route, meanwhile) {
    const [{ seat }, about] = [this.#page, this.#practice.link?.play];
    if (!seat || !about) return null;
    const { table } = seat;
    table.stopLine();
    seat.requireConnection();
    if (!about.assisted && !(await acceptsHelp())) return null;
    // The server answers about the stored position.
    await seat.allStored();
    if (meanwhile) this.#advise(meanwhile);
    const fields = /** @type {Routes[Route][0]} */ ({ play_id: about.id });
    const answer = await api(route, fields).finally(() => {
      this.#practice.advice = null;
    });
    about.assisted = true;
    if (seat === this.#page.seat && answer.seq === table.moves) return answer;
    if (meanwhile) tell(gettext("You moved while the solver was thinking. Ask again."));
    return null;
  }

  /**
   * @param {string} text
   * @param {"line" | "rewind" | "playing"} [offer]
   */
  #advise(text, offer) {
    const { seat, draw } = this.#page;
    this.#practice.advice = { text, offer, at: seat?.table.moves ?? 0 };
    seat?.deadEnds.dismiss();
    draw();
    announce(text);
    if (offer) find(`[data-advice=${offer}]`).focus();
  }
}

const acceptsHelp = () =>
  confirmed({
    title: gettext("Ask the solver?"),
    text: gettext("This deal will then count as assisted, and a win sets no personal best."),
    yes: gettext("Ask"),
  });
