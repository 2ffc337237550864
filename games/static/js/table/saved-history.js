/** Keeps a play's undo history across a reload, and its unsent moves even if the tab is closed. */

/** @import { Snapshot } from "./predicted-state.js" */

// One key holds only the latest play, so abandoned plays cannot fill the storage quota.
const KEY = "harp.table.1";
const MOST_VIEWS = 1500;

/** @param {string} playId */
const unsentKey = (playId) => `harp.unsent.${playId}`;

/** @type {(playId: string) => Snapshot | null} */
export const loadHistory = (playId) =>
  ifAllowed(() => {
    const saved = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    const unsent = JSON.parse(localStorage.getItem(unsentKey(playId)) ?? "null");
    const own = saved?.playId === playId ? saved.snapshot : null;
    return unsent && !own?.pending.length ? unsent : own;
  });

/** @type {(playId: string, snapshot: Snapshot) => void} */
export function saveHistory(playId, snapshot) {
  ifAllowed(() => {
    const unsent = JSON.stringify(withFewerViews(snapshot, snapshot.pending.length));
    if (snapshot.pending.length) localStorage.setItem(unsentKey(playId), unsent);
    const history = withFewerViews(snapshot, MOST_VIEWS);
    sessionStorage.setItem(KEY, JSON.stringify({ playId, snapshot: history }));
  });
}

/** @param {string} playId */
export const forgetUnsent = (playId) => ifAllowed(() => localStorage.removeItem(unsentKey(playId)));

/** @type {(snapshot: Snapshot, most: number) => Snapshot} */
function withFewerViews({ seq, confirmed, pending }, most) {
  const oldest = confirmed.steps.length - most;
  const steps = confirmed.steps.map((step, at) => (at < oldest ? { ...step, before: null } : step));
  return { seq, confirmed: { ...confirmed, steps }, pending };
}

/** Storage may be full or forbidden. @type {<T>(work: () => T) => T | null} */
function ifAllowed(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
