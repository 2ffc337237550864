/** @import { EntryFrame, Frame, LeadersFrame, TournamentDetails, TournamentStanding } from "../net/types.js" */
/** @typedef {{ tournament: TournamentDetails, version: number }} TournamentData */

/** What a page knows of a tournament: what it was made with, and the socket's frames since. */
export class TournamentModel {
  /** @type {TournamentStanding[]} */
  standings = [];
  /** @type {LeadersFrame | null} */
  leaders = null;
  /** @type {EntryFrame | null} */
  entry = null;
  #isCurrent = false;
  #version;

  /** @param {TournamentData} data */
  constructor({ tournament, version }) {
    this.about = tournament;
    this.path = `/tournaments/${tournament.id}`;
    this.#version = version;
  }

  /** @param {Frame} frame */
  receive(frame) {
    if (frame.type === "standings") this.standings = frame.leaders;
    else if (frame.type === "leaders") this.leaders = frame;
    else if (frame.type === "entry") {
      // The server's first frames can be a moment older than the page.
      this.#isCurrent = frame.version >= this.#version;
      if (this.#isCurrent) this.entry = frame;
    } else if (frame.type === "tournament" && this.#isCurrent) this.about = frame;
  }

  /** The round that is being played or comes next. */
  get round() {
    return this.about.schedule.find(({ state }) => state !== "finished" && state !== "cancelled");
  }

  /** An organiser who finishes early calls off the rounds after it. */
  get lastRound() {
    return this.about.schedule.filter(({ state }) => state !== "cancelled").length;
  }

  get isOver() {
    return !this.round;
  }

  get hasScores() {
    return this.about.schedule[0].state === "finished";
  }

  get takesEntries() {
    return !this.isOver && !(this.about.finalists && this.hasScores);
  }
}
