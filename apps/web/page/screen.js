// Keeps a canvas at the display's real pixels, and draws frames only while they can be seen to change.

import { contextOf } from "./dom.js";
import { Player } from "./engine.js";
import { orSay } from "./messages.js";

const SIDE_MAX = 8192; // GLOW_SCREEN_MAX
const PIXELS_MAX = 4096 * 4096; // the largest canvas that Safari on a phone will draw

/** A slow frame loses time, so that it does not make the next one slower still. */
const ELAPSED_MS_MAX = 100;

/** @param {HTMLCanvasElement} canvas @returns {number[]} the width and height that it should have */
function realSize(canvas) {
  const box = canvas.getBoundingClientRect();
  const [width, height] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
  const scale = Math.min(
    1,
    SIDE_MAX / Math.max(width, height),
    Math.sqrt(PIXELS_MAX / (width * height)),
  );
  return [width, height].map((side) => Math.max(1, Math.round(side * scale)));
}

/** Sends a "frame" event after each frame. */
export class Screen extends EventTarget {
  /** Keeps frames coming while nothing moves. */
  filming = false;
  #request = 0;
  /** @type {number | undefined} */
  #lastTime;

  /** @param {HTMLCanvasElement} canvas @param {import("./engine.js").Engine} engine */
  constructor(canvas, engine) {
    super();
    this.canvas = canvas;
    [canvas.width, canvas.height] = realSize(canvas);
    this.player = new Player(engine, canvas.width, canvas.height);
    this.#watchSize();
    document.addEventListener("visibilitychange", () => {
      cancelAnimationFrame(this.#request);
      this.#request = 0;
      this.#lastTime = undefined;
      this.wake();
    });
  }

  /** Canvas pixels to a CSS pixel. */
  get density() {
    return this.canvas.width / this.canvas.clientWidth;
  }

  /** Call it after any change to the player. */
  wake() {
    if (this.#request === 0 && !document.hidden) {
      this.#request = requestAnimationFrame((time) => this.#tick(time));
    }
  }

  /** Draws a frame now. @param {number} elapsedMs */
  draw(elapsedMs) {
    orSay("Paused", () => this.player.attempt("update", Math.round(elapsedMs * 1000)));
    const { left, top, changedWidth, changedHeight } = this.player.status;
    if (changedWidth > 0) {
      contextOf(this.canvas).putImageData(
        this.player.image,
        0,
        0,
        left,
        top,
        changedWidth,
        changedHeight,
      );
    }
    this.dispatchEvent(new Event("frame"));
  }

  /** @param {number} time */
  #tick(time) {
    this.#request = 0;
    this.draw(Math.min(time - (this.#lastTime ?? time), ELAPSED_MS_MAX));
    const rests = this.player.status.resting && !this.filming;
    this.#lastTime = rests ? undefined : time;
    if (!rests) {
      this.wake();
    }
  }

  #watchSize() {
    new ResizeObserver(() => this.#resize()).observe(this.canvas);
    // A move to a display of another density changes no CSS size.
    const watchDensity = () => {
      const changed = () => {
        this.#resize();
        watchDensity();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
        once: true,
      });
    };
    watchDensity();
  }

  #resize() {
    const [width, height] = realSize(this.canvas);
    if (width !== this.player.width || height !== this.player.height) {
      orSay("Cannot fill the window", () => {
        this.player.resize(width, height);
        [this.canvas.width, this.canvas.height] = [width, height];
        this.draw(0);
        this.wake();
      });
    }
  }
}
