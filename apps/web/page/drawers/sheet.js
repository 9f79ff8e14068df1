// What lies over the picture while one draws: a faint grid, the mirrors, the cursor and a stamp's
// ghost.

import { contextOf } from "../../viewer/screen.js";
import { element } from "../dom.js";

/** @typedef {import("../page.js").Point} Point */

/** In CSS pixels. A finer grid would be a haze. */
const GRID_CELL_MIN = 6;

export class Sheet {
  mirrors = 0;
  /** The pointer's place, or the keyboard's. @type {Point | undefined} */
  cursor;
  /** A stamp, as rows of "o" and ".". None is one cell. @type {string[] | undefined} */
  ghost;
  #player;
  #drawn = "";

  /** @param {import("../../viewer/remote.js").Remote} player */
  constructor(player) {
    this.#player = player;
    player.on("report", () => this.draw());
  }

  /** The side of a cell, and where cell 0, 0 has its corner. */
  get lattice() {
    const { status, width, height, density } = this.#player.report;
    const side = status.cell / density;
    return {
      side,
      x: width / density / 2 - status.x * side,
      y: height / density / 2 - status.y * side,
    };
  }

  /** The column and the row at a place. @param {Point} point */
  cellAt(point) {
    const { side, x, y } = this.lattice;
    return [Math.floor((point.x - x) / side), Math.floor((point.y - y) / side)];
  }

  /** @param {number} column @param {number} row @returns {Point} */
  centreOf(column, row) {
    const { side, x, y } = this.lattice;
    return { x: x + (column + 0.5) * side, y: y + (row + 0.5) * side };
  }

  /** The first and the last column and row. A field with bounds is centred on cell 0, 0. */
  get field() {
    const { columns, rows } = this.#player.report.status;
    return [columns, rows].map((side) =>
      side > 0 ? [-(side >> 1), (side - 1) >> 1] : [-Infinity, Infinity],
    );
  }

  draw() {
    const canvas = element("sheet", HTMLCanvasElement);
    const { palette, mirrorX, mirrorY } = this.#player.report.status;
    const cursor = this.cursor && this.cellAt(this.cursor);
    const size = [innerWidth, innerHeight].map((side) => Math.round(side * devicePixelRatio));
    const marks = [this.mirrors, mirrorX, mirrorY, cursor, cursor && this.ghost];
    const now = canvas.hidden
      ? ""
      : JSON.stringify([size, this.lattice, this.field, palette, marks]);
    if (now !== this.#drawn) {
      this.#drawn = now;
      [canvas.width, canvas.height] = canvas.hidden ? [0, 0] : size;
      const context = contextOf(canvas);
      context.scale(devicePixelRatio, devicePixelRatio);
      context.fillStyle = context.strokeStyle = getComputedStyle(canvas).color;
      this.#drawGrid(context);
      this.#drawMirrors(context, this.centreOf(mirrorX, mirrorY));
      if (cursor !== undefined) {
        this.#drawGhost(context, cursor);
      }
    }
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawGrid(context) {
    const { side, x, y } = this.lattice;
    const first = this.cellAt({ x: 0, y: 0 });
    const last = this.cellAt({ x: innerWidth, y: innerHeight });
    const [[left, right], [top, bottom]] = this.field.map(([least, most], i) => [
      Math.max(least, first[i]),
      Math.min(most, last[i]) + 1,
    ]);
    context.globalAlpha = 0.09;
    // They are counted from 0, since far from the origin a double cannot take a step of 1.
    for (let i = 0; side >= GRID_CELL_MIN && i <= right - left && top < bottom; i++) {
      context.fillRect(Math.round(x + (left + i) * side), y + top * side, 1, (bottom - top) * side);
    }
    for (let i = 0; side >= GRID_CELL_MIN && i <= bottom - top && left < right; i++) {
      context.fillRect(x + left * side, Math.round(y + (top + i) * side), (right - left) * side, 1);
    }
  }

  /** @param {CanvasRenderingContext2D} context @param {Point} centre */
  #drawMirrors(context, { x, y }) {
    const reach = innerWidth + innerHeight;
    const ways = [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ];
    context.globalAlpha = 0.35;
    context.setLineDash([4, 6]);
    context.beginPath();
    for (const [right, down] of ways.slice(0, this.mirrors)) {
      context.moveTo(x - right * reach, y - down * reach);
      context.lineTo(x + right * reach, y + down * reach);
    }
    context.stroke();
  }

  /** @param {CanvasRenderingContext2D} context @param {number[]} cell */
  #drawGhost(context, [column, row]) {
    const { side } = this.lattice;
    const rows = this.ghost ?? ["o"];
    context.globalAlpha = this.ghost ? 0.55 : 0.8;
    context.setLineDash([]);
    context.beginPath();
    rows.forEach((cells, down) => {
      for (const { index } of cells.matchAll(/o/g)) {
        const { x, y } = this.centreOf(
          column - (cells.length >> 1) + index,
          row - (rows.length >> 1) + down,
        );
        context.moveTo(x + 0.4 * side, y);
        context.arc(x, y, 0.4 * side, 0, 2 * Math.PI);
      }
    });
    context[this.ghost ? "fill" : "stroke"]();
  }
}
