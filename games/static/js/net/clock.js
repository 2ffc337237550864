// Estimates the server's time from `performance.now()`, because the device's clock may be wrong.

const SAMPLES = 5;

/** @type {{ offset: number, lag: number }[]} */
let samples = [];
let best = { offset: Date.now() - performance.now(), lag: 0 };

/**
 * A first guess, from the time at which the page was made.
 * @param {string} serverTime
 */
export function setClock(serverTime) {
  const [visit] = performance.getEntriesByType("navigation");
  const received = visit instanceof PerformanceNavigationTiming ? visit.responseStart : 0;
  best = { offset: Date.parse(serverTime) - received, lag: 0 };
}

/**
 * @param {string} serverTime As read by the server between `sent` and now.
 * @param {number} sent By `performance.now()`.
 */
export function sampleClock(serverTime, sent) {
  const lag = (performance.now() - sent) / 2;
  const sample = { offset: Date.parse(serverTime) - (sent + lag), lag };
  // The timer stands still while a device sleeps, which makes every earlier sample wrong.
  if (Math.abs(sample.offset - best.offset) > lag + best.lag + 50) samples = [];
  samples = [...samples, sample].slice(-SAMPLES);
  best = samples.reduce((a, b) => (b.lag < a.lag ? b : a));
}

export const serverNow = () => performance.now() + best.offset;

/** @typedef {{ now: number, lag: number }} Time The server's time, and how long a frame travels. */

/** @returns {Time} */
export const readClock = () => ({ now: serverNow(), lag: best.lag });

/**
 * The time left in which to send a move that arrives before `deadline`.
 * @type {(deadline: string, time: Time) => number}
 */
export const timeLeft = (deadline, { now, lag }) => Date.parse(deadline) - now - lag;
