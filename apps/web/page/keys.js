// The keys. The help lists them from here.

import { capitalise } from "../engine/sources.js";
import { element, isIn, make, TEXT_FIELDS } from "./dom.js";
import { orSay, say } from "./messages.js";
import { speedText } from "./speed.js";

/** @typedef {import("./page.js").Page} Page */
/** @typedef {[keys: string[], help: string, action: (index: number) => unknown]} Binding */

const ARROWS = ["←", "→", "↑", "↓"];
const WAYS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const PAN_SHARE = 1 / 8; // of the screen's shorter side

/** @type {Record<string, string>} */
const NAMES = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  Backspace: "Delete",
  "=": "+",
  "?": "H",
};

/** A key as the help spells it. On a layout with no Latin letters, it goes by place. @param {KeyboardEvent} event */
function nameOf({ key, code }) {
  const foreign = /^\p{L}$/u.test(key) && !/[a-z]/i.test(key) && code.startsWith("Key");
  return NAMES[key] ?? (foreign ? code.slice("Key".length) : capitalise(key));
}

/** Whether the focused control needs the key for itself. @param {EventTarget | null} target @param {string} name */
function isTaken(target, name) {
  return (
    (name !== "Esc" && isIn(target, TEXT_FIELDS)) ||
    (["Space", "Enter"].includes(name) && isIn(target, "button, a")) ||
    (ARROWS.includes(name) && isIn(target, "input, .drawer:not(.slim)"))
  );
}

/** @param {string[]} ids @returns {Binding[2]} */
function click(...ids) {
  return (index) => element(ids[index]).click();
}

/** @param {Page} page @returns {Binding[]} */
function showBindings({ player, playback, drawers }) {
  /** @param {string[]} names @returns {Binding[2]} */
  const toggle =
    (...names) =>
    (index) =>
      drawers.toggle(names[index]);
  return [
    [["Space"], "Pause or play", click("play")],
    [[",", "."], "Step back, step on", click("step-back", "step")],
    [["J"], "Jump to a generation", () => drawers.show("about", "generation")],
    [["R"], "Restart", click("restart")],
    [["←", "→"], "Previous, next scene", (next) => playback.turn(next ? 1 : -1)],
    [
      ["↓", "↑"],
      "Slower, faster",
      async (faster) => {
        await playback.change("speed", "shiftSpeed", faster ? 1 : -1);
        say(speedText(player));
      },
    ],
    [
      ["P", "K"],
      "Next palette, other look",
      async (other) => {
        await playback.change("", "shiftPalette", other === 1);
        say(capitalise(String(player.setting.palette)));
      },
    ],
    [["-", "+", "0"], "Zoom out, in, to fit", click("zoom-out", "zoom-in", "fit")],
    [["F"], "Full screen", click("full-screen")],
    [["S", "L", "W"], "Scenes, look, words", toggle("scenes", "look", "words")],
    [["D", "X"], "Draw, share", toggle("draw", "share")],
    [["I", "H"], "About, help", toggle("about", "help")],
    [
      ["Esc"],
      "Close, stop a jump",
      () => {
        playback.ask("giveUp");
        drawers.show("");
        say("");
      },
    ],
  ];
}

/** They come first while the Draw drawer is open. @param {Page} page @returns {Binding[]} */
function toolBindings(page) {
  return [
    [ARROWS, "Drawing: move the pen", (way) => page.tool?.moveCursor(WAYS[way][0], WAYS[way][1])],
    [["Enter", "Delete"], "Drawing: set, erase", (erases) => page.tool?.dab(erases === 1)],
    [["M", "T"], "Drawing: mirror, turn a stamp", click("mirror", "turn")],
  ];
}

/** @param {Page} page */
export function startKeys(page) {
  const always = showBindings(page);
  const drawing = toolBindings(page);
  /** @type {Binding} */
  const shifted = [
    ARROWS,
    "Move the view",
    (way) => {
      const pixels = Math.round(PAN_SHARE * Math.min(innerWidth, innerHeight));
      page.playback.ask("pan", -WAYS[way][0] * pixels, -WAYS[way][1] * pixels);
    },
  ];

  const chords = [
    [["Shift", "arrows"], shifted[1]],
    [["Ctrl", "Z", "Y"], "Undo, redo"],
  ];
  for (const [keys, help] of [...always, ...chords, ...drawing]) {
    const caps = [...keys].map((key) => make("kbd", key));
    element("keys").append(make("dt", ...caps), make("dd", String(help)));
  }

  /** What a pointer has pressed keeps the focus, but is not to take the next key. @type {unknown} */
  let pressed;
  addEventListener("pointerdown", ({ target }) => {
    pressed = /** @type {Element} */ (target).closest("button, select");
  });
  addEventListener(
    "change",
    ({ target }) => target === pressed && page.tool && element("picture").focus(),
  );
  addEventListener("keydown", (event) => {
    // A browser's autofill sends a keydown with no key.
    const name = event instanceof KeyboardEvent ? nameOf(event) : "";
    pressed = name === "Tab" ? undefined : pressed;
    if (
      event.target === pressed &&
      ["Space", "Enter"].includes(name) &&
      isIn(event.target, "button")
    ) {
      element("picture").focus();
    }
    const { drawers } = page;
    // What is typed for a drawer that is still on its way is no command.
    if (
      event.altKey ||
      isTaken(document.activeElement, name) ||
      (drawers.wanted !== drawers.current && name !== "Esc")
    ) {
      return;
    }
    if (event.ctrlKey || event.metaKey) {
      if (name === "Z" || name === "Y") {
        event.preventDefault();
        page.playback.undo(name === "Z" && !event.shiftKey ? 0 : 1);
      }
      return;
    }
    if (name !== "Esc" && isIn(event.target, "select")) {
      return;
    }
    const bindings = [
      ...(event.shiftKey ? [shifted] : []),
      ...(page.tool ? drawing : []),
      ...always,
    ];
    const binding = bindings.find(([keys]) => keys.includes(name));
    if (binding !== undefined) {
      event.preventDefault();
      orSay("Cannot do that", () => binding[2](binding[0].indexOf(name)));
    }
  });
}
