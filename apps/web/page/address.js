// Keeps the address, the browser's history and the shelf in step with the show.
//
// Each work has an entry of its own in the history, so Back returns to it. The entry names the
// work, and the shelf has that even if no link can hold it.

import { UNLOADED } from "../engine/refusal.js";
import { TOUR } from "../engine/sources.js";
import { calm } from "../viewer/screen.js";
import { KEPT_LENGTH_MAX, LENGTH_MAX, readLink, writeLink } from "./link.js";
import { orSay, warn } from "./messages.js";
import { findWork, keepWork, knowWork } from "./shelf.js";

/** Browsers limit how often an address may change. */
const SETTLE_MS = 350;

/** The commands that draw. */
const EDITS = ["point", "stamp"];

export class Address {
  #playback;
  #player;
  #timer = 0;
  /** Only the latest read or write may change the address. */
  #turn = 0;
  #reading = false;
  /** The link of the show, when it last agreed with the address. @type {string | null | undefined} */
  #agreed;
  /** A work is on show that leaving the page would lose. */
  #atRisk = false;

  /** @param {import("./playback.js").Playback} playback */
  constructor(playback) {
    this.#playback = playback;
    this.#player = playback.player;
  }

  /** From now on, a change to either reaches the other. */
  async follow() {
    const player = this.#player;
    this.#agreed ??= await this.#link();
    addEventListener("popstate", async () => {
      if (location.hash === "" && !findWork(history.state?.work)) {
        await this.#playback.play(TOUR, calm.matches);
      } else {
        await this.read();
      }
    });
    addEventListener("beforeunload", (event) => this.#atRisk && event.preventDefault());
    player.on("call", (event) => {
      this.#atRisk ||= EDITS.includes(/** @type {CustomEvent} */ (event).detail);
    });
    player.on("source", () => {
      this.#atRisk = player.shown.source.work !== undefined;
      if (this.#atRisk) {
        this.#write(true);
      }
      this.#writeSoon();
    });
    let seen = "";
    player.on("report", () => {
      const { paused, generation, view, ...rest } = player.report.setting;
      const now = String([paused && generation, view, Object.values(rest)]);
      if (now !== seen) {
        seen = now;
        this.#writeSoon();
      }
    });
  }

  /**
   * Plays a link. What is not built in becomes a work.
   * @param {string} link
   * @param {number} [known] the work that it is already
   */
  async open(link, known) {
    const lengthMax = known === undefined ? LENGTH_MAX : KEPT_LENGTH_MAX;
    const { source, paused, ...setting } = await readLink(link, this.#player.catalogue, lengthMax);
    const work = source.kind === "scene" ? undefined : (known ?? Date.now());
    if (known !== undefined) {
      knowWork(known, link);
    }
    const opened = { ...setting, source: { ...source, work }, paused: paused || calm.matches };
    await this.#playback.change("", "open", opened);
    return work;
  }

  /** Plays the address. @returns {Promise<boolean>} whether it held a link that could be played */
  async read() {
    const link = location.hash.slice(1) || (findWork(history.state?.work)?.link ?? "");
    const turn = ++this.#turn;
    this.#reading = true;
    const open = async () => {
      try {
        const work = await this.open(link, history.state?.work);
        if (turn === this.#turn) {
          history.replaceState({ work }, "");
        }
      } catch (error) {
        if (turn === this.#turn) {
          // One that may open another time stays in the address.
          const stays = /** @type {Error} */ (error).message === UNLOADED;
          history.replaceState(null, "", stays ? null : location.pathname + location.search);
        }
        throw error;
      }
    };
    const opened = link !== "" && (await orSay("Cannot open this link", open));
    const agreed = opened ? await this.#link() : undefined;
    if (turn === this.#turn) {
      this.#agreed = agreed;
      this.#reading = this.#atRisk = false;
    }
    return opened;
  }

  /** The tour has none. A show that plays opens at its start, unless the view has left that. */
  async #link(hurries = false) {
    const { setting, report } = this.#player;
    const { paused, moved, visiting } = report.status;
    const generation = paused || moved || visiting ? setting.generation : 0n;
    return "touring" in setting.source ? "" : writeLink({ ...setting, generation }, hurries);
  }

  #writeSoon() {
    this.#timer ||= setTimeout(() => this.#write(), SETTLE_MS);
  }

  async #write(hurries = false) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#reading) {
      return;
    }
    const turn = ++this.#turn;
    const { source, title } = this.#player.shown;
    const { work } = source;
    const link = await this.#link(hurries);
    const isShelved = work !== undefined && link !== null && keepWork({ work, title, link });
    const isNew = work !== history.state?.work;
    if (turn !== this.#turn) {
      return;
    }
    const fits = link !== null && link.length <= LENGTH_MAX;
    this.#atRisk = work !== undefined && !fits && !isShelved;
    if (this.#atRisk && isNew) {
      warn("This is too large for a link, or for this browser to keep.");
    }
    if (link !== this.#agreed || isNew) {
      this.#agreed = link;
      const address = location.pathname + location.search + (fits && link !== "" ? `#${link}` : "");
      history[isNew ? "pushState" : "replaceState"]({ work }, "", address);
    }
  }
}
