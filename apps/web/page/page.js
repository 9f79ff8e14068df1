// The parts of the page that all the others may use.

/**
 * @typedef {object} Page
 * @property {import("../viewer/thread.js").Thread} thread
 * @property {import("../viewer/remote.js").Remote} player
 * @property {import("./playback.js").Playback} playback
 * @property {import("./address.js").Address} address
 * @property {import("./drawers.js").Drawers} drawers
 * @property {Tool} [tool] what pointers and keys work, while the Draw drawer is open
 */

/** @typedef {{x: number, y: number}} Point in CSS pixels */

/**
 * @typedef {object} Tool
 * @property {(point?: Point) => void} hover
 * @property {(point: Point, erases: boolean) => void} press and go on pressing
 * @property {(keeps: boolean) => void} lift
 * @property {(right: number, down: number) => void} moveCursor
 * @property {(erases: boolean) => void} dab at the cursor
 */

export {};
