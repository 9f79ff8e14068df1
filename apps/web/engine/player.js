// One struct player, and what a link needs to know of it. Its public methods are the commands that
// worker.js passes on. Places are in CSS pixels.
//
// A command that can be undone returns the setting from before it.

import { load, POSED, TOLD } from "./loading.js";
import { Refusal, UNLOADED } from "./refusal.js";
import {
  capitalise,
  drawingOf,
  GREETING,
  isDrawing,
  isStill,
  MORPH,
  NEAR_GENERATION_MAX,
  SPEED_SCALE,
} from "./sources.js";
import { readStatus } from "./status.js";

/** @typedef {import("./sources.js").Source} Source */
/** @typedef {import("./sources.js").Setting} Setting */

/** enum page_text */
const [TITLE, COMMENTS, WARNING, RULE, FATE] = [0, 1, 2, 3, 4];
/** enum pen */
const [PEN_UP, PEN_DRAW, PEN_ERASE] = [0, 1, 2];

const DRAWING_BYTES_MAX = 8 << 20;
const FILM_SECONDS_MAX = 120;
const PIXEL_BYTES = 4;

export class Player {
  #engine;
  #handle;
  /** In the canvas's pixels, of which there are `density` to a CSS pixel. */
  #size = { width: 1, height: 1, density: 1 };
  /** @type {Source} */
  #source = drawingOf("");
  #notes = { title: "", comments: "", warning: "" };
  /** The source that the last report had. @type {Source | undefined} */
  #reported;
  /** A setting's view, until the user moves the camera. @type {number[] | undefined} */
  #view;
  #hasHues = false;
  #tour = 0;
  #keepsPalette = false;
  /** From before the edit that is under way. @type {Setting | undefined} */
  #unedited;
  /** That the edit belongs to; and the last that began on cells that were playing. */
  #work = 0;
  #liveWork = 0;

  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#handle = engine.check(engine.c.page_open(1, 1));
  }

  close() {
    this.#call("player_close");
    this.#engine.c.page_close_tour(this.#tour);
  }

  /** @param {string} name @param {Parameters<import("./engine.js").Engine["call"]>[1][]} rest */
  #call(name, ...rest) {
    return this.#engine.call(name, this.#handle, ...rest);
  }

  /** The same, for one that can fail. @param {string} name @param {Parameters<import("./engine.js").Engine["call"]>[1][]} rest */
  #attempt(name, ...rest) {
    return this.#engine.check(this.#call(name, ...rest));
  }

  // ---- What is on show ----

  get #status() {
    return readStatus(this.#engine, this.#handle);
  }

  /** @param {number} which */
  #text(which) {
    return this.#engine.text(this.#call("page_text", which));
  }

  /** @returns {Setting} */
  get #setting() {
    const status = this.#status;
    const { columns, rows, seed, cell } = status;
    const last = this.#source;
    if (
      last.kind === "scene" &&
      status.soup &&
      (last.seed !== seed || last.columns !== columns || last.rows !== rows)
    ) {
      this.#source = { ...last, columns, rows, seed };
    }
    const source = this.#source;
    const fixed = source.kind === "pattern" && source.fixed;
    const [x, y] = isDrawing(source) ? [status.x, status.y] : [status.firstX, status.firstY];
    const { width, height } = this.#size;
    const hasView = status.moved || status.visiting || isDrawing(source);
    return {
      source,
      palette: this.#engine.catalogue.palettes[status.palette].name,
      speed: status.paced ? undefined : status.speed / SPEED_SCALE,
      view: hasView ? (this.#view ?? [x, y, width / cell, height / cell]) : undefined,
      hues:
        fixed || this.#hasHues
          ? [status.huesX, status.huesY, status.huesWidth, status.huesHeight]
          : undefined,
      generation: source.kind === "picture" ? 0n : BigInt(this.#call("page_generation")),
      paused: status.paused !== 0,
    };
  }

  /** Its reply comes after those of all the commands before it. */
  wait() {}

  /** It goes with every reply. The source and its notes are left out unless they are `fresh`. */
  report() {
    const { source, ...setting } = this.#setting;
    const fresh = source !== this.#reported ? { source, ...this.#notes } : undefined;
    this.#reported = source;
    const [rule, fate] = [this.#text(RULE), this.#text(FATE)];
    const status = this.#status;
    // A drawing has a view from its sheet, which no one chose.
    const isAimed = status.moved !== 0 && !(isDrawing(source) && this.#view);
    return { ...this.#size, status, isAimed, setting, rule, fate, fresh };
  }

  /** @param {Source} source that the player has just taken */
  #arrive(source) {
    const name = "text" in source ? source.text || "Words" : "name" in source ? source.name : "";
    this.#source = source;
    this.#notes = {
      title: this.#text(TITLE) || (source.kind === "scene" ? capitalise(name) : name),
      comments: this.#text(COMMENTS),
      warning: this.#text(WARNING),
    };
    this.#view = this.#unedited = undefined;
    this.#hasHues = false;
  }

  // ---- Frames ----

  /** @param {number} width @param {number} height @param {number} density */
  resize(width, height, density) {
    const factor = density / this.#size.density;
    this.#attempt("player_resize", width, height);
    this.#size = { width, height, density };
    if (this.#view !== undefined) {
      this.#aim(this.#view);
    } else if (this.#status.moved && factor !== 1) {
      this.#call("player_zoom", factor, width / 2, height / 2);
    }
  }

  /**
   * Moves on, and copies the rows that have changed into the buffer, or a larger one.
   * @param {number} elapsedUs
   * @param {ArrayBuffer} buffer
   */
  frame(elapsedUs, buffer) {
    const { c } = this.#engine;
    const updated = this.#call("player_update", elapsedUs);
    const tours = this.#source.kind === "scene" && this.#source.touring;
    const fault = updated || tours ? "" : this.#engine.text(c.page_error());
    if (tours && c.tour_keep_time(this.#tour, this.#handle, elapsedUs, updated)) {
      this.#turnTour(1, MORPH);
    }
    const { top, changedHeight } = this.#status;
    const rowBytes = this.#size.width * PIXEL_BYTES;
    const rows = this.#engine.bytes(
      this.#call("page_pixels") + top * rowBytes,
      changedHeight * rowBytes,
    );
    const pixels = buffer.byteLength < rows.length ? new ArrayBuffer(rows.length) : buffer;
    new Uint8Array(pixels).set(rows);
    return { pixels, fault };
  }

  /** One picture of a source, for a list. @param {Setting} setting @param {number} elapsedUs */
  async pose({ source, palette, generation }, elapsedUs) {
    await this.setPalette(String(palette));
    await this.#play(source, Number(generation ?? 0), POSED);
    return this.frame(elapsedUs, new ArrayBuffer(0));
  }

  // ---- Sources ----

  /** @param {Source} source @param {number} start */
  async #play(source, start, telling = TOLD, palette = this.#status.palette) {
    const engine = this.#engine;
    if (source.kind === "tour" || (source.kind === "scene" && source.touring)) {
      this.#tour ||= engine.check(engine.c.page_open_tour(Math.random() * 2 ** 32));
    }
    if (source.kind === "tour") {
      return this.#turnTour(1, start);
    }
    let setting = this.#setting;
    const before = () => (setting = this.#setting);
    this.#arrive(await load(engine, this.#handle, source, { start, palette, telling, before }));
    return setting;
  }

  /** @param {Source} source @param {number} start @param {boolean} [paused] none: as it is */
  async play(source, start, paused) {
    const before = await this.#play(source, start);
    this.#call("player_set_paused", paused ?? before.paused ?? false);
    return before;
  }

  /** Words that have no line feed get those that let them be largest. @param {string} text */
  async wrap(text) {
    await this.#engine.need("words");
    return (!text.includes("\n") && this.#engine.take(this.#call("page_wrap", text))) || text;
  }

  /**
   * Goes along the tour, or else along the gallery.
   * @param {number} way 1 or -1
   * @param {number} start
   * @param {Source} soup to play for the scene of that name
   */
  turn(way, start, soup) {
    const source = this.#source;
    if (source.kind === "scene" && source.touring) {
      return this.#turnTour(way, start);
    }
    const names = this.#engine.catalogue.scenes.map(({ name }) => name);
    const index = source.kind === "scene" ? names.indexOf(source.name) : way > 0 ? -1 : 0;
    const name = String(names.at((index + way) % names.length));
    return this.#play(name === "soup" ? soup : { kind: "scene", name }, start);
  }

  /** @param {number} way @param {number} start */
  #turnTour(way, start) {
    const before = this.#setting;
    const { scenes, palettes } = this.#engine.catalogue;
    const keeps = this.#keepsPalette || !palettes[this.#status.palette].radiant;
    const index = this.#call("page_turn_tour", this.#tour, start, way, keeps);
    this.#engine.check(index + 1);
    const { turns, distance } = this.#status;
    this.#arrive({ kind: "scene", name: scenes[index].name, turns, distance, touring: true });
    return before;
  }

  /** @param {Setting} setting */
  async open({ source, palette, speed, view, hues, generation = 0n, paused }) {
    const isFar = generation > NEAR_GENERATION_MAX;
    const index = palette === undefined ? undefined : await this.#needPalette(palette);
    if (isFar) {
      await this.#engine.need("controls");
    }
    const before = await this.#play(source, isFar ? 0 : Number(generation), TOLD, index);
    if (index !== undefined) {
      this.#call("page_set_palette", index);
      this.#keepsPalette ||= source.kind === "tour";
    }
    this.setSpeed(speed ?? 0);
    if (hues !== undefined) {
      this.#call("page_set_hues", ...hues);
      this.#hasHues = true;
    }
    if (view !== undefined) {
      this.#aim(view);
    }
    if (isFar) {
      this.#attempt("page_go_to", String(generation));
    }
    this.#call("player_set_paused", paused ?? false);
    return before;
  }

  /** @param {string} name */
  async #needPalette(name) {
    const { palettes } = this.#engine.catalogue;
    const index = palettes.findIndex((palette) => palette.name === name);
    if (index < 0) {
      throw new Refusal(`its palette is not one of ${palettes.map((one) => one.name).join(", ")}`);
    }
    if (!palettes[index].radiant) {
      await this.#engine.need("classic");
    }
    return index;
  }

  /** @param {string} name */
  async setPalette(name) {
    const index = await this.#needPalette(name);
    const before = this.#setting;
    this.#call("page_set_palette", index);
    this.#keepsPalette = true;
    return before;
  }

  /** The look's next palette, or the first of the other look. @param {boolean} otherLook */
  shiftPalette(otherLook) {
    const { palettes } = this.#engine.catalogue;
    const index = this.#status.palette;
    const later = otherLook ? [] : palettes.slice(index + 1);
    const look = palettes[index].radiant !== otherLook;
    return this.setPalette(
      String([...later, ...palettes].find(({ radiant }) => radiant === look)?.name),
    );
  }

  // ---- Time ----

  /** @param {number} speed 0 leaves it to the director */
  setSpeed(speed) {
    const before = this.#setting;
    this.#call("player_set_speed", BigInt(Math.round(speed * SPEED_SCALE)));
    return before;
  }

  /** @param {number} notches */
  shiftSpeed(notches) {
    const before = this.#setting;
    this.#call("player_shift_speed", notches);
    return before;
  }

  /** Gives what holds still its life. */
  async #enliven() {
    if (isStill(this.#source) && "life" in this.#source) {
      await this.#play({ ...this.#source, life: GREETING }, 0);
    }
  }

  /** @param {boolean} [paused] none: the other of the two */
  async setPaused(paused = !this.#status.paused && !isStill(this.#source)) {
    if (!paused) {
      await this.#enliven();
    }
    this.#call("player_set_paused", paused);
    if (!paused) {
      this.#call("player_end_hold");
    }
  }

  /** Every other control comes in one add-on, and is for cells that live. */
  async #takeControls(enlivens = true) {
    await this.#engine.need("controls");
    if (enlivens) {
      await this.#enliven();
    }
  }

  async step() {
    await this.#takeControls();
    this.#call("player_step");
  }

  async stepBack() {
    await this.#takeControls(false);
    this.#attempt("player_step_back");
  }

  /** @param {string} typed a generation */
  async goTo(typed) {
    await this.#takeControls();
    this.#attempt("page_go_to", typed);
  }

  giveUp() {
    if (this.#status.progress >= 0) {
      this.#call("player_give_up");
    }
  }

  restart() {
    const before = this.#setting;
    this.#attempt("player_restart");
    return before;
  }

  // ---- The view ----

  /** @param {number[]} view */
  #aim(view) {
    const { width, height } = this.#size;
    const [x, y, across, down] = view;
    const span = down ? Math.min(width, height) * Math.max(across / width, down / height) : across;
    this.#call("player_aim", x, y, span);
    this.#view = down ? view : undefined;
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.#view = undefined;
    this.#call("player_pan", right * this.#size.density, down * this.#size.density);
  }

  /** @param {number} factor @param {number} [x] none: about the centre @param {number} [y] */
  zoom(factor, x, y) {
    const { width, height, density } = this.#size;
    this.#view = undefined;
    const about =
      x === undefined || y === undefined ? [width / 2, height / 2] : [x * density, y * density];
    this.#call("player_zoom", factor, ...about);
  }

  async fit() {
    await this.#takeControls(false);
    this.#view = undefined;
    this.#call("player_fit");
  }

  // ---- Edits ----

  /** @param {number} x @param {number} y */
  #pixel(x, y) {
    return [x, y].map((place) => Math.floor(place * this.#size.density));
  }

  /** What was drawn is not replaced by what has come of it: that is another work. */
  async #beginEdit() {
    await this.#takeControls();
    if (this.#unedited === undefined) {
      const { source } = (this.#unedited = this.#setting);
      const { generation, midway, paused } = this.#status;
      // Strokes on cells that go on playing are all one work.
      const goesOn = (generation === 0 && !midway) || (!paused && source.work === this.#liveWork);
      this.#work = (isDrawing(source) && goesOn && source.work) || Date.now();
      this.#liveWork = paused || this.#work === source.work ? this.#liveWork : this.#work;
    }
  }

  /** The cells become the source. */
  #endEdit() {
    const before = this.#unedited;
    if (before !== undefined && this.#source.kind !== "picture") {
      const rle = this.#engine.take(this.#call("page_drawing", DRAWING_BYTES_MAX));
      this.#source = { ...drawingOf(rle), work: this.#work };
      this.#notes = { title: "Drawing", comments: "", warning: "" };
      this.#view = undefined;
    }
    this.#unedited = undefined;
    return before;
  }

  /** @param {number} count see player_set_mirrors() */
  async setMirrors(count) {
    await this.#takeControls(false);
    this.#call("player_set_mirrors", count);
  }

  /** Goes on with a stroke, or starts one. @param {number} x @param {number} y @param {boolean} erases */
  async point(x, y, erases) {
    await this.#beginEdit();
    this.#attempt("player_point", erases ? PEN_ERASE : PEN_DRAW, ...this.#pixel(x, y));
  }

  /** Ends the stroke, if there is one, and may take it back. */
  lift(keeps = true) {
    if (this.#unedited !== undefined) {
      const lifted = this.#call("player_point", PEN_UP, 0, 0);
      this.#unedited = lifted && keeps ? this.#unedited : undefined;
      this.#engine.check(lifted && (keeps || this.#call("player_undo", -1)) ? 1 : 0);
    }
    return this.#endEdit();
  }

  /** @param {string} name @param {Parameters<import("./engine.js").Engine["call"]>[1][]} rest */
  async #edit(name, ...rest) {
    await this.#beginEdit();
    if (!this.#call(name, ...rest)) {
      this.#unedited = undefined;
      this.#engine.check(0);
    }
    return this.#endEdit();
  }

  /** @param {string} rle @param {number} turns @param {number} x @param {number} y */
  stamp(rle, turns, x, y) {
    return this.#edit("page_stamp", rle, turns, ...this.#pixel(x, y));
  }

  /** @param {string} rle @param {number} turns */
  async stampRows(rle, turns) {
    await this.#takeControls(false);
    return this.#engine.take(this.#engine.call("page_stamp_rows", rle, turns))?.split("\n") ?? [];
  }

  /** @param {string} rule */
  setRule(rule) {
    return this.#edit("page_set_rule", rule);
  }

  // ---- Files ----

  /** @param {string} name @param {string[]} texts */
  #write(name, ...texts) {
    const engine = this.#engine;
    const written = this.#call(name, ...texts);
    const file = new Blob(engine.parts.splice(0));
    engine.check(written);
    return file;
  }

  /** The cells on show. Words that hold still get the rule that they would live by. */
  async writeRle() {
    await this.#engine.needAll();
    const title = this.#notes.title.replaceAll("\n", " ");
    return this.#write("page_write_rle", title, this.#notes.comments);
  }

  /**
   * A GIF of what has just been opened or, given the address of video.js, a video. An engine can
   * make only one.
   * @param {string} [packer]
   */
  async writeFilm(packer) {
    const engine = this.#engine;
    await engine.needAll();
    const frames = this.#attempt("page_plan_film", packer !== undefined, isDrawing(this.#source));
    const fps = engine.c.page_film_fps();
    if (frames > FILM_SECONDS_MAX * fps) {
      const seconds = Math.round(frames / fps);
      throw new Refusal(
        `at this speed it would last ${seconds} seconds, and the limit is ${FILM_SECONDS_MAX}`,
      );
    }
    if (packer === undefined) {
      return this.#write("page_write_gif");
    }
    const { width, height } = this.#size;
    /** @type {typeof import("./video.js")} */
    const { packVideo } = await import(packer).catch(() => {
      throw new Refusal(UNLOADED);
    });
    return packVideo({ width, height, frames, fps }, (frame) =>
      engine.bytes(engine.check(engine.c.page_draw_film(frame)), width * height * PIXEL_BYTES),
    ).catch((error) => {
      throw new Refusal(error.message);
    });
  }
}
