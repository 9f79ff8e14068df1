// Keeps the address, the browser's history and the shelf in step with the show.
//
// Each work has an entry of its own in the history, so Back returns to it. The entry names the
// work, and the shelf has that even if no link can hold it.

import { UNLOADED } from "../engine/refusal.js";
import { TOUR } from "../engine/sources.js";
import { calm } from "../viewer/screen.js";
import { KEPT_LENGTH_MAX, LENGTH_MAX, readLink, writeLink } from "./link.js";
import { orSay, warn } from "./messages.js";
import { findWork, keepWork } from "./shelf.js";

/** Browsers limit how often an address may change. */
const SETTLE_MS = 350;

export class Address {
  #playback;
  #show;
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
    this.#show = playback.show;
  }

  /** From now on, a change to either reaches the other. */
  async follow() {
    const show = this.#show;
    this.#agreed ??= await this.#link();
    addEventListener("popstate", async () => {
      if (location.hash === "" && !findWork(history.state?.work)) {
        await this.#playback.play(TOUR, calm.matches);
      } else {
        await this.read();
      }
    });
    addEventListener("beforeunload", (event) => this.#atRisk && event.preventDefault());
    show.on("source", () => {
      this.#atRisk = show.shown.source.work !== undefined;
      this.#writeIn(this.#atRisk ? 0 : SETTLE_MS);
    });
    let seen = "";
    show.on("report", () => {
      const { paused, generation, view, ...rest } = show.report.setting;
      const now = String([paused && generation, view, Object.values(rest)]);
      if (now !== seen) {
        seen = now;
        this.#writeIn(SETTLE_MS);
      }
    });
  }

  /** Plays a link, as a work if it is from the shelf. @param {string} link @param {number} [work] */
  async open(link, work) {
    const lengthMax = work === undefined ? LENGTH_MAX : KEPT_LENGTH_MAX;
    const { source, paused, ...setting } = await readLink(link, this.#show.catalogue, lengthMax);
    const opened = { ...setting, source: { ...source, work }, paused: paused || calm.matches };
    await this.#playback.change("", "open", opened);
  }

  /** Plays the address. @returns {Promise<boolean>} whether it held a link that could be played */
  async read() {
    const kept = findWork(history.state?.work);
    const link = kept?.link ?? location.hash.slice(1);
    const turn = ++this.#turn;
    this.#reading = true;
    const open = () =>
      this.open(link, history.state?.work).catch((error) => {
        // One that may open another time stays in the address.
        if (turn === this.#turn && error.message !== UNLOADED) {
          history.replaceState(null, "", location.pathname + location.search);
        }
        throw error;
      });
    const opened = link !== "" && (await orSay("Cannot open this link", open));
    const agreed = opened ? await this.#link() : undefined;
    if (turn === this.#turn) {
      this.#agreed = agreed;
      this.#reading = this.#atRisk = false;
    }
    return opened;
  }

  /** The tour has none. While it plays, a show opens at its start. */
  async #link() {
    const { setting } = this.#show;
    const { source, paused, generation } = setting;
    return "touring" in source
      ? ""
      : writeLink({ ...setting, generation: paused ? generation : 0n });
  }

  /** @param {number} ms */
  #writeIn(ms) {
    if (ms === 0) {
      this.#write();
    } else {
      this.#timer ||= setTimeout(() => this.#write(), ms);
    }
  }

  async #write() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#reading) {
      return;
    }
    const turn = ++this.#turn;
    const { source, title } = this.#show.shown;
    const { work } = source;
    const link = await this.#link();
    const isShelved = work !== undefined && link !== null && keepWork({ work, title, link });
    const isNew = work !== history.state?.work;
    if (turn !== this.#turn) {
      return;
    }
    const fits = link !== null && link.length <= LENGTH_MAX;
    this.#atRisk = work !== undefined && !fits && !isShelved;
    if (this.#atRisk && isNew) {
      warn("This is too large for a link, or for this browser to keep. Keep its file.");
    }
    if (link !== this.#agreed || isNew) {
      this.#agreed = link;
      const address = location.pathname + location.search + (fits && link !== "" ? `#${link}` : "");
      history[isNew ? "pushState" : "replaceState"]({ work }, "", address);
    }
  }
}
