// Keeps a canvas at the display's real pixels, and asks for frames only while they can be seen to
// change.

import { Sharpness } from "./sharpness.js";

const SIDE_MAX = 8192; // GLOW_SCREEN_MAX
const PIXELS_MAX = 4096 * 4096; // the largest canvas that Safari on a phone will draw

/** A slow frame loses time, so that it does not make the next one slower still. */
const ELAPSED_MS_MAX = 100;

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class Screen {
  #canvas;
  #player;
  #complain;
  #sharpness = new Sharpness();
  #size = "";
  #buffer = new ArrayBuffer(0);
  #request = 0;
  #isSeen = true;
  /** A frame is on its way; and something has changed since one last set out. */
  #busy = false;
  #stale = true;
  /** @type {number | undefined} */
  #lastTime;
  #closing = new AbortController();
  #observers;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./remote.js").Remote} player
   * @param {(cause: string) => void} complain is told why the show has stopped
   */
  constructor(canvas, player, complain) {
    this.#canvas = canvas;
    this.#player = player;
    this.#complain = complain;
    this.#observers = [
      new ResizeObserver(() => this.resize()),
      new IntersectionObserver((entries) => {
        this.#isSeen = entries[entries.length - 1].isIntersecting;
        this.#restart();
      }),
    ];
    this.#observers.forEach((observer) => observer.observe(canvas));
    this.#watchDensity();
    document.addEventListener("visibilitychange", () => this.#restart(), this.#closing);
    for (const type of ["call", "change"]) {
      player.on(type, () => {
        this.#stale = true;
        this.#wake();
      });
    }
    this.resize();
  }

  close() {
    this.#closing.abort();
    this.#observers.forEach((observer) => observer.disconnect());
    this.#isSeen = false;
    this.#restart();
    this.#player.call("close");
  }

  /** It is called for any change of size, but may be called sooner. */
  resize() {
    const { clientWidth, clientHeight } = this.#canvas;
    const { report } = this.#player;
    const cell = (devicePixelRatio * report.status?.cell) / report.density;
    const density = Math.min(
      devicePixelRatio * this.#sharpness.scaleFor(cell),
      SIDE_MAX / Math.max(clientWidth, clientHeight),
      Math.sqrt(PIXELS_MAX / (clientWidth * clientHeight)),
    );
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.round(side * density));
    const size = `${width} ${height} ${density}`;
    if (size !== this.#size && width * height > 0) {
      this.#size = size;
      this.#player
        .call("resize", width, height, density)
        .catch(({ message }) => this.#complain(message));
    }
  }

  /** Draws the moment on show with every pixel. */
  async sharpen() {
    this.#sharpness = new Sharpness();
    this.resize();
    await this.#draw(0);
  }

  /** A move to a display of another density changes no CSS size. */
  #watchDensity() {
    const changed = () => {
      this.resize();
      this.#watchDensity();
    };
    const options = { once: true, signal: this.#closing.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      changed,
      options,
    );
  }

  #restart() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#lastTime = undefined;
    this.#wake();
  }

  #wake() {
    if (this.#request === 0 && this.#isSeen && !document.hidden) {
      this.#request = requestAnimationFrame((time) => this.#tick(time));
    }
  }

  /** @param {number} time */
  #tick(time) {
    this.#request = 0;
    if (!this.#stale && this.#player.pending === 0 && this.#player.report.status.resting) {
      this.#lastTime = undefined;
      return;
    }
    if (!this.#busy) {
      this.#play(Math.min(time - (this.#lastTime ?? time), ELAPSED_MS_MAX));
      this.#lastTime = time;
    }
    this.#wake();
  }

  /** @param {number} elapsedMs */
  async #play(elapsedMs) {
    const start = performance.now();
    this.#busy = true;
    this.#stale = false;
    await this.#draw(elapsedMs);
    this.#busy = false;
    const { paused, resting, morphing } = this.#player.report.status;
    const { scale } = this.#sharpness;
    if (paused || resting) {
      this.#sharpness = new Sharpness();
    } else if (!morphing) {
      // a new size would cut a morph short
      this.#sharpness.note(performance.now() - start, elapsedMs);
    }
    if (scale !== this.#sharpness.scale) {
      this.resize();
    }
  }

  /** @param {number} elapsedMs */
  async #draw(elapsedMs) {
    const spare = this.#buffer;
    this.#buffer = new ArrayBuffer(0);
    const { pixels, fault } = await this.#player.call("frame", Math.round(elapsedMs * 1000), spare);
    const { width, height, status } = this.#player.report;
    const { left, top, changedWidth, changedHeight } = status;
    this.#buffer = pixels;
    if (changedWidth > 0) {
      if (width !== this.#canvas.width || height !== this.#canvas.height) {
        Object.assign(this.#canvas, { width, height });
      }
      const rows = new ImageData(
        new Uint8ClampedArray(pixels, 0, 4 * width * changedHeight),
        width,
      );
      contextOf(this.#canvas).putImageData(rows, 0, top, left, 0, changedWidth, changedHeight);
    }
    if (fault !== "") {
      this.#complain(fault);
    }
  }
}
