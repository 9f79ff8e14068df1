// The <glow-life> element. glow-life.d.ts says what it takes.

import { Refusal } from "../engine/refusal.js";
import { calm, Screen } from "../viewer/screen.js";
import { Remote } from "../viewer/remote.js";
import { Thread } from "../viewer/thread.js";
import { readSource, readSpeed } from "./attributes.js";
// @ts-expect-error: the build makes it text
import STYLE from "./element.css";

const TEXTS = ["pattern", "src", "words", "palette", "speed", "alt"];
const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  Play: "M8.5 6v12l9.5-6z",
  Pause: "M8.5 6v12M15.5 6v12",
  Restart: "M5.5 9A7 7 0 1 1 5 13M5 4.5V9.3h4.8",
};
const NAMED_LENGTH_MAX = 40;

/** All the elements of a page share it. @type {Promise<Thread> | undefined} */
let thread;

/** @param {keyof ICONS} name @param {() => void} action */
function buttonOf(name, action) {
  const button = document.createElement("button");
  const icon = button.appendChild(document.createElementNS(SVG, "svg"));
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  button.ariaLabel = button.title = name;
  button.onclick = action;
  return button;
}

export class GlowLife extends HTMLElement {
  static observedAttributes = [...TEXTS, "controls"];
  #canvas = document.createElement("canvas");
  #message = document.createElement("p");
  #buttons = document.createElement("div");
  #toggle = buttonOf("Pause", () => this.#setPaused(!this.#paused));
  #paused = calm.matches;
  /** While it is in a document. @type {{player: Remote, screen: Screen} | undefined} */
  #playing;
  /** Each change waits for the one before. */
  #updated = Promise.resolve();
  /** The attributes and the content, as they were last played. */
  #played = { source: "", style: "" };
  /** Of a file, for the source that is being opened. */
  #fetching = new AbortController();
  #mindMotion = () => this.#setPaused(calm.matches);

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    root.append(this.#canvas, this.#buttons, this.#message);
    this.#canvas.role = "img";
    this.#message.role = "status";
    this.#message.hidden = this.#buttons.hidden = true;
    this.#buttons.append(
      this.#toggle,
      buttonOf("Restart", () => this.#ask((player) => player.call("restart"))),
    );
    new MutationObserver(() => this.#update()).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    // A source suits the size that it is opened at, so it waits for one.
    new ResizeObserver(() => this.#update()).observe(this);
  }

  get controls() {
    return this.hasAttribute("controls");
  }

  set controls(shown) {
    this.toggleAttribute("controls", shown);
  }

  get paused() {
    return this.#paused;
  }

  get error() {
    return String(this.#message.textContent);
  }

  play() {
    this.#setPaused(false);
  }

  pause() {
    this.#setPaused(true);
  }

  connectedCallback() {
    // One that was set before the element was defined hides the real property.
    for (const name of GlowLife.observedAttributes.filter((one) => Object.hasOwn(this, one))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    calm.addEventListener("change", this.#mindMotion);
    this.#update();
  }

  disconnectedCallback() {
    calm.removeEventListener("change", this.#mindMotion);
    this.#update();
  }

  attributeChangedCallback() {
    this.#update();
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    this.#paused = paused;
    this.#label();
    this.#ask((player) => player.call("setPaused", paused));
  }

  /** @param {(player: Remote) => Promise<unknown>} command */
  #ask(command) {
    this.#updated = this.#updated.then(async () => {
      await (this.#playing &&
        command(this.#playing.player).catch(({ message }) => this.#tell(message)));
    });
  }

  #label() {
    const { shown, report } = this.#playing?.player ?? {};
    const about = [shown?.title, report?.fate].filter(Boolean).join(": ");
    const text =
      this.getAttribute("alt") || `${about && `${about}. `}Conway’s Life as flowing light`;
    if (this.#canvas.ariaLabel !== text) {
      this.#canvas.ariaLabel = text;
    }
    const name = this.#paused ? "Play" : "Pause";
    if (this.#toggle.title !== name) {
      this.#toggle.ariaLabel = this.#toggle.title = name;
      this.#toggle.querySelector("path")?.setAttribute("d", ICONS[name]);
    }
  }

  /** @param {string} fault "" if there is none */
  #tell(fault) {
    this.#message.textContent = fault;
    this.#message.hidden = fault === "";
    this.#canvas.hidden = fault !== "";
    this.#buttons.hidden = fault !== "" || !this.controls;
  }

  get #source() {
    return JSON.stringify([
      TEXTS.slice(0, 3).map((name) => this.getAttribute(name)),
      this.textContent,
    ]);
  }

  #update() {
    if (!this.isConnected || this.#source !== this.#played.source) {
      this.#fetching.abort();
    }
    this.#updated = this.#updated.then(async () => {
      if (!this.isConnected) {
        this.#playing?.screen.close();
        this.#playing = undefined;
        this.#played = { source: "", style: "" };
        return;
      }
      const { signal } = (this.#fetching = new AbortController());
      try {
        await this.#refresh(signal);
      } catch (error) {
        if (signal.aborted) {
          this.#played.source = ""; // the change that is waiting opens what is wanted now
          return;
        }
        const name = ["src", "words", "pattern"].map((one) => this.getAttribute(one)).find(Boolean);
        const cause = error instanceof Refusal ? error.message : String(error);
        this.#tell(
          `Glowlife cannot show ${name ? `“${name.slice(0, NAMED_LENGTH_MAX)}”` : "this"}: ${cause}`,
        );
        this.dispatchEvent(new Event("error"));
      }
    });
  }

  async #start() {
    thread ??= Thread.start().catch((error) => {
      thread = undefined; // the next change tries again
      throw error;
    });
    const player = new Remote(await thread);
    player.on("report", () => this.#label());
    return { player, screen: new Screen(this.#canvas, player, (cause) => this.#tell(cause)) };
  }

  /** A change of style leaves the show at the moment that it has come to. @param {AbortSignal} signal */
  async #refresh(signal) {
    const source = this.#source;
    const style = JSON.stringify(TEXTS.slice(3, 5).map((name) => this.getAttribute(name)));
    const last = this.#played;
    if (
      (source === last.source && style === last.style) ||
      this.clientWidth * this.clientHeight === 0
    ) {
      this.#tell(this.error);
      this.#label();
      return;
    }
    const goesOn = source === last.source && this.error === "";
    this.#played = { source, style };
    this.#tell("");
    const { player, screen } = (this.#playing ??= await this.#start());
    screen.resize();
    const given = this.getAttribute("palette")?.trim().toLowerCase();
    const palette = given || player.catalogue.palettes.find(({ radiant }) => radiant)?.name;
    const speed = readSpeed(this, player);
    if (goesOn) {
      await player.call("setPalette", String(palette));
      await player.call("setSpeed", speed);
      return;
    }
    const played = await readSource(this, player, signal);
    const setting = { source: played, speed, paused: this.#paused };
    await player.call("open", played.kind === "tour" && !given ? setting : { ...setting, palette });
    this.dispatchEvent(new Event("load"));
  }
}

for (const name of TEXTS) {
  Object.defineProperty(GlowLife.prototype, name, {
    get() {
      return this.getAttribute(name) ?? "";
    },
    set(value) {
      this[value === null || value === undefined ? "removeAttribute" : "setAttribute"](name, value);
    },
  });
}

// A page may have the script more than once, with each tag that was copied into it.
if (!customElements.get("glow-life")) {
  customElements.define("glow-life", GlowLife);
}
