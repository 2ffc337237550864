/** Keeps a play's undo history across a reload, and its unsent moves even if the tab crashes. */

/** @import { Snapshot } from "./predicted-state.js" */

import { ifAllowed } from "../ui/storage.js";

// One key holds only the latest play, so abandoned plays cannot fill the storage quota.
const KEY = "harp.table.1";
const MOST_VIEWS = 1500;

/** @param {string} playId */
const unsentKey = (playId) => `harp.unsent.${playId}`;

/** @param {Snapshot | null} snapshot */
const movesIn = (snapshot) => (snapshot ? snapshot.seq + snapshot.pending.length : -1);

/** After a crash the history is older than the unsent moves. @type {(playId: string) => Snapshot | null} */
export const loadHistory = (playId) =>
  ifAllowed(() => {
    const saved = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    const unsent = JSON.parse(localStorage.getItem(unsentKey(playId)) ?? "null");
    const own = saved?.playId === playId ? saved.snapshot : null;
    return movesIn(unsent) > movesIn(own) ? unsent : own;
  });

/** @type {(playId: string, snapshot: Snapshot) => void} */
export function saveHistory(playId, snapshot) {
  const history = JSON.stringify({ playId, snapshot: withFewerViews(snapshot, MOST_VIEWS) });
  ifAllowed(() => sessionStorage.setItem(KEY, history));
}

/** @type {(playId: string, snapshot: Snapshot) => void} */
export function saveUnsent(playId, snapshot) {
  const count = snapshot.pending.length;
  ifAllowed(() =>
    count
      ? localStorage.setItem(unsentKey(playId), JSON.stringify(withFewerViews(snapshot, count)))
      : localStorage.removeItem(unsentKey(playId)),
  );
}

/** @type {(snapshot: Snapshot, most: number) => Snapshot} */
function withFewerViews({ seq, confirmed, pending }, most) {
  const oldest = confirmed.steps.length - most;
  const steps = confirmed.steps.map((step, at) => (at < oldest ? { ...step, before: null } : step));
  return { seq, confirmed: { ...confirmed, steps }, pending };
}
