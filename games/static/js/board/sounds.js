/** Synthesises the game's sounds with Web Audio, so that there are no files to download. */

/** @import { View } from "../rules/view.js" */

import { rankOf } from "../rules/cards.js";
import { cardsHome } from "../rules/view.js";
import { soundIsOn } from "./settings.js";

/** @typedef {(audio: AudioContext, time: number) => void} Sound */

const PENTATONIC = [0, 2, 4, 7, 9];
const LOWEST_STRING_HZ = 196;

/**
 * The harp is tuned to a pentatonic scale, so strings sound well in any order.
 * @type {(audio: AudioContext, time: number, string: number, volume?: number, ring?: number) => void}
 */
function pluck(audio, time, string, volume = 0.09, ring = 0.9) {
  const semitones = 12 * Math.floor(string / 5) + PENTATONIC[string % 5];
  const frequency = LOWEST_STRING_HZ * 2 ** (semitones / 12);
  const tone = new OscillatorNode(audio, { type: "sawtooth", frequency });
  // A string's overtones die before its note does.
  const mellow = new BiquadFilterNode(audio, { type: "lowpass", Q: 0 });
  mellow.frequency.setValueAtTime(frequency * 5, time);
  mellow.frequency.exponentialRampToValueAtTime(frequency, time + 0.14);
  tone.connect(mellow).connect(envelope(audio, time, volume, ring));
  tone.start(time);
  tone.stop(time + ring);
}

/** @type {AudioBuffer | undefined} */
let noise;

/** @type {(audio: AudioContext, time: number, frequency: number, volume: number, length?: number) => void} */
function rustle(audio, time, frequency, volume, length = 0.07) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const paper = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
  source.connect(paper).connect(envelope(audio, time, volume, length));
  source.start(time, Math.random() / 4, length);
}

/** @type {(audio: AudioContext, time: number, volume: number, length: number) => GainNode} */
function envelope(audio, time, volume, length) {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, time);
  node.gain.linearRampToValueAtTime(volume, time + 0.004);
  node.gain.exponentialRampToValueAtTime(0.0005, time + length);
  node.connect(audio.destination);
  return node;
}

/** @type {(strings: number[], gap: number, volume?: number, ring?: number) => Sound} */
const arpeggio = (strings, gap, volume, ring) => (audio, time) => {
  for (const [at, string] of strings.entries()) pluck(audio, time + at * gap, string, volume, ring);
};

/** @type {(count: number, gap: number) => Sound} */
const riffle = (count, gap) => (audio, time) => {
  for (let at = 0; at < count; at += 1) rustle(audio, time + at * gap, 2600, 0.12, 0.05);
};

/** @type {Record<string, Sound>} */
const SOUNDS = {
  lift: (audio, time) => rustle(audio, time, 3400, 0.05),
  place: (audio, time) => rustle(audio, time, 1100, 0.3),
  undo: (audio, time) => rustle(audio, time, 700, 0.22, 0.12),
  draw: riffle(3, 0.03),
  deal: riffle(8, 0.024),
  refuse: arpeggio([1, 0], 0.07, 0.07, 0.16),
  tick: arpeggio([5], 0, 0.11, 0.35),
  go: arpeggio([5, 8, 10], 0.025, 0.1, 1.3),
  join: arpeggio([7, 10], 0.11),
  lose: arpeggio([9, 7, 6, 4], 0.19, 0.08, 1.4),
  win: arpeggio([...Array(16).keys(), 10, 13, 15], 0.06, 0.06, 2.2),
};

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/** A sound that cannot begin within this time is dropped. */
const STALE_MS = 250;

/** Safari starts its audio only during a tap, and stops it after a call or a locked screen. */
function wake() {
  if (!soundIsOn() || navigator.userActivation?.hasBeenActive === false) return null;
  context ??= new AudioContext();
  return context.resume().catch(() => {});
}

for (const type of ["pointerup", "keydown"])
  globalThis.document?.addEventListener(type, wake, { capture: true });

/** A stopped context would hold sounds back, and let them all out at once. @type {(sound: Sound, delayMs: number) => void} */
function sound(play, delayMs) {
  const askedAt = performance.now();
  wake()?.then(() => {
    if (context?.state === "running" && performance.now() - askedAt < STALE_MS)
      play(context, context.currentTime + delayMs / 1000);
  });
}

/**
 * @param {string} name "tick", "go", "join", "win", "lose", or one of the card sounds.
 */
export function playSound(name) {
  const now = performance.now();
  // The table and the race page may both ask for the sound of one win.
  if (name === "win" && now < (lastPlayed.get(name) ?? Number.NEGATIVE_INFINITY) + 6000) return;
  lastPlayed.set(name, now);
  if (SOUNDS[name]) sound(SOUNDS[name], 0);
}

/**
 * A move to a foundation plays a note that rises with the card's rank.
 * @type {(before: View, after: View, delayMs: number) => void}
 */
export function playMoveSound(before, after, delayMs) {
  if (cardsHome(after) > cardsHome(before)) {
    const card = after.foundations.find((top, at) => top !== before.foundations[at]) ?? "";
    sound(arpeggio([rankOf(card) + 1], 0, 0.06), delayMs);
  } else if (after.stock === before.stock) {
    sound(SOUNDS.place, delayMs);
  } else {
    sound(after.waste.count > before.waste.count ? SOUNDS.draw : SOUNDS.deal, delayMs);
  }
}
