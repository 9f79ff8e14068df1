// What can be played, and how it is shown. All of it can be sent to a worker.

/**
 * @typedef {object} Scene One of the gallery, or of the library's scenes.
 * @property {"scene"} kind
 * @property {string} name
 * @property {number} [columns] of a soup
 * @property {number} [rows]
 * @property {number} [seed]
 * @property {boolean} [whole] a soup keeps all its cells on a screen of another shape
 * @property {number} [turns] quarters
 * @property {number} [distance] the share by which the camera stands back
 * @property {boolean} [touring] the tour goes on from it
 */

/**
 * @typedef {object} Pattern
 * @property {"pattern"} kind
 * @property {Blob | null} file null: a drawing that is too large to write
 * @property {string} name stands in if the file holds none
 * @property {string} [rle] the text of the file, for a small drawing
 * @property {boolean} [fixed] it has no director: it is a drawing, or from a link of version 1
 */

/**
 * @typedef {{kind: "words", text: string, life: number, typed?: string}} Words
 *   The text is in lines for one screen.
 * @typedef {{kind: "picture", file: Blob, name: string, life: number}} Picture
 * @typedef {(Scene | Pattern | Words | Picture | {kind: "tour"}) & {work?: number}} Source
 *   What the user has drawn, typed or pasted is a work, numbered by the time at which it began.
 */

/**
 * @typedef {object} Setting All that a link holds, and that an undo brings back.
 * @property {Source} source
 * @property {string} [palette] none: as it is
 * @property {number} [speed] in generations a second; none: the director's
 * @property {number[]} [view] in cells: x and y of the centre, then the width and height that must
 *   be seen, or only the span of the screen's shorter side. None: the source's own
 * @property {number[]} [hues] the region that the colours come from: x, y, width and height
 * @property {bigint} [generation]
 * @property {boolean} [paused]
 */

/** The `life` of words and pictures: see enum words_life. */
export const [STILL, ALIVE, GREETING] = [0, 1, 2];

/** The start of a source that is morphed to. Any other is the generation to cut to. */
export const MORPH = -1;

/** Up to here a setting opens with its pattern's own view, and a link of version 1 can pause. */
export const NEAR_GENERATION_MAX = 1000;

/** Speeds are in generations per 1000 seconds in C, and per second here. */
export const SPEED_SCALE = 1000;

export const WORDS_LENGTH_MAX = 120;
const SMALL_LENGTH_MAX = 20_000;
const DRAWING = "Drawing";

/** @type {Source} */
export const TOUR = { kind: "tour" };

/** @param {string} text @param {string} name @returns {Pattern} */
export function patternOf(text, name) {
  const code = /\bx[spq]\d+_[\da-z]+/.exec(text.slice(0, 1000))?.[0];
  return { kind: "pattern", file: new Blob([text]), name: code ?? name };
}

/** @param {string | null} rle @returns {Pattern} */
export function drawingOf(rle) {
  const file = rle === null ? null : new Blob([rle]);
  const isSmall = rle !== null && rle.length <= SMALL_LENGTH_MAX;
  return { kind: "pattern", file, name: DRAWING, fixed: true, rle: isSmall ? rle : undefined };
}

/** @param {Source} source */
export function isDrawing(source) {
  return source.kind === "pattern" && source.fixed === true && source.name === DRAWING;
}

/** Whether it is words or a picture that have not been let live. @param {Source} source */
export function isStill(source) {
  return "life" in source && source.life === STILL;
}

/** @param {string} name */
export function capitalise(name) {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
