// In the pause after a round, its best finish is replayed again and again.

/** @import { Rules } from "../rules/view.js" */
/** @import { TournamentModel } from "./model.js" */

import { api } from "../net/api.js";
import { find } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { paint } from "../ui/screen.js";
import { sleep } from "../ui/sleep.js";
import { BoardGrid } from "../watch/board-grid.js";
import { captions } from "../watch/screen.js";

const [REST_MS, SPREAD_MS_AN_ENTRANT] = [3000, 4];

export class BestFinish {
  #grid = new BoardGrid(find("#best-finish .board-grid"));
  #play = "";
  #stop = () => {};
  #rules;

  /** @param {Rules} rules */
  constructor(rules) {
    this.#rules = rules;
  }

  /** @param {TournamentModel} model */
  follow({ about, round, leaders, entry }) {
    const isPause = round?.state === "waiting" && leaders?.round === about.round;
    const play = (isPause && leaders?.leaders[0]?.play) || "";
    if (play === this.#play) return;
    this.#play = play;
    this.#stop();
    this.#grid.clear();
    paint({ "best-finish": false });
    // The pause goes on without it, so a failure is not reported.
    if (play) this.#show(play, about.round ?? 1, entry?.entrants ?? 0).catch(() => {});
  }

  /** @type {(play_id: string, number: number, entrants: number) => Promise<void>} */
  async #show(play_id, number, entrants) {
    await sleep(Math.random() * entrants * SPREAD_MS_AN_ENTRANT);
    const replay = await api("GET /plays/{play_id}/replay", { play_id });
    const { Rerun } = await import("../watch/rerun.js");
    while (play_id === this.#play) {
      const rerun = new Rerun(replay, "").skipToTheFinish();
      const title = gettext("Replay: the best finish of round %(number)s", { number });
      paint({ "best-finish": true, "#best-finish h3": title });
      this.#grid.setEntrants(this.#rules, rerun.game.entrants);
      this.#stop = () => rerun.stop();
      await rerun.play(() => {
        for (const [key, { view }] of rerun.game.states) this.#grid.board(key)?.show(view);
        for (const [key, caption] of captions(rerun.game)) this.#grid.describe(key, caption);
      });
      await sleep(REST_MS);
    }
  }
}
