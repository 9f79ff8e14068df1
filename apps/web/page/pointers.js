// The mouse, fingers and the wheel on the picture: drawing, panning and zooming.

import { element } from "./dom.js";

/** @typedef {import("./page.js").Point} Point */

const RIGHT_BUTTON = 2;
const MIDDLE_BUTTON = 1;

/** CSS pixels that a finger may wander in a tap; and that it may draw, and yet start a pinch. */
const [SLOP, EARLY_PINCH] = [6, 80];

/** Pixels of scrolling that double the zoom. A touchpad sends a pinch as scrolling with Ctrl. */
const DOUBLING = { wheel: 300, pinch: 70 };
const WHEEL_LINE_PIXELS = 33;

/** @param {Point[]} points one or two */
function grip([a, b = a]) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** A drawer can lift the picture. @param {MouseEvent} event */
function pointOf({ clientX, clientY }) {
  return { x: clientX, y: clientY - element("picture").getBoundingClientRect().top };
}

/** @param {import("./page.js").Page} page */
export function startPointers(page) {
  const { playback } = page;
  const canvas = element("picture");
  /** Those that are down, each where it last took effect. @type {Map<number, Point>} */
  const down = new Map();
  /** The one that the pointer works. @type {import("./page.js").Tool | undefined} */
  let tool;
  let erases = false;
  let travelled = 0;

  /** @param {PointerEvent} event */
  function press(event) {
    canvas.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    down.set(event.pointerId, point);
    tool?.lift(travelled > EARLY_PINCH);
    const draws = down.size === 1 && !event.shiftKey && event.button !== MIDDLE_BUTTON;
    tool = draws ? page.tool : undefined;
    erases = event.button === RIGHT_BUTTON;
    travelled = down.size > 1 || (tool && event.pointerType !== "touch") ? SLOP : 0;
    if (travelled > 0) {
      tool?.press(point, erases);
    }
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const last = down.get(event.pointerId);
    const point = pointOf(event);
    if (last === undefined) {
      page.tool?.hover(point);
      return;
    }
    const { spread } = grip([last, point]);
    if (travelled + spread < SLOP) {
      return;
    }
    travelled += spread;
    const before = grip([...down.values()]);
    down.set(event.pointerId, point);
    if (tool !== undefined) {
      tool.press(last, erases);
      tool.press(point, erases);
      return;
    }
    const after = grip([...down.values()]);
    playback.ask("pan", after.x - before.x, after.y - before.y);
    if (before.spread > 0 && after.spread > 0) {
      playback.ask("zoom", after.spread / before.spread, after.x, after.y);
    }
  }

  /** @param {PointerEvent} event */
  function release(event) {
    const last = down.get(event.pointerId);
    down.delete(event.pointerId);
    if (last !== undefined && event.type === "pointerup") {
      tool?.press(last, erases);
    }
    tool?.lift(true);
    tool = undefined;
  }

  /** @param {WheelEvent} event */
  function scroll(event) {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
    const factor = 2 ** ((-event.deltaY * unit) / DOUBLING[event.ctrlKey ? "pinch" : "wheel"]);
    const { x, y } = pointOf(event);
    playback.ask("zoom", factor, x, y);
  }

  canvas.addEventListener("pointerdown", press);
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => page.tool?.hover());
  canvas.addEventListener("wheel", scroll, { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
