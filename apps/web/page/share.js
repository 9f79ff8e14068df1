// The Share drawer: the link, and pictures and videos from the browser's own encoders.

import { contextOf, element, make, setText } from "./dom.js";
import { say } from "./messages.js";

/** @typedef {import("./playback.js").Playback} Playback */

const VIDEO_TYPES = ["video/mp4;codecs=avc1", "video/webm;codecs=vp9", "video/webm", "video/mp4"];
const VIDEO_SECONDS_MAX = 60;
const VIDEO_PIXELS_MAX = 1920 * 1080;
const VIDEO_BITS_A_SECOND = 12_000_000;
const DOWNLOAD_MS_MAX = 60_000;

/** @param {Blob} blob @param {string} title */
function download(blob, title) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const link = make("a");
  link.download = `${["glowlife", ...words].join("-").slice(0, 48)}.${blob.type.split(/[/;]/)[1]}`;
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS_MAX);
  say(`Saved ${link.download}`);
}

/** @param {import("./address.js").Address} address */
async function copyLink(address) {
  const written = address.write();
  const text = written.then((link) =>
    link ? new Blob([link], { type: "text/plain" }) : Promise.reject(),
  );
  text.catch(() => say("This pattern is too large for a link. Send its file instead.", true));
  try {
    // Safari lets a page copy only during the click, so the clipboard is given a promise.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    say("Link copied");
  } catch {
    if (await written) {
      say("The browser would not copy the link. It is in the address bar.", true);
    }
  }
}

/** @param {Playback} playback */
function savePicture({ screen, title }) {
  screen.canvas.toBlob((blob) =>
    blob === null ? say("The browser could not make the picture.", true) : download(blob, title),
  );
}

/** A canvas in the screen's shape that any encoder takes: even sides, and not too large. @param {HTMLCanvasElement} screen */
function filmFor({ width, height }) {
  const scale = Math.min(1, Math.sqrt(VIDEO_PIXELS_MAX / (width * height)));
  const film = make("canvas");
  [film.width, film.height] = [width, height].map((side) => 2 * Math.ceil((side * scale) / 2));
  return film;
}

/** @param {Playback} playback */
function record({ screen, title }) {
  const mimeType = VIDEO_TYPES.find((type) => globalThis.MediaRecorder?.isTypeSupported(type));
  if (mimeType === undefined) {
    say("This browser cannot record video.", true);
    return;
  }
  const film = filmFor(screen.canvas);
  const context = contextOf(film);
  const recorder = new MediaRecorder(film.captureStream(), {
    mimeType,
    videoBitsPerSecond: VIDEO_BITS_A_SECOND,
  });
  const started = performance.now();
  const listening = new AbortController();
  const { signal } = listening;
  const stop = () => recorder.stop();

  const expose = () => {
    const seconds = Math.floor((performance.now() - started) / 1000);
    setText("recorded", `0:${String(seconds).padStart(2, "0")}`);
    context.drawImage(screen.canvas, 0, 0, film.width, film.height);
    if (seconds >= VIDEO_SECONDS_MAX) {
      stop();
    }
  };
  /** @param {boolean} filming */
  const setFilming = (filming) => {
    screen.filming = element("record").hidden = filming;
    element("stop").hidden = !filming;
    element(filming ? "stop" : "picture").focus();
    screen.wake();
  };

  screen.addEventListener("frame", expose, { signal });
  element("stop").addEventListener("click", stop, { signal });
  document.addEventListener("visibilitychange", stop, { signal });
  recorder.addEventListener("dataavailable", ({ data }) => {
    listening.abort();
    setFilming(false);
    if (data.size === 0) {
      say("The browser recorded nothing. Try a longer video.", true);
    } else {
      download(new Blob([data], { type: mimeType }), title);
    }
  });
  recorder.start();
  setFilming(true);
}

/** @param {Playback} playback @param {import("./drawers.js").Drawers} drawers @param {import("./address.js").Address} address */
export function startShare(playback, drawers, address) {
  const actions = {
    "copy-link": () => copyLink(address),
    "save-png": () => savePicture(playback),
    record: () => record(playback),
  };
  for (const [id, action] of Object.entries(actions)) {
    element(id).addEventListener("click", () => {
      drawers.show("");
      action();
    });
  }
}
