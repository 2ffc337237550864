// Where a sprint lost seconds and moves against par.
/** @import { Review } from "../net/types.js" */
/** @import { Tree } from "../ui/screen.js" */
/** @import { Track } from "./timeline.js" */
/** @typedef {{ from: number, to: number, position: number, seconds: number, moves: number }} Stretch */

import { isOntoAPile } from "../rules/moves.js";
import { clockText, percentText } from "../ui/format.js";
import { gettext, language, ngettext, pgettext } from "../ui/i18n.js";
import { el } from "../ui/screen.js";

const STRETCHES = 4;
const LONG_PAUSE_MS = 10_000;
const SIGNED = new Intl.NumberFormat(language, { signDisplay: "exceptZero" });

/**
 * Each quarter of the way that the play went, with the seconds and moves that it took over par.
 * @type {(track: Track, par: Review["par"]) => Stretch[]}
 */
export function stretchesOf(track, par) {
  const furthest = Math.max(...track.points.map((point) => point[3]));
  const quarters = Array.from({ length: STRETCHES + 1 }, (_, at) => (furthest * at) / STRETCHES);
  const marks = [...new Set(quarters.map(Math.ceil))].map((progress) => {
    const position = track.points.findIndex((point) => point[3] >= progress);
    const usual = (progress && par.find((point) => point.progress >= progress)) || null;
    const ms = track.points[position][0] - (usual?.time_ms ?? 0);
    const moves = spentBy(track, position) - (usual?.moves ?? 0);
    return { progress, position, seconds: Math.round(ms / 1000), moves };
  });
  return marks.slice(1).map((end, at) => ({
    from: marks[at].progress,
    to: end.progress,
    position: marks[at].position,
    seconds: end.seconds - marks[at].seconds,
    moves: end.moves - marks[at].moves,
  }));
}

/** @type {(track: Track, position?: number) => number} */
const spentBy = (track, position = track.steps.length) =>
  track.lineTo(position).filter(isOntoAPile).length;

/**
 * What the review says about par, and the position at which most was lost.
 * @param {Track} track
 * @param {Review["par"]} par
 * @param {boolean} isTimed A record that was uploaded may have no times.
 * @returns {{ title: string, parts: (string | Tree)[], position: number }}
 */
export function parLesson(track, par, isTimed) {
  const stretches = stretchesOf(track, par);
  const { time_ms, moves } = par[par.length - 1];
  const title = ngettext(
    "Par, a typical win, is %(time)s and %(count)s move onto a pile.",
    "Par, a typical win, is %(time)s and %(count)s moves onto piles.",
    moves,
    { time: clockText(time_ms) },
  );
  /** @param {"seconds" | "moves"} measure */
  const worst = (measure) =>
    stretches.toSorted((a, b) => b[measure] - a[measure]).find((one) => one[measure] > 0);
  const [slowest, dearest] = [isTimed ? worst("seconds") : undefined, worst("moves")];
  /** @param {Stretch} stretch */
  const bounds = ({ from, to }) => ({ from: percentText(from), to: percentText(to) });
  const furthest = stretches.at(-1)?.to ?? 0;
  const sentences = [
    furthest < 100 &&
      gettext("This game got %(share)s of the way.", { share: percentText(furthest) }),
    slowest && gettext("Most time was lost from %(from)s to %(to)s of the way.", bounds(slowest)),
    dearest && gettext("Most moves were lost from %(from)s to %(to)s of the way.", bounds(dearest)),
    furthest > 0 && !slowest && !dearest && gettext("No stretch was over par."),
    isTimed && pauseText(track),
  ];
  const parts = [
    sentences.filter(Boolean).join(" "),
    ...(furthest ? [table(stretches, isTimed)] : []),
  ];
  return { title, parts, position: (slowest ?? dearest)?.position ?? 0 };
}

/** @param {Track} track */
function pauseText(track) {
  const pauses = track.steps.map(({ time_ms }, at) => time_ms - track.points[at][0]);
  const longest = Math.max(...pauses);
  const number = track.lineTo(pauses.indexOf(longest)).length + 1;
  const values = { time: clockText(longest), number };
  return (
    longest >= LONG_PAUSE_MS &&
    gettext("The longest pause was %(time)s, before move %(number)s.", values)
  );
}

/** @type {(stretches: Stretch[], isTimed: boolean) => Tree} */
function table(stretches, isTimed) {
  /** @type {(label: string, measure: "seconds" | "moves") => Tree} */
  const row = (label, measure) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      ...stretches.map((one) =>
        el("td", { class: one[measure] > 0 && "over" }, SIGNED.format(one[measure])),
      ),
    );
  const heads = [gettext("Over par"), ...stretches.map(({ to }) => percentText(to))];
  return el(
    "table",
    { class: "par" },
    el("tr", {}, ...heads.map((text) => el("th", { scope: "col" }, text))),
    isTimed && row(pgettext("over par", "Seconds"), "seconds"),
    row(pgettext("over par", "Moves"), "moves"),
  );
}
