/** Keeps a play's undo history across a reload. Without it an undo only waits for the server. */

/** @import { Snapshot } from "./predicted-state.js" */

// One key holds only the latest play, so abandoned plays cannot fill the storage quota.
const KEY = "harp.table.1";
const MOST_VIEWS = 1500;

/** @type {(playId: string) => Snapshot | null} */
export function loadHistory(playId) {
  try {
    const saved = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    return saved?.playId === playId ? saved.snapshot : null;
  } catch {
    return null;
  }
}

/** @type {(playId: string, snapshot: Snapshot) => void} */
export function saveHistory(playId, { seq, confirmed, pending }) {
  const oldest = confirmed.steps.length - MOST_VIEWS;
  const steps = confirmed.steps.map((step, at) => (at < oldest ? { ...step, before: null } : step));
  const snapshot = { seq, confirmed: { ...confirmed, steps }, pending };
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ playId, snapshot }));
  } catch {
    // Storage is full or forbidden.
  }
}
