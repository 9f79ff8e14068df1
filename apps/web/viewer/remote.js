// A player in a thread, as a page sees it.

import { Refusal } from "../engine/refusal.js";
import { TOUR } from "../engine/sources.js";

/** @typedef {import("../engine/player.js").Player} Player */
/** @typedef {ReturnType<Player["report"]>} Report */

let count = 0;

/**
 * For each reply it sends these events: "source" if that is new, "frame" or else "change", and
 * "report". It sends "call" as any command but a frame's sets out, with its name.
 */
export class Remote extends EventTarget {
  /** Commands that have no reply yet. */
  pending = 0;
  /** The latest, once there is one. */
  report = /** @type {Report} */ ({});
  /** @type {NonNullable<Report["fresh"]>} */
  shown = { source: TOUR, title: "", comments: "", warning: "" };
  #key = ++count;
  #thread;

  /** @param {import("./thread.js").Thread} thread */
  constructor(thread) {
    super();
    this.#thread = thread;
    this.catalogue = thread.catalogue;
  }

  /** @returns {import("../engine/sources.js").Setting} */
  get setting() {
    return { ...this.report.setting, source: this.shown.source };
  }

  /** The same, once all that has been asked for is done. */
  async settle() {
    await this.call("wait");
    return this.setting;
  }

  /** @param {string} type @param {(event: Event) => void} listener */
  on(type, listener) {
    this.addEventListener(type, listener);
  }

  /** @param {string} type */
  #tell(type) {
    this.dispatchEvent(new Event(type));
  }

  /**
   * @template {keyof Player} Command
   * @param {Command} command
   * @param {Parameters<Player[Command]>} given
   * @returns {Promise<Awaited<ReturnType<Player[Command]>>>}
   */
  call(command, ...given) {
    const changes = command !== "frame";
    this.pending++;
    if (changes) {
      this.dispatchEvent(new CustomEvent("call", { detail: command }));
    }
    return new Promise((resolve, reject) =>
      this.#thread.send(this.#key, command, given, ({ result, error, report }) => {
        this.pending--;
        if (error === undefined) {
          resolve(result);
        } else {
          reject(new (error.refused ? Refusal : Error)(error.message));
        }
        if (report !== undefined) {
          this.report = report;
          this.shown = report.fresh ?? this.shown;
          const types = [report.fresh && "source", changes ? "change" : "frame", "report"];
          types.forEach((type) => type && this.#tell(type));
        }
      }),
    );
  }
}
