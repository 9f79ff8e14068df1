// Draws the small pictures of a list, one at a time, as they come into view.

import { Refusal } from "../../engine/refusal.js";
import { contextOf } from "../../viewer/screen.js";
import { Remote } from "../../viewer/remote.js";
import { make } from "../dom.js";

/** @typedef {() => Promise<import("../../engine/sources.js").Setting>} Subject */

const PIXELS = 192;
const ELAPSED_US = 300_000; // far enough into a generation to show its flights

export class Thumbnails {
  #player;
  /** @type {Promise<unknown>} */
  #queue;
  /** @type {WeakMap<Element, Subject>} */
  #subjects = new WeakMap();
  #observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      this.#observer.unobserve(target);
      this.#queue = this.#queue.then(() => this.#draw(/** @type {HTMLCanvasElement} */ (target)));
    }
  });

  /** @param {import("../../viewer/thread.js").Thread} thread */
  constructor(thread) {
    this.#player = new Remote(thread);
    this.#queue = this.#player.call("resize", PIXELS, PIXELS, 1);
  }

  /** @param {Subject} [subject] none leaves it blank */
  make(subject) {
    const canvas = make("canvas");
    canvas.width = canvas.height = PIXELS;
    if (subject !== undefined) {
      this.#subjects.set(canvas, subject);
      this.#observer.observe(canvas);
    }
    return canvas;
  }

  /** @param {HTMLCanvasElement} canvas */
  async #draw(canvas) {
    try {
      const setting = await /** @type {Subject} */ (this.#subjects.get(canvas))();
      const { pixels } = await this.#player.call("pose", setting, ELAPSED_US);
      contextOf(canvas).putImageData(new ImageData(new Uint8ClampedArray(pixels), PIXELS), 0, 0);
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error; // a refusal is told if the picture is chosen
      }
    }
  }
}
