/** @import { Race } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { api } from "../net/api.js";
import { LiveSocket } from "../net/socket.js";

/** Whether the series is still in play. @type {(race: Race, rematch: Race | null) => boolean} */
export const isInPlay = (race, rematch) => !race.rematch || rematch?.state === "waiting";

/** Whether a spectator who follows the series moves on now. @type {(model: RaceModel, rematch: Race) => boolean} */
export const movesOnTo = ({ mine, me }, { state, racers }) =>
  (state === "running" || state === "finished") &&
  !mine &&
  !racers.some(({ player }) => player.id === me?.id);

/** Keeps the latest report of a finished race's rematch, so that an offer is never stale. */
export class RematchWatcher {
  /** @type {Race | null} */
  rematch = null;
  /** @type {string | null} */
  #id = null;
  /** @type {LiveSocket | undefined} */
  #socket;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {string | null} id Of the rematch, which is replaced if one is called off. */
  watch(id) {
    if (id === this.#id) return;
    this.#socket?.close();
    [this.#id, this.rematch] = [id, null];
    if (!id) return;
    /** @param {Race} report */
    const receive = (report) => {
      if (id !== this.#id) return;
      this.rematch = report;
      // Staying on would count as a spectator, and fetch every board.
      if (!["waiting", "countdown"].includes(report.state)) this.#socket?.close();
      this.#onChange();
    };
    this.#socket = new LiveSocket(`/races/${id}/watch`, {
      onFrame: (frame) => frame.type === "race" && receive(frame),
      // Whoever has a seat in a race may not watch it.
      onRefused: () => api("GET /races/{race_id}", { race_id: id }).then(receive, () => {}),
    });
  }
}
