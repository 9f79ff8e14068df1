// The mouse, fingers and the wheel on the picture: drawing, panning and zooming.

/** @typedef {import("./pen.js").Point} Point */

const RIGHT_BUTTON = 2;
const MIDDLE_BUTTON = 1;

/** CSS pixels that a pointer may wander in a tap, or before a second finger makes a pinch of it. */
const SLOP = 6;

/** Pixels of scrolling that double the zoom. A touchpad sends a pinch as scrolling with Ctrl. */
const DOUBLING = { wheel: 300, pinch: 70 };
const WHEEL_LINE_PIXELS = 33;

/** @param {Point[]} points one or two */
function grip([a, b = a]) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** @param {import("./playback.js").Playback} playback @param {import("./pen.js").Pen} pen */
export function startPointers(playback, pen) {
  const { screen } = playback;
  /** Those that are down, each where it last took effect. @type {Map<number, Point>} */
  const down = new Map();
  let draws = false;
  let erases = false;
  let wandered = false;

  /** @param {MouseEvent} event */
  const pointOf = (event) => ({
    x: event.clientX * screen.density,
    y: event.clientY * screen.density,
  });

  /** @param {PointerEvent} event */
  function press(event) {
    screen.canvas.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    down.set(event.pointerId, point);
    if (down.size > 1 && pen.down) {
      pen.lift();
    }
    draws = pen.active && down.size === 1 && !event.shiftKey && event.button !== MIDDLE_BUTTON;
    erases = event.button === RIGHT_BUTTON;
    wandered = down.size > 1;
    if (draws && event.pointerType !== "touch") {
      wandered = true;
      pen.stroke(point, point, erases);
    }
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const last = down.get(event.pointerId);
    const point = pointOf(event);
    if (last === undefined || (!wandered && grip([last, point]).spread < SLOP * screen.density)) {
      return;
    }
    wandered = true;
    const before = grip([...down.values()]);
    down.set(event.pointerId, point);
    if (draws) {
      pen.stroke(last, point, erases);
      return;
    }
    const after = grip([...down.values()]);
    playback.pan(after.x - before.x, after.y - before.y);
    if (before.spread > 0 && after.spread > 0) {
      playback.zoom(after.spread / before.spread, after.x, after.y);
    }
  }

  /** @param {PointerEvent} event */
  function release(event) {
    const last = down.get(event.pointerId);
    down.delete(event.pointerId);
    if (draws && last !== undefined) {
      if (event.type === "pointerup") {
        pen.stroke(last, last, erases);
      }
      pen.lift();
    }
    draws = false;
  }

  /** @param {WheelEvent} event */
  function scroll(event) {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
    const { x, y } = pointOf(event);
    playback.zoom(
      2 ** ((-event.deltaY * unit) / DOUBLING[event.ctrlKey ? "pinch" : "wheel"]),
      x,
      y,
    );
  }

  screen.canvas.addEventListener("pointerdown", press);
  screen.canvas.addEventListener("pointermove", move);
  screen.canvas.addEventListener("pointerup", release);
  screen.canvas.addEventListener("pointercancel", release);
  screen.canvas.addEventListener("wheel", scroll, { passive: false });
  screen.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
