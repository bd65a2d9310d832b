// The computer's own sounds. A secret choice makes none.
import { looks } from "./looks.js";

const NAMES = /** @type {const} */ (["age", "coin", "conquest", "count", "open", "seal", "tie"]);

/** @type {AudioContext | null} */
let audio = null;
/** @type {Record<string, AudioBuffer>} */
const samples = {};

/** A browser lets sound begin only after a tap. */
export function wakeSound() {
  const tapped = !navigator.userActivation || navigator.userActivation.hasBeenActive;
  if (!looks.sound || !tapped || !window.AudioContext) return;
  if (audio) return void (audio.state !== "running" && audio.resume());
  const context = (audio = new AudioContext());
  for (const name of NAMES) {
    fetch(`sounds/${name}.wav`)
      .then((answer) => answer.arrayBuffer())
      .then((file) => context.decodeAudioData(file))
      .then((sample) => (samples[name] = sample))
      .catch(() => {}); // it stays silent
  }
}

/**
 * @param {typeof NAMES[number]} name
 * @param {number} [delay] In milliseconds.
 */
export function sound(name, delay = 0) {
  if (!looks.sound || !audio || audio.state !== "running" || !samples[name]) return;
  const source = audio.createBufferSource();
  source.buffer = samples[name];
  source.connect(audio.destination);
  source.start(audio.currentTime + delay / 1000);
}
