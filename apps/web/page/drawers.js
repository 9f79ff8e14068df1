// The drawers, of which one at most is open, and the fading of the controls.

import { UNLOADED } from "../engine/refusal.js";
import { element, setMode } from "./dom.js";
import { warn } from "./messages.js";

const IDLE_MS = 3500;

/** @param {string} name */
function buttonOf(name) {
  return /** @type {HTMLElement} */ (document.querySelector(`[aria-controls="${name}"]`));
}

/** Sends a "change" event when another drawer is open, or none. */
export class Drawers extends EventTarget {
  /** The id of the open one, or "". */
  current = "";
  /** The id of the one that is to open, once the code of the drawers has come. */
  wanted = "";
  #timer = 0;
  #player;
  #load;
  /** @type {Promise<void> | undefined} */
  #loading;
  #isLoaded = false;

  /** @param {import("./playback.js").Playback} playback @param {() => Promise<void>} load */
  constructor({ player }, load) {
    super();
    this.#player = player;
    this.#load = load;
    for (const drawer of document.querySelectorAll(".drawer")) {
      buttonOf(drawer.id).addEventListener("click", () => this.toggle(drawer.id));
    }
    element("picture").addEventListener("pointerdown", () => {
      if (this.current !== "draw") {
        this.show("");
      }
    });
    for (const type of ["pointermove", "pointerup", "keydown", "focusin"]) {
      addEventListener(type, () => this.#wake());
    }
    // The tap that wakes the controls must not press one.
    let wakes = false;
    addEventListener("pointerdown", () => (wakes = document.documentElement.matches(".idle")));
    addEventListener(
      "click",
      (event) => event.detail > 0 && wakes && event.stopPropagation(),
      true,
    );
    this.#wake();
  }

  /** @param {string} name "" closes the open one @param {string} [focused] the id of a control in it */
  async show(name, focused) {
    this.wanted = name;
    if (name !== "" && !this.#isLoaded) {
      buttonOf(name).ariaBusy = "true";
      try {
        await (this.#loading ??= this.#load());
        this.#isLoaded = true;
      } catch {
        this.wanted = "";
        this.#loading = undefined;
        warn(`Cannot open that: ${UNLOADED}`);
      }
      buttonOf(name).ariaBusy = null;
    }
    if (this.wanted === name) {
      this.#open(name, focused);
    }
  }

  /** @param {string} name */
  toggle(name) {
    return this.show(name === this.wanted ? "" : name);
  }

  /** @param {string} name @param {string} [focused] */
  #open(name, focused) {
    const last = this.current;
    this.current = document.documentElement.dataset.drawer = name;
    for (const drawer of document.querySelectorAll("section")) {
      drawer.hidden = drawer.id !== name;
      buttonOf(drawer.id).ariaExpanded = String(drawer.id === name);
    }
    if (name !== last) {
      this.dispatchEvent(new Event("change"));
    }
    if (name !== last || focused) {
      // A drawer takes the focus itself, since a field would bring up a phone's keyboard.
      const target = element(focused ?? (name ? (element(name).dataset.focus ?? name) : "picture"));
      target.focus();
      if (target instanceof HTMLInputElement) {
        target.select();
      }
    }
    this.#wake();
  }

  #wake() {
    setMode("idle", false);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      setMode("idle", this.current === "" && !this.#player.report.status.paused);
    }, IDLE_MS);
  }
}
