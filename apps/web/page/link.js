// The part of an address after its "#". docs/web.md defines the form, and a link of any version
// must keep working.

import { convert } from "../engine/packing.js";
import { Refusal } from "../engine/refusal.js";
import {
  ALIVE,
  GREETING,
  isStill,
  NEAR_GENERATION_MAX,
  STILL,
  WORDS_LENGTH_MAX,
} from "../engine/sources.js";

/** @typedef {import("../engine/sources.js").Source} Source */
/** @typedef {import("../engine/sources.js").Setting} Setting */
/** @typedef {import("../engine/engine.js").Catalogue} Catalogue */

const [FIRST_VERSION, VERSION] = ["1", "2"];

/** In characters: of one that is sent, and of one that is only kept in the browser. */
export const [LENGTH_MAX, KEPT_LENGTH_MAX] = [100_000, 2_000_000];

const NAME_LENGTH_MAX = 120;
const SOUP_SIDE_MAX = 2000;
const FILE_MIB_MAX = 32;
const [FIRST_PLACE_MAX, PLACE_MAX] = [1e11, 1e15];
const FIRST_SPEED_MAX = 60;
const CUT_SHORT = "it looks cut short";

/** @param {string} text */
const bytesIn = (text) => new TextEncoder().encode(text).length;

// ---- Writing ----

/** @param {Blob} file @returns {Promise<string | null>} raw deflate in base64url; null: too long */
async function pack(file) {
  const bytes = await convert(
    file,
    new CompressionStream("deflate-raw"),
    (KEPT_LENGTH_MAX * 3) / 4,
  );
  let binary = "";
  for (let i = 0; bytes !== null && i < bytes.length; i += 8192) {
    binary += String.fromCharCode(...bytes.subarray(i, i + 8192));
  }
  return bytes && btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** A view changes far more often than a file. @type {WeakMap<Blob, ReturnType<typeof pack>>} */
const packed = new WeakMap();

/**
 * The last is the one that shows when a link is cut short.
 * @param {Source} source
 * @param {boolean} hurries
 * @returns {Promise<object | null>}
 */
async function sourceFields(source, hurries) {
  if (source.kind === "scene") {
    const { name, columns, rows, seed, turns, distance } = source;
    const field = columns && `${columns}_${rows}`;
    return {
      turns: turns || undefined,
      distance: distance ? +distance.toFixed(2) : undefined,
      field,
      seed,
      scene: name,
    };
  }
  const alive = ("life" in source && source.life) || undefined;
  if (source.kind === "words") {
    return { alive, length: bytesIn(source.text), words: source.text };
  }
  if (source.kind === "tour" || source.file === null) {
    return null;
  }
  if (hurries && source.kind === "pattern" && source.rle) {
    return { name: source.name, rle: source.rle };
  }
  packed.set(source.file, packed.get(source.file) ?? pack(source.file));
  const text = await packed.get(source.file);
  return text ? { alive, name: source.name.slice(0, NAME_LENGTH_MAX), [source.kind]: text } : null;
}

/**
 * @param {Setting} setting
 * @param {boolean} hurries a small drawing is not compressed, and so nothing is waited for
 * @returns {Promise<string | null>} null: too large even to keep
 */
export async function writeLink(
  { source, palette, speed, view, hues, generation, paused },
  hurries = false,
) {
  const subject = await sourceFields(source, hurries);
  const fields = Object.entries({
    v: VERSION,
    palette,
    speed,
    view: view?.every((value) => Math.abs(value) <= PLACE_MAX)
      ? view.map((value) => +value.toFixed(10)).join("_")
      : undefined,
    hues: hues?.join("_"),
    ...(!isStill(source) && (paused ? { paused: generation } : { at: generation || undefined })),
    ...subject,
  }).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return subject && new URLSearchParams(fields).toString();
}

// ---- Reading ----

/** A link's fields, read strictly. Each method gives undefined if the field is absent. */
class Fields extends URLSearchParams {
  /** @param {string} key @param {string} fault */
  refusal(key, fault) {
    return new Refusal([...this.keys()].at(-1) === key ? `${fault}, or ${CUT_SHORT}` : fault);
  }

  /**
   * @param {string} key
   * @param {number[][]} ranges one for each of its numbers
   * @param {RegExp} form
   * @param {number} least how many it must have
   */
  numbers(key, ranges, form = /^\d+$/, least = ranges.length) {
    const parts = this.get(key)?.split("_");
    const fits = (/** @type {string} */ part, /** @type {number} */ i) =>
      i < ranges.length && form.test(part) && +part >= ranges[i][0] && +part <= ranges[i][1];
    if (parts && (parts.length < least || !parts.every(fits))) {
      throw this.refusal(key, `its “${key}” is out of range`);
    }
    return parts?.map(Number);
  }

  /** @param {string} key @param {string[]} names */
  choice(key, names, listed = names.join(", ")) {
    const name = this.get(key) ?? undefined;
    if (name !== undefined && !names.includes(name)) {
      throw this.refusal(key, `its ${key} is not one of ${listed}`);
    }
    return name;
  }

  /** @param {string} key */
  async file(key) {
    let bytes;
    try {
      const binary = atob(String(this.get(key)).replaceAll("-", "+").replaceAll("_", "/"));
      const deflated = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
      const inflater = new DecompressionStream("deflate-raw");
      bytes = await convert(new Blob([deflated]), inflater, FILE_MIB_MAX << 20);
    } catch {
      throw new Refusal(`its ${key} is damaged, or ${CUT_SHORT}`);
    }
    if (bytes === null) {
      throw new Refusal(`its ${key} is too large: the limit is ${FILE_MIB_MAX} MiB`);
    }
    return new Blob([bytes]);
  }
}

const DECIMAL = /^-?\d+(\.\d+)?$/;

/** @param {Fields} fields @param {boolean} isFirst version @param {Catalogue} catalogue @returns {Promise<Source>} */
async function readSource(fields, isFirst, { scenes }) {
  const title = (fields.get("name") || "Pattern").slice(0, NAME_LENGTH_MAX);
  const alive = fields.get("alive");
  const life = alive === "1" ? ALIVE : alive === "2" && !isFirst ? GREETING : STILL;
  const text = fields.get("words");
  const rle = isFirst ? null : fields.get("rle");
  if (fields.has("pattern") || rle !== null) {
    const file = rle === null ? await fields.file("pattern") : new Blob([rle]);
    return { kind: "pattern", file, name: title, fixed: isFirst || fields.has("hues") };
  }
  if (text !== null) {
    if (text.length > WORDS_LENGTH_MAX) {
      throw new Refusal(`its words are too long: the limit is ${WORDS_LENGTH_MAX} characters`);
    }
    if (!isFirst && +(fields.get("length") ?? bytesIn(text)) !== bytesIn(text)) {
      throw new Refusal(CUT_SHORT);
    }
    return { kind: "words", text, life };
  }
  if (!isFirst && fields.has("picture")) {
    return { kind: "picture", file: await fields.file("picture"), name: title, life };
  }
  const names = scenes.filter(({ group }) => !isFirst || group === "").map(({ name }) => name);
  const name = fields.choice("scene", names, isFirst ? undefined : "the gallery's");
  if (name === undefined) {
    throw new Refusal(`${CUT_SHORT}: it has no scene, pattern or words`);
  }
  if (isFirst && name !== "soup") {
    return { kind: "scene", name };
  }
  const side = [3, SOUP_SIDE_MAX];
  const [columns, rows] = fields.numbers("field", [side, side]) ?? [];
  const [seed] = fields.numbers("seed", [[0, 2 ** 32 - 1]]) ?? [];
  const [turns] = (!isFirst && fields.numbers("turns", [[0, 3]])) || [];
  const [distance] = (!isFirst && fields.numbers("distance", [[0, 1]], DECIMAL)) || [];
  return { kind: "scene", name, columns, rows, seed, whole: !isFirst, turns, distance };
}

/**
 * @param {string} link
 * @param {Catalogue} catalogue
 * @returns {Promise<Setting>}
 */
export async function readLink(link, catalogue, lengthMax = LENGTH_MAX) {
  if (link.length > lengthMax) {
    throw new Refusal(`it is too long: the limit is ${lengthMax.toLocaleString("en")} characters`);
  }
  const fields = new Fields(link);
  const version = fields.get("v") ?? "";
  if (version !== VERSION && version !== FIRST_VERSION) {
    throw fields.refusal(
      "v",
      +version > +VERSION ? "it needs a newer Glowlife" : "it has no version",
    );
  }
  const isFirst = version === FIRST_VERSION;
  const source = await readSource(fields, isFirst, catalogue);
  const [reach, speedMax, generationMax] = isFirst
    ? [FIRST_PLACE_MAX, FIRST_SPEED_MAX, NEAR_GENERATION_MAX]
    : [PLACE_MAX, Math.max(...catalogue.speeds), 2 ** 62];
  const [place, side, span] = [-reach, 1, 0.001].map((least) => [least, reach]);
  const palettes = (isFirst ? [false] : [true, false]).flatMap((look) =>
    catalogue.palettes.filter(({ radiant }) => radiant === look).map(({ name }) => name),
  );
  const speed = fields.numbers("speed", [[0.125, speedMax]], DECIMAL)?.[0];
  const paused = fields.has("paused");
  const moment = paused || isFirst ? "paused" : "at";
  fields.numbers(moment, [[0, generationMax]]);
  return {
    source,
    palette: fields.choice("palette", palettes) ?? palettes[0],
    // In version 1 every link has a speed, and 1 is no choice of its maker's.
    speed: isFirst && speed === 1 ? undefined : speed,
    view: fields.numbers("view", [place, place, span, span].slice(0, isFirst ? 3 : 4), DECIMAL, 3),
    hues: isFirst ? undefined : fields.numbers("hues", [place, place, side, side], /^-?\d+$/),
    generation: BigInt(fields.get(moment) ?? 0),
    paused,
  };
}
