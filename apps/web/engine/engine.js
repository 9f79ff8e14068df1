// The WebAssembly program, as JavaScript sees it. wasm/page.h is the reference.

import { Refusal, UNLOADED } from "./refusal.js";
import { SPEED_SCALE } from "./sources.js";

/** @typedef {number | bigint | boolean} Argument */
/** @typedef {Record<string, (...numbers: Argument[]) => number>} Functions */

/**
 * @typedef {object} Catalogue What is built in.
 * @property {{group: string, name: string, text: string}[]} scenes the gallery's files, and then the
 *   library's scenes, which have no group or text
 * @property {{name: string, radiant: boolean, colors: Uint8Array, ring: Uint8Array}[]} palettes
 *   with RGBA for each light and for each hue. The first of each look is its default
 * @property {number[]} speeds the notches, in generations a second
 */

const PALETTE_BYTES = 256 * 4;

/** @template Item @param {(index: number) => number} at @param {(pointer: number, index: number) => Item} read */
function list(at, read) {
  const items = [];
  while (at(items.length) !== 0) {
    items.push(read(at(items.length), items.length));
  }
  return items;
}

/** Its memory moves when it grows, so no view of it is kept. */
export class Engine {
  /** The parts of the file that is being written. @type {Uint8Array<ArrayBuffer>[]} */
  parts = [];
  #addresses;
  #build;
  /** @type {Map<string, Promise<unknown>>} */
  #addons = new Map();

  /**
   * @param {WebAssembly.Module} core
   * @param {Record<string, string>} addresses of the add-ons
   * @param {(share: number) => void} tellProgress
   */
  static async start(core, addresses, tellProgress) {
    /** @type {Record<string, (first: number, second: number) => unknown>} */
    const own = {
      bytes: (pointer, size) => engine.parts.push(engine.bytes(pointer, size).slice()),
      progress: tellProgress,
    };
    /** @type {WebAssembly.Imports} */
    const imports = {};
    const missing = () => {
      throw new Error("an add-on is used that has not been loaded");
    };
    for (const { module, name } of WebAssembly.Module.imports(core)) {
      (imports[module] ??= {})[name] = own[name] ?? missing;
    }
    const { exports } = await WebAssembly.instantiate(core, imports);
    const build = Object.keys(imports).find((name) => name.startsWith("_"));
    const engine = new Engine(exports, String(build), addresses);
    return engine;
  }

  /** @param {WebAssembly.Exports} exports @param {string} build @param {Record<string, string>} addresses */
  constructor(exports, build, addresses) {
    this.#addresses = addresses;
    this.#build = build;
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    const c = (this.c = /** @type {Functions} */ (exports));
    /** @param {number} index @param {boolean} ring */
    const colors = (index, ring) =>
      this.bytes(c.page_palette_colors(index, ring), PALETTE_BYTES).slice();
    /** @type {Catalogue} */
    this.catalogue = {
      scenes: [
        ...list(c.page_exhibit, (exhibit) => {
          const fields = [...new Uint32Array(this.memory.buffer, exhibit, 3)];
          const [group, name, text] = fields.map((field) => this.text(field));
          return { group, name, text };
        }),
        ...list(c.page_scene_name, (name) => ({ group: "", name: this.text(name), text: "" })),
      ],
      palettes: list(c.page_palette_name, (name, index) => ({
        name: this.text(name),
        radiant: c.page_palette_is_radiant(index) !== 0,
        colors: colors(index, false),
        ring: colors(index, true),
      })),
      speeds: [],
    };
    for (let last = 1, next; (next = c.page_speed_after(last)) !== last; last = next) {
      this.catalogue.speeds.push(next / SPEED_SCALE);
    }
  }

  /** Joins add-ons to the program, unless they are there. @param {string[]} names */
  async need(...names) {
    for (const name of names) {
      this.#addons.set(name, this.#addons.get(name) ?? this.#join(name));
    }
    await Promise.all(names.map((name) => this.#addons.get(name)));
  }

  /** What writes a file can use any add-on. */
  needAll() {
    return this.need(...Object.keys(this.#addresses));
  }

  /** @param {string} name */
  async #join(name) {
    try {
      const addon = await (await fetch(this.#addresses[name])).arrayBuffer();
      await WebAssembly.instantiate(addon, { [this.#build]: this.c });
    } catch {
      this.#addons.delete(name);
      throw new Refusal(UNLOADED);
    }
  }

  /** @param {number} pointer @param {number} [size] */
  bytes(pointer, size) {
    return new Uint8Array(this.memory.buffer, pointer >>> 0, size);
  }

  /** @param {number} pointer to a C string */
  text(pointer) {
    const bytes = this.bytes(pointer);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** The same, for one that is to be freed. @param {number} pointer */
  take(pointer) {
    const text = pointer === 0 ? null : this.text(pointer);
    this.c.free(pointer);
    return text;
  }

  /** @param {number} result of a function that fails with 0 */
  check(result) {
    if (result === 0) {
      throw new Refusal(this.text(this.c.page_error()));
    }
    return result;
  }

  /**
   * Calls a function. Text and bytes are lent to it as copies, with a zero after them.
   * @param {string} name
   * @param {(Argument | string | Uint8Array | Uint8ClampedArray)[]} given
   */
  call(name, ...given) {
    /** @type {number[]} */
    const lent = [];
    try {
      const numbers = given.map((value) => {
        const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
        if (typeof bytes !== "object") {
          return bytes;
        }
        const pointer = this.c.calloc(bytes.length + 1, 1);
        if (pointer === 0) {
          throw new Refusal("out of memory");
        }
        this.bytes(pointer).set(bytes);
        lent.push(pointer);
        return pointer;
      });
      return this.c[name](...numbers);
    } finally {
      lent.forEach((pointer) => this.c.free(pointer));
    }
  }
}
