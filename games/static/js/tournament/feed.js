/** @import { EntryFrame, LeadersFrame, ScheduledRound, TournamentDetails, TournamentStanding } from "../net/types.js" */
/** @import { Handlers } from "../net/socket.js" */

import { LiveSocket } from "../net/socket.js";

/** What a page knows of a tournament. It fires `change`, and `stage` if the schedule changed. */
export class TournamentFeed extends EventTarget {
  /** @type {TournamentStanding[]} */
  standings = [];
  /** @type {LeadersFrame | null} */
  leaders = null;
  /** @type {EntryFrame | null} */
  entry = null;
  #socket;

  /**
   * @param {{ tournament: TournamentDetails, version: number }} page What the page was made with.
   * @param {Pick<Handlers, "onConnection" | "onRefused">} [handlers]
   */
  constructor({ tournament, version }, handlers) {
    super();
    this.about = tournament;
    this.path = `/tournaments/${tournament.id}`;
    let isCurrent = false;
    this.#socket = new LiveSocket(this.path, {
      ...handlers,
      onFrame: (frame) => {
        if (frame.type === "standings") this.standings = frame.leaders;
        else if (frame.type === "leaders") this.leaders = frame;
        else if (frame.type === "entry") {
          // The server's first frames can be a moment older than the page.
          isCurrent = frame.version >= version;
          if (isCurrent) this.entry = frame;
        } else if (frame.type === "tournament" && isCurrent) {
          this.about = frame;
          this.dispatchEvent(new Event("stage"));
        } else return;
        this.dispatchEvent(new Event("change"));
      },
    });
  }

  /** The round that is being played or comes next. @returns {ScheduledRound | undefined} */
  get round() {
    return this.about.schedule.find(({ state }) => state !== "finished" && state !== "cancelled");
  }

  get isOver() {
    return !this.round;
  }

  get hasScores() {
    return this.about.schedule[0].state === "finished";
  }

  close() {
    this.#socket.close();
  }
}
