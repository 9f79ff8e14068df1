// Gets a source ready for the player: reads its file, and fetches the add-ons that it needs.

import { readFile } from "./packing.js";
import { Refusal } from "./refusal.js";

/** enum page_telling */
export const [TOLD, FIXED, POSED] = [0, 1, 2];

const PICTURE_SIDE_MAX = 1024; // PIXELS_USEFUL_SIDE

/** @param {Blob} file */
async function decode(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Refusal("this browser cannot read the picture");
  });
  const scale = Math.min(1, PICTURE_SIDE_MAX / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d")
  );
  context.drawImage(bitmap, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/**
 * Plays a source, or leaves the player as it was. Nothing is awaited once it has played.
 * @param {import("./engine.js").Engine} engine
 * @param {number} player
 * @param {Exclude<import("./sources.js").Source, {kind: "tour"}>} source
 * @param {{start: number, palette: number, telling: number, before: () => void}} how `before` is
 *   called at the last moment that is sure to have the old source on show
 * @returns {Promise<import("./sources.js").Source>} the same, but for a file that is now unpacked
 */
export async function load(engine, player, source, { start, palette, telling, before }) {
  /** @param {string} kind @param {Parameters<typeof engine.call>[1][]} rest */
  const play = (kind, ...rest) => {
    before();
    return engine.call(`page_play_${kind}`, player, start, ...rest);
  };
  if (source.kind === "scene") {
    const {
      name,
      columns = 0,
      rows = 0,
      seed = 0,
      whole = false,
      turns = 0,
      distance = 0,
    } = source;
    const index = engine.catalogue.scenes.findIndex((scene) => scene.name === name);
    engine.check(play("built_in", telling, index, columns, rows, seed, whole, turns, distance));
  } else if (source.kind === "words") {
    await engine.need("words");
    engine.check(play("words", source.text, source.life));
  } else if (source.kind === "picture") {
    const [image] = await Promise.all([decode(source.file), engine.need("picture")]);
    engine.check(play("picture", image.data, image.width, image.height, palette, source.life > 0));
  } else if (source.file === null) {
    throw new Refusal("that drawing was too large to keep");
  } else {
    const bytes = await readFile(source.file, engine.c.page_pattern_bytes_max());
    const read = (/** @type {boolean} */ any) =>
      play("pattern", source.fixed && telling === TOLD ? FIXED : telling, bytes, bytes.length, any);
    if (!read(false)) {
      await engine.need("reader");
      engine.check(read(true));
    }
    return { ...source, file: new Blob([bytes]) };
  }
  return source;
}
