// The WebAssembly module, as JavaScript sees it. wasm/page.h is the reference.

/** A fault in what the user gave, with a message for them. */
export class Refusal extends Error {}

/** The fields of struct page_status, in order. */
const STATUS = /** @type {const} */ ([
  "generation",
  "population",
  "progress",
  "speed",
  "paused",
  "resting",
  "moved",
  "drawn",
  "x",
  "y",
  "cell",
  "columns",
  "rows",
  "seed",
  "huesX",
  "huesY",
  "huesWidth",
  "huesHeight",
  "left",
  "top",
  "changedWidth",
  "changedHeight",
]);

/** @typedef {Record<(typeof STATUS)[number], number>} Status */
/** @typedef {number | bigint | boolean} Argument */
/** @typedef {Record<string, (...numbers: Argument[]) => number>} Functions */

/** Speeds are in generations per 1000 seconds in C, and per second here. */
export const SPEED_SCALE = 1000;

/** snprintf() links the C library's standard error, which a page does not have. 8 is EBADF. */
const NO_FILES = { fd_close: () => 8, fd_seek: () => 8, fd_write: () => 8 };

/** Places in an engine's `looks`. */
export const CLASSIC = 0;
export const RADIANT = 1;

const LIGHTS = 256;
const PIXEL_BYTES = 4;

/** Its memory moves when it grows, so no view of it is kept. */
export class Engine {
  /** @param {string} address */
  static async load(address) {
    const bytes = await (await fetch(address)).arrayBuffer();
    const imports = { wasi_snapshot_preview1: NO_FILES };
    return new Engine((await WebAssembly.instantiate(bytes, imports)).instance.exports);
  }

  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.c = /** @type {Functions} */ (exports);
    this.scenes = this.#list(this.c.page_scene_name);
    this.palettes = this.#list(this.c.page_palette_name);
    /** Those of the classic look, and those of the radiant. The first of each is its default. */
    this.looks = [0, 1].map((radiant) =>
      this.palettes.filter((_, index) => this.c.page_palette_is_radiant(index) === radiant),
    );
    /** The notches, in generations a second. @type {number[]} */
    this.speeds = [];
    for (let last = 1, next; (next = this.c.page_speed_after(last)) !== last; last = next) {
      this.speeds.push(next / SPEED_SCALE);
    }
    this.patternBytesMax = this.c.page_pattern_bytes_max();
  }

  /** @param {(index: number) => number} nameAt */
  #list(nameAt) {
    const names = [];
    while (nameAt(names.length) !== 0) {
      names.push(this.text(nameAt(names.length)));
    }
    return names;
  }

  /** @param {number} pointer to a C string */
  text(pointer) {
    const bytes = new Uint8Array(this.memory.buffer, pointer);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {string} palette */
  isRadiant(palette) {
    return this.looks[RADIANT].includes(palette);
  }

  /** @param {string} palette @returns {Uint8Array} RGBA for each light or, in a ring, each hue */
  colors(palette, ring = false) {
    const pointer = this.c.page_palette_colors(this.palettes.indexOf(palette), +ring);
    return new Uint8Array(this.memory.buffer, pointer, LIGHTS * PIXEL_BYTES).slice();
  }

  /** @param {number} result of a function that fails with 0 */
  check(result) {
    if (result === 0) {
      throw new Refusal(this.text(this.c.page_error()));
    }
    return result;
  }

  /**
   * Lends a copy of the bytes, with a zero after them.
   * @template Result
   * @param {Uint8Array} bytes
   * @param {(pointer: number) => Result} use
   */
  lend(bytes, use) {
    const pointer = this.c.malloc(bytes.length + 1);
    if (pointer === 0) {
      throw new Refusal("out of memory");
    }
    try {
      const copy = new Uint8Array(this.memory.buffer, pointer, bytes.length + 1);
      copy.set(bytes);
      copy[bytes.length] = 0;
      return use(pointer);
    } finally {
      this.c.free(pointer);
    }
  }
}

/** One struct player. */
export class Player {
  #handle;

  /** @param {Engine} engine @param {number} width @param {number} height */
  constructor(engine, width, height) {
    this.engine = engine;
    this.width = width;
    this.height = height;
    this.#handle = engine.check(engine.c.page_open(width, height));
  }

  /** Calls player_NAME. @param {string} name @param {Argument[]} numbers */
  call(name, ...numbers) {
    return this.engine.c[`player_${name}`](this.#handle, ...numbers);
  }

  /** The same, for one that can fail. @param {string} name @param {Argument[]} numbers */
  attempt(name, ...numbers) {
    this.engine.check(this.call(name, ...numbers));
  }

  /** @param {string} name */
  setPalette(name) {
    this.engine.c.page_set_palette(this.#handle, this.engine.palettes.indexOf(name));
  }

  /** @param {number[]} region x, y, width and height */
  setHues(region) {
    this.engine.c.page_set_hues(this.#handle, ...region);
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    this.attempt("resize", width, height);
    this.width = width;
    this.height = height;
  }

  /** @param {import("./sources.js").Source} source @param {number} start */
  play(source, start) {
    const { engine } = this;
    /** @param {string} kind @param {Argument[]} numbers */
    const play = (kind, ...numbers) =>
      engine.check(engine.c[`page_play_${kind}`](this.#handle, start, ...numbers));
    if (source.kind === "scene") {
      const { name, columns = 0, rows = 0, seed = 0 } = source;
      play("scene", engine.scenes.indexOf(name), columns, rows, seed);
    } else if (source.kind === "words") {
      engine.lend(new TextEncoder().encode(source.text), (text) =>
        play("words", text, source.alive),
      );
    } else {
      engine.lend(source.bytes, (bytes) => play("pattern", bytes, source.bytes.length));
    }
  }

  /** @param {string} typed a generation */
  goTo(typed) {
    const { engine } = this;
    engine.lend(new TextEncoder().encode(typed), (text) =>
      engine.check(engine.c.page_go_to(this.#handle, text)),
    );
  }

  /** Exactly; or the one that it is on its way to. */
  get generation() {
    return BigInt(this.engine.c.page_generation(this.#handle));
  }

  /** In the lines that let it be largest on this screen. @param {string} text */
  wrap(text) {
    return this.engine.lend(new TextEncoder().encode(text), (copy) => {
      this.engine.c.words_wrap(copy, this.width, this.height);
      return this.engine.text(copy);
    });
  }

  /** The drawing as RLE, or "" if that is too long. @param {number} sizeMax */
  drawing(sizeMax) {
    const pointer = this.engine.c.page_drawing(this.#handle, sizeMax);
    const rle = pointer === 0 ? "" : this.engine.text(pointer);
    this.engine.c.free(pointer);
    return rle;
  }

  get rule() {
    return this.engine.text(this.engine.c.page_rule(this.#handle));
  }

  get status() {
    const pointer = this.engine.c.page_status(this.#handle);
    const values = new Float64Array(this.engine.memory.buffer, pointer, STATUS.length);
    return /** @type {Status} */ (Object.fromEntries(STATUS.map((name, i) => [name, values[i]])));
  }

  /** The picture, not copied: use it before the next call. */
  get image() {
    const pointer = this.engine.c.page_pixels(this.#handle);
    const size = this.width * this.height * PIXEL_BYTES;
    return new ImageData(
      new Uint8ClampedArray(this.engine.memory.buffer, pointer, size),
      this.width,
    );
  }
}
