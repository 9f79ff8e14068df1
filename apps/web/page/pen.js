// The Draw drawer, and the cursor that draws from the keyboard.

import { element, setMode } from "./dom.js";
import { orSay, say } from "./messages.js";
import { EMPTY_SHEET } from "./sources.js";

/** @typedef {{x: number, y: number}} Point in canvas pixels */

export class Pen {
  /** The drawer is open, so that a pointer draws. */
  active = false;
  /** A stroke is under way. */
  down = false;
  #erases = false;
  #playback;
  /** In cells from the one at the screen's centre. */
  #cursor = { x: 0, y: 0 };

  /** @param {import("./playback.js").Playback} playback @param {import("./drawers.js").Drawers} drawers */
  constructor(playback, drawers) {
    this.#playback = playback;
    drawers.addEventListener("change", () => this.#activate(drawers.current === "draw"));
    playback.screen.addEventListener("frame", () => this.#placeCursor());
    element("pen").addEventListener("click", () => this.#choose(false));
    element("eraser").addEventListener("click", () => this.#choose(true));
    element("clear").addEventListener("click", () => {
      playback.play(EMPTY_SHEET, 0);
      playback.setPaused(true);
      element("picture").focus();
    });
    element("done").addEventListener("click", () => {
      playback.setPaused(false);
      drawers.show("");
    });
  }

  /** @param {boolean} active */
  #activate(active) {
    this.active = active;
    setMode("drawing", active);
    element("cursor").hidden = true;
    if (active) {
      this.#cursor = { x: 0, y: 0 };
      this.#playback.setPaused(true); // a lone cell would die before its neighbours were drawn
      this.#playback.enliven();
    }
  }

  /** @param {boolean} erases */
  #choose(erases) {
    this.#erases = erases;
    element("pen").ariaPressed = String(!erases);
    element("eraser").ariaPressed = String(erases);
    element("picture").focus();
  }

  /** Time waits until the pen is lifted. @param {Point} from @param {Point} to */
  stroke(from, to, erases = false) {
    const pen = erases || this.#erases ? "erase" : "draw";
    orSay("Cannot draw", () => [from, to].forEach((point) => this.#playback.point(pen, point)));
    this.down = true;
    this.#mindEdge(to);
  }

  /** A bounded field is centred on the origin, and its edge cannot be seen. @param {Point} point */
  #mindEdge(point) {
    const { width, height, status } = this.#playback.player;
    const { x, y, cell, columns, rows } = status;
    /** @param {number} place in cells @param {number} side 0: it has no bounds */
    const isPast = (place, side) => side > 0 && (place < -(side >> 1) || place >= (side + 1) >> 1);
    if (
      isPast(x + (point.x - width / 2) / cell, columns) ||
      isPast(y + (point.y - height / 2) / cell, rows)
    ) {
      say(`This field is ${columns}×${rows} cells. Clear gives one with no edge.`);
    }
  }

  lift() {
    this.down = false;
    orSay("Cannot keep the drawing", () => this.#playback.point("up"));
  }

  /** The centre of the cursor's cell. @returns {Point} */
  get #point() {
    const { width, height, status } = this.#playback.player;
    return {
      x: width / 2 + (Math.floor(status.x) + this.#cursor.x + 0.5 - status.x) * status.cell,
      y: height / 2 + (Math.floor(status.y) + this.#cursor.y + 0.5 - status.y) * status.cell,
    };
  }

  /** Moves the cursor by a cell or, at the screen's edge, the picture. @param {number} right @param {number} down */
  moveCursor(right, down) {
    const { width, height, status } = this.#playback.player;
    const x = this.#point.x + right * status.cell;
    const y = this.#point.y + down * status.cell;
    if (x >= 0 && x < width && y >= 0 && y < height) {
      this.#cursor.x += right;
      this.#cursor.y += down;
    } else {
      this.#playback.pan(-right * status.cell, -down * status.cell);
    }
    element("cursor").hidden = false;
    this.#placeCursor();
  }

  dab(erases = false) {
    this.moveCursor(0, 0);
    this.stroke(this.#point, this.#point, erases);
    this.lift();
  }

  #placeCursor() {
    if (!element("cursor").hidden) {
      const { density } = this.#playback.screen;
      const side = this.#playback.player.status.cell / density;
      const style = element("cursor").style;
      style.left = `${this.#point.x / density - side / 2}px`;
      style.top = `${this.#point.y / density - side / 2}px`;
      style.width = style.height = `${side}px`;
    }
  }
}
