// What the page asks of the device: to stay awake, to buzz, to fill the screen, its text size.
import { fontSize } from "./dom.js";
import { looks } from "./looks.js";

/**
 * Browsers grant a wake lock only over HTTPS or on loopback; many stay awake while a video plays.
 * Call what it returns when the wish may have changed.
 * @param {() => boolean} wanted
 */
export function keepAwake(wanted) {
  const hold = "wakeLock" in navigator ? screenLock() : silentVideo();
  const start = () => hold(wanted());
  start();
  for (const name of ["visibilitychange", "pointerup", "touchend", "keyup"])
    document.addEventListener(name, start);
  return start;
}

function screenLock() {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let asked = null;
  const forget = () => (asked = null);
  return (/** @type {boolean} */ wanted) => {
    if (asked && !wanted) asked.then((held) => held && held.release());
    if (asked || !wanted || document.hidden) return;
    asked = navigator.wakeLock
      .request("screen")
      .then((held) => Object.assign(held, { onrelease: forget }), forget);
  };
}

/**
 * WebKit's `HTMLMediaElement::shouldDisableSleep` wants a file with a picture and a sound track,
 * neither muted nor set to loop. So this one is silent, starts at a tap, and is wound back by hand.
 */
function silentVideo() {
  const video = /** @type {HTMLVideoElement} */ (document.getElementById("awake"));
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "ambient"; // the table's music plays on
  video.hidden = false;
  video.ontimeupdate = () => video.currentTime > video.duration / 2 && (video.currentTime = 0);
  let asked = false;
  return (/** @type {boolean} */ wanted) => {
    if (!wanted) return video.pause();
    if (video.src && video.paused) video.play().catch(() => {}); // the next tap tries again
    if (asked) return;
    asked = true;
    // Whole, since Safari plays from a server only in byte ranges.
    fetch("web/awake.mp4")
      .then((answer) => answer.blob())
      .then((file) => (video.src = URL.createObjectURL(file)))
      .catch(() => (asked = false));
  };
}

export function buzz() {
  const tapped = !navigator.userActivation || navigator.userActivation.hasBeenActive;
  if (navigator.vibrate && tapped) navigator.vibrate([120, 60, 120]);
}

const root = /** @type {HTMLElement & {webkitRequestFullscreen?: () => void}} */ (
  document.documentElement
);
const page = /** @type {Document & {webkitFullscreenElement?: Element}} */ (document);
const enlarge = root.requestFullscreen || root.webkitRequestFullscreen;

export const canFillScreen = () =>
  Boolean(enlarge) && !page.fullscreenElement && !page.webkitFullscreenElement;

export function fillScreen() {
  if (canFillScreen()) Promise.resolve(enlarge.call(root)).catch(() => {});
}

const LARGER = 3; // pixels that the setting adds

/** Words grow by as much as the device's own text has; pieces and keys keep their size. */
export function followTextSize() {
  const own = fontSize(/** @type {Element} */ (document.getElementById("own-size")));
  const usual = CSS.supports("font", "-apple-system-body") ? 17 : 16;
  const extra = Math.max(0, (16 * own) / usual - Math.min(16, fontSize()));
  root.style.setProperty("--extra", `${Math.max(extra, looks.large_text ? LARGER : 0)}px`);
  root.classList.toggle("large-text", extra > 0.5);
}

export const reducedMotion = () =>
  looks.reduced_motion || matchMedia("(prefers-reduced-motion: reduce)").matches;
