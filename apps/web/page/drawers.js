// The drawers, of which one at most is open, and the fading of the controls.

import { element, setMode } from "./dom.js";

const IDLE_MS = 3500;

/** @param {string} name */
function buttonOf(name) {
  return /** @type {HTMLElement} */ (document.querySelector(`[aria-controls="${name}"]`));
}

/** Sends a "change" event when another drawer is open, or none. */
export class Drawers extends EventTarget {
  /** The id of the open one, or "". */
  current = "";
  #timer = 0;
  #playback;

  /** @param {import("./playback.js").Playback} playback */
  constructor(playback) {
    super();
    this.#playback = playback;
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
    this.#wake();
  }

  /** @param {string} name "" closes the open one */
  show(name) {
    const last = this.current;
    this.current = name;
    for (const drawer of document.querySelectorAll("section")) {
      drawer.hidden = drawer.id !== name;
      buttonOf(drawer.id).ariaExpanded = String(drawer.id === name);
    }
    if (name !== last) {
      this.dispatchEvent(new Event("change"));
      this.#focus(name);
    }
    this.#wake();
  }

  /** @param {string} name */
  toggle(name) {
    this.show(name === this.current ? "" : name);
  }

  /** @param {string} name */
  #focus(name) {
    if (name === "" || name === "draw") {
      element("picture").focus();
      return;
    }
    const drawer = element(name);
    const first =
      drawer.querySelector("[aria-pressed=true]") ?? drawer.querySelector("button, input");
    // One that is for reading takes the focus itself, or a phone would bring up its keyboard.
    /** @type {HTMLElement} */ (drawer.tabIndex === 0 ? drawer : first).focus();
  }

  #wake() {
    setMode("idle", false);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      setMode("idle", this.current === "" && !this.#playback.paused);
    }, IDLE_MS);
  }
}
