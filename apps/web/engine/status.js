// struct page_status, as an object.

/** Its fields, in order. */
const FIELDS = /** @type {const} */ ([
  ...["generation", "population", "progress", "speed", "palette", "restarted"],
  ...["paused", "paced", "resting", "morphing", "midway", "moved", "visiting"],
  ...["x", "y", "cell", "firstX", "firstY", "mirrorX", "mirrorY"],
  ...["columns", "rows", "soup", "seed", "turns", "distance"],
  ...["huesX", "huesY", "huesWidth", "huesHeight"],
  ...["left", "top", "changedWidth", "changedHeight"],
]);

/** @typedef {Record<(typeof FIELDS)[number], number>} Status */

/** @param {import("./engine.js").Engine} engine @param {number} player */
export function readStatus({ c, memory }, player) {
  const pointer = c.page_status(player);
  const values = new Float64Array(memory.buffer, pointer, FIELDS.length);
  return /** @type {Status} */ (Object.fromEntries(FIELDS.map((name, i) => [name, values[i]])));
}
