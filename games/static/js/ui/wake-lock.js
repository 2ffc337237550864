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
    lock ??= request();
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

/** Browsers refuse over plain http and when saving the battery. Safari refuses without a recent tap. */
function request() {
  const forget = () => {
    if (lock === asked) lock = null;
    return null;
  };
  /** @type {Promise<WakeLockSentinel | null> | null} */
  const asked = navigator.wakeLock?.request("screen").catch(forget) ?? null;
  asked?.then((held) => held?.addEventListener("release", forget));
  return asked;
}

// The browser drops the lock whenever the page is hidden, and a tap may be what a refusal lacked.
for (const type of ["visibilitychange", "pointerup", "keydown"])
  document.addEventListener(type, update, { capture: true });
