/** @import { Rules } from "../rules/view.js" */
/** @import { Tree } from "../ui/screen.js" */
/** @import { Recording, ReplayViewer } from "./viewer.js" */
/** @import { Finding, Review, ReviewProgress } from "../net/types.js" */

import { api } from "../net/api.js";
import { onAction } from "../ui/actions.js";
import { find } from "../ui/dom.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { labelled, placeholderPlayer } from "../ui/names.js";
import { el, paint } from "../ui/screen.js";
import { sleep } from "../ui/sleep.js";
import { clearArrows, playedArrow, showArrows } from "./arrows.js";
import { Coaching } from "./coaching.js";
import { parLesson } from "./par.js";
import { Track } from "./timeline.js";

const POLL_MS = 350;

/** @type {Record<string, [string, string]>} */
const WITHOUT_A_LINE = {
  won: [gettext("This game was won."), gettext("Every move that stood kept it winnable.")],
  lost_deal: [
    gettext("This deal could not be won."),
    gettext("The solver tried every way, so no move lost it."),
  ],
  undecided_deal: [
    gettext("Undecided."),
    gettext("The solver found no win from the deal, nor proof that none exists."),
  ],
};

/** Requests a play's review, polls it, and shows its turning points and its proven verdict. */
export class ReviewPanel {
  /** Incremented to stop polling for an earlier review. */
  #turn = 0;
  /** @type {{ recordings: Recording[], cursor: number, enlarged: string | null } | null} */
  #interrupted = null;
  /** @type {{ recording: Recording, review: Review } | null} */
  #reviewed = null;
  /** The number of the turning point on show, "par" or "verdict". @type {string | undefined} */
  #topic;
  #coaching;
  #viewer;
  #rules;
  #isTimed;

  /**
   * @param {ReplayViewer} viewer
   * @param {Rules} rules
   * @param {boolean} isTimed
   */
  constructor(viewer, rules, isTimed) {
    this.#isTimed = isTimed;
    this.#viewer = viewer;
    this.#rules = rules;
    this.#coaching = new Coaching(viewer, rules);
    onAction("review-topic", ({ dataset }) => this.#discuss(dataset.topic));
    onAction("close-review", () => this.close());
    onAction("play-win", () => this.#playLine());
  }

  /** Whether the viewer shows the review's boards, and not the replay's. */
  get isComparing() {
    return Boolean(this.#interrupted);
  }

  /** The moves that lead to the position under discussion, wherever the replay has gone since. */
  get lineToTopic() {
    if (!this.#reviewed) return [];
    const { recording, review } = this.#reviewed;
    if (this.#topic === "par")
      return recording.track.lineTo(parLesson(recording.track, review.par, this.#isTimed).position);
    const point =
      this.#topic === "verdict" ? review.finding : review.turning_points?.[Number(this.#topic)];
    return recording.track.lineTo(positionAt(recording.track, point?.depth ?? 0));
  }

  /**
   * @param {Recording} recording
   * @param {() => Promise<Review>} ask
   */
  async open(recording, ask) {
    this.close();
    const turn = this.#turn;
    const { grid, recordings } = this.#viewer;
    if (recordings.length > 1) grid.enlarge(String(recordings.indexOf(recording)));
    let review = await ask();
    while (turn === this.#turn) {
      this.#receive(recording, review);
      if (review.state === "done") break;
      await sleep(POLL_MS);
      review = await api("GET /reviews/{review_id}", { review_id: review.id }).catch(() => review);
    }
  }

  /** @type {(recording: Recording, review: Review) => void} */
  #receive(recording, review) {
    this.#reviewed = { recording, review };
    this.#coaching.show(recording.track, review);
    if (!this.#topic) this.#coaching.showChart(true);
    const isDone = review.state === "done";
    const hasPar = review.par.length > 0;
    paint({
      "[data-topic=par]": hasPar,
      "[data-topic=verdict]": isDone && Boolean(hasPar || review.turning_points?.length),
    });
    if (this.#topic) return;
    // A sprint that was won has only seconds and moves to teach.
    if (hasPar && recording.track.steps.at(-1)?.progress === 100) this.#discuss("par");
    else if (review.turning_points?.length) this.#discuss(String(this.#coaching.worst));
    else if (isDone) this.#discuss("verdict");
    else this.#showProgress(recording, review.progress);
  }

  /** @param {string | undefined} topic */
  #discuss(topic) {
    if (!this.#reviewed) return;
    const { recording, review } = this.#reviewed;
    this.#topic = topic;
    this.#resume();
    this.#coaching.markChosen(topic);
    if (topic === "par") this.#showPar(recording.track, review);
    else if (topic !== "verdict")
      this.#say(...this.#coaching.visit(Number(topic)), { retry: true });
    else if (review.finding) this.#showFinding(recording, review.finding);
    const hasChances = !this.isComparing || !review.turning_points?.length;
    this.#coaching.showChart(topic !== "par" && hasChances);
  }

  /** @type {(track: Track, review: Review) => void} */
  #showPar(track, { par }) {
    const { title, parts, position } = parLesson(track, par, this.#isTimed);
    this.#coaching.seek(position);
    this.#say(title, parts, { retry: true });
  }

  /** Shows a sprint's opening in place of the players' boards. @param {Recording} opening */
  showOpening(opening) {
    this.close();
    this.#interrupt([opening], 0);
    const text = ngettext(
      "This move was made for everyone before the sprint began.",
      "These %(count)s moves were made for everyone before the sprint began.",
      opening.track.steps.length,
    );
    this.#say(gettext("The opening"), text);
    this.#playLine();
  }

  /** A phone shows the replay's buttons only now. */
  #playLine() {
    paint({ "#replay": { "data-playing-line": true } });
    this.#viewer.playback.play();
  }

  /**
   * @param {Recording[]} recordings
   * @param {number} cursor Where the replay goes on afterwards.
   */
  #interrupt(recordings, cursor) {
    const viewer = this.#viewer;
    this.#interrupted = { recordings: viewer.recordings, cursor, enlarged: viewer.grid.enlarged };
    viewer.load(recordings);
  }

  close() {
    this.#turn += 1;
    [this.#reviewed, this.#topic] = [null, undefined];
    paint({ "#review": false, "review-title": "" });
    paint({ "[data-topic=verdict]": false, "[data-topic=par]": false });
    this.#coaching.clear();
    this.#resume();
  }

  #resume() {
    clearArrows();
    paint({ "#replay": { "data-playing-line": false } });
    if (!this.#interrupted) return;
    const { recordings, cursor, enlarged } = this.#interrupted;
    this.#interrupted = null;
    this.#viewer.load(recordings, cursor);
    this.#viewer.grid.enlarge(enlarged);
  }

  /**
   * @param {Recording} recording
   * @param {ReviewProgress | null} progress
   */
  #showProgress({ player }, progress) {
    const bar = find("#review-progress", HTMLProgressElement);
    if (progress) bar.value = progress.share;
    else bar.removeAttribute("value");
    const sentences = progress
      ? [
          progress.winnable &&
            gettext("Still winnable after move %(number)s.", {
              number: progress.winnable,
            }),
          gettext("Looking at move %(number)s.", {
            number: progress.looking_at,
          }),
        ]
      : [gettext("Waiting for the solver.")];
    const title = gettext("Reviewing the game of %(name)s…", { name: labelled(player) });
    this.#say(title, sentences.filter(Boolean).join(" "), { working: true });
  }

  /**
   * @param {Recording} recording
   * @param {Finding} finding
   */
  #showFinding({ track }, { verdict, depth, played, win }) {
    if (WITHOUT_A_LINE[verdict]) return this.#say(...WITHOUT_A_LINE[verdict]);
    const viewer = this.#viewer;
    const position = positionAt(track, depth);
    const [view, before] = [track.views[position], track.lineTo(position)];
    const { progress } = track.standings[position];
    const label = gettext("A winning move");
    const winning = {
      track: new Track(view, win, before, progress),
      player: placeholderPlayer(label),
    };
    const index = viewer.recordings.findIndex((recording) => recording.track === track);
    const cursor = viewer.playback.timeline.cursorFor(index, position);
    this.#interrupt([winning], cursor);

    /** @type {import("./arrows.js").Arrow[]} */
    const arrows = [
      ...(played ? [playedArrow(played)] : []),
      { kind: "better", move: win[0].move, label },
    ];
    const isBlameless = this.#reviewed?.review.turning_points?.length === 0;
    const sentences = [
      showArrows(viewer.grid.board("0"), this.#rules, view, arrows),
      isBlameless && gettext("No move was clearly a mistake, from the cards that showed."),
      gettext("The solver sees the hidden cards, which you could not."),
    ];
    const number = depth + 1;
    /** @type {Record<string, string>} */
    const titles = {
      winnable: gettext("It could still be won where it ended."),
      lost_by_move: gettext("Move %(number)s lost the game.", { number }),
      undecided: gettext("It could be won before move %(number)s. After that it is undecided.", {
        number,
      }),
    };
    this.#say(
      titles[verdict],
      sentences.flatMap((sentence) => sentence || []),
      { line: true, retry: true },
    );
  }

  /**
   * @param {string} title
   * @param {string | (string | Tree)[]} said One line, or several.
   */
  #say(title, said, { working = false, line = false, retry = false } = {}) {
    const lines = [said].flat();
    paint({
      "#review": true,
      "review-title": {
        text: title,
        say: [title, ...lines.map(spoken)],
        cue: working ? "working" : undefined,
      },
      "review-text": lines.map((line) => (typeof line === "string" ? el("p", {}, line) : line)),
      "review-progress": working,
      "play-win": line,
      "try-again": retry,
    });
  }
}

/** A table is left for the reader to explore. @param {string | Tree} part @returns {string} */
const spoken = (part) => {
  if (typeof part === "string") return part;
  return part.tag === "table" ? "" : part.children.map(spoken).join(" ");
};

/**
 * A review does not count undone moves. This converts its count to a position in the full log.
 * @param {Track} track
 * @param {number} depth
 */
const positionAt = (track, depth) => track.standing()[depth] ?? track.steps.length;
