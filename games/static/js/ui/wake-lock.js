// Keeps a phone's screen on while its owner only waits or watches.

/** @type {Set<string>} */
const reasons = new Set();
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/**
 * @param {string} reason
 * @param {boolean} holds
 */
export function keepAwake(reason, holds) {
  if (holds) reasons.add(reason);
  else reasons.delete(reason);
  update();
}

function update() {
  if (reasons.size > 0 && !document.hidden) {
    // Browsers refuse over plain http, and when saving the battery.
    lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", update);
