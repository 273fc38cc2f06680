/** @import { Sound } from "../services/context.js" */
import { setting } from "../services/storage/settings.js";

/** @typedef {{ at: number, pitch: number, endPitch?: number, length: number, volume: number }} Note */

/**
 * A quickly falling tone is heard as wood on wood.
 *
 * @param {number} at Seconds from the start of the sound.
 * @param {number} pitch
 * @returns {Note[]}
 */
const knock = (at, pitch) => [
  { at, pitch, endPitch: pitch / 2, length: 0.09, volume: 0.45 },
  { at, pitch: pitch * 4.7, endPitch: pitch * 2, length: 0.025, volume: 0.14 },
];

/** @type {(at: number, pitch: number) => Note} */
const chime = (at, pitch) => ({ at, pitch, length: 0.45, volume: 0.13 });

/** @type {Record<Sound, Note[]>} */
const SOUNDS = {
  move: knock(0, 300),
  capture: [...knock(0, 420), ...knock(0.05, 260)],
  check: [...knock(0, 300), chime(0.04, 880)],
  start: [chime(0, 523), chime(0.1, 784)],
  end: [chime(0, 784), chime(0.13, 659), chime(0.26, 523)],
  refusal: [{ at: 0, pitch: 170, endPitch: 140, length: 0.16, volume: 0.2 }],
};

/** Milliseconds after which a sound would no longer be heard as belonging to its move. */
const LATEST = 500;

/** @type {AudioContext | undefined} */
let context;

/** Opening the device takes several frames, which the first move should not wait for. */
export function prepareSound() {
  if (setting("muted") || !("AudioContext" in window)) return;
  // After a call or a locked screen, Safari's may refuse to resume, or resume with its clock stopped.
  if (context?.state === "interrupted") context.close().catch(() => {});
  else if (context && context.state !== "closed") return;
  context = new AudioContext();
  // The first oscillator has a table of waves computed.
  new OscillatorNode(context);
}

/** A gesture lets it start, and the one that picks a piece up has time to spare. */
export function wakeSound() {
  if (context?.state === "suspended" && !setting("muted")) context.resume().catch(() => {});
}

/** @param {Sound} sound */
export function playSound(sound) {
  prepareSound();
  const device = context;
  if (setting("muted") || !device) return;
  if (device.state === "running") return synthesise(device, sound);
  // Browsers keep it suspended until there has been a gesture. What waited must not all sound then.
  const asked = performance.now();
  device.resume().then(
    () => performance.now() - asked < LATEST && synthesise(device, sound),
    () => {},
  );
}

/**
 * @param {AudioContext} context
 * @param {Sound} sound
 */
function synthesise(context, sound) {
  for (const { at, pitch, endPitch = pitch, length, volume } of SOUNDS[sound]) {
    const start = context.currentTime + at;
    const tone = new OscillatorNode(context);
    tone.frequency
      .setValueAtTime(pitch, start)
      .exponentialRampToValueAtTime(endPitch, start + length);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.002)
      .exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
