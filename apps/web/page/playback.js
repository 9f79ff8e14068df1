// Passes the user's commands to the show, and keeps the changes among them for undo.

import { MORPH } from "../engine/sources.js";
import { calm, Screen } from "../viewer/screen.js";
import { Remote } from "../viewer/remote.js";
import { element } from "./dom.js";
import { orSay, warn } from "./messages.js";

/** @typedef {import("../engine/player.js").Player} Player */
/** @typedef {import("../engine/sources.js").Source} Source */
/** @typedef {import("../engine/sources.js").Setting} Setting */
/** @typedef {{command: string, before: Setting}} Change */

const CHANGES_MAX = 500;

/** How many cells a soup has, to the CSS pixel of a screen's diagonal. */
const SOUP_CELLS_A_PIXEL = 1.5;

export class Playback {
  /** Those that can be undone, and those that can be done again. @type {[Change[], Change[]]} */
  #changes = [[], []];
  /** Of the last change. One with the same is a part of it. */
  #series = "";
  /** @type {Promise<unknown>} */
  #settled = Promise.resolve();

  /** @param {import("../viewer/thread.js").Thread} thread */
  constructor(thread) {
    this.player = new Remote(thread);
    this.screen = new Screen(element("picture", HTMLCanvasElement), this.player, (cause) =>
      warn(`Paused: ${cause}`),
    );
  }

  /**
   * Gives a command, and says why if it is refused.
   * @template {keyof Player} Command
   * @param {Command} command
   * @param {Parameters<Player[Command]>} given
   */
  ask(command, ...given) {
    return orSay("Cannot do that", () => this.player.call(command, ...given));
  }

  /**
   * Gives a command that can be undone.
   * @template {keyof Player} Command
   * @param {string} series "", or a name for changes that are undone as one if they come in a row
   * @param {Command} command
   * @param {Parameters<Player[Command]>} given
   */
  change(series, command, ...given) {
    const done = this.player.call(command, ...given).then((result) => {
      const before = /** @type {Setting | undefined} */ (result);
      if (before !== undefined) {
        if (series === "" || series !== this.#series) {
          this.#keep(0, { command, before });
        }
        this.#series = series;
        // Only other cells put what was undone out of reach.
        this.#changes[1] = /Palette|Speed/.test(command) ? this.#changes[1] : [];
        this.#showButtons();
      }
    });
    this.#settled = Promise.allSettled([this.#settled, done]);
    return done;
  }

  /** @param {number} list @param {Change} change */
  #keep(list, change) {
    const { source } = change.before;
    if (!("file" in source) || source.file !== null) {
      this.#changes[list] = [...this.#changes[list].slice(1 - CHANGES_MAX), change];
    }
  }

  forget() {
    this.#changes = [[], []];
    this.#showButtons();
  }

  #showButtons() {
    ["undo", "redo"].forEach((id, list) => {
      element(id).ariaDisabled = String(this.#changes[list].length === 0);
    });
  }

  /** @param {number} list 0 undoes a change, and 1 does it again */
  undo(list) {
    const revert = async () => {
      const change = this.#changes[list].at(-1);
      if (change !== undefined) {
        const { command, before } = change;
        const now = await (command.endsWith("Palette")
          ? this.player.call("setPalette", String(before.palette))
          : command.endsWith("Speed")
            ? this.player.call("setSpeed", before.speed ?? 0)
            : this.player.call("open", before));
        this.#changes[list] = this.#changes[list].filter((other) => other !== change);
        this.#keep(1 - list, { command, before: now });
        this.#series = "";
        this.#showButtons();
      }
    };
    this.#settled = this.#settled.then(() => orSay("Cannot go back to that", revert));
  }

  // ---- Sources ----

  /** The start at which a new source is played. */
  get start() {
    return calm.matches ? 0 : MORPH;
  }

  /** @param {Source} source @param {boolean} [paused] none: as it is */
  play(source, paused, series = "") {
    return this.change(series, "play", source, this.start, paused);
  }

  /** @param {string} name of one that is built in @returns {Source} */
  scene(name) {
    const [width, height] = [innerWidth, innerHeight];
    const cell = Math.sqrt((width * height) / (SOUP_CELLS_A_PIXEL * Math.hypot(width, height)));
    const [columns, rows] = [width, height].map((side) =>
      Math.max(3, Math.ceil(side / Math.round(cell))),
    );
    return { kind: "scene", name, ...(name === "soup" && { columns, rows, seed: 1 }) };
  }

  /** @param {number} way 1 or -1 */
  turn(way) {
    return this.change("", "turn", way, this.start, this.scene("soup"));
  }
}
