// The keys, and their list in the help.

import { element, make, TEXT_FIELDS } from "./dom.js";
import { nextPalette, otherLook, shiftSpeed, speedText } from "./look.js";
import { orSay, say } from "./messages.js";
import { shiftScene } from "./scenes.js";
import { capitalise } from "./sources.js";

/** @typedef {import("./playback.js").Playback} Playback */
/** @typedef {[keys: string[], help: string, action: (index: number) => void]} Binding */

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
  const within = (/** @type {string} */ selector) =>
    target instanceof Element && target.closest(selector) !== null;
  return (
    (name !== "Esc" && within(TEXT_FIELDS)) ||
    (["Space", "Enter"].includes(name) && within("button, a")) ||
    (ARROWS.includes(name) && within("input, .drawer:not(.slim)"))
  );
}

/** @param {Playback} playback @param {import("./drawers.js").Drawers} drawers @returns {Binding[]} */
function showBindings(playback, drawers) {
  /** @param {string[]} ids @returns {Binding[2]} */
  const click =
    (...ids) =>
    (index) =>
      element(ids[index]).click();
  return [
    [["Space"], "Pause or play", click("play")],
    [[",", "."], "Step back, step on", (on) => (on ? playback.step() : playback.stepBack())],
    [
      ["J"],
      "Jump to a generation",
      () => {
        drawers.show("about");
        element("generation", HTMLInputElement).select();
        element("generation").focus();
      },
    ],
    [["R"], "Restart", click("restart")],
    [["←", "→"], "Previous, next scene", (next) => shiftScene(playback, next ? 1 : -1)],
    [
      ["↓", "↑"],
      "Slower, faster",
      (faster) => {
        shiftSpeed(playback, faster ? 1 : -1);
        say(speedText(playback));
      },
    ],
    [
      ["P", "K"],
      "Next palette, other look",
      (other) => {
        (other ? otherLook : nextPalette)(playback);
        say(capitalise(playback.palette));
      },
    ],
    [["-", "+", "0"], "Zoom out, in, to fit", click("zoom-out", "zoom-in", "fit")],
    [["F"], "Full screen", click("full-screen")],
    [["S", "L", "W"], "Scenes, look, words", (i) => drawers.toggle(["scenes", "look", "words"][i])],
    [["D", "X"], "Draw, share", (i) => drawers.toggle(["draw", "share"][i])],
    [["I", "H"], "About, help", (i) => drawers.toggle(["about", "help"][i])],
    [
      ["Esc"],
      "Close, stop a jump",
      () => {
        playback.giveUp();
        drawers.show("");
        say("");
      },
    ],
  ];
}

/** They come first while the Draw drawer is open. @param {import("./pen.js").Pen} pen @returns {Binding[]} */
function penBindings(pen) {
  return [
    [ARROWS, "Drawing: move the pen", (way) => pen.moveCursor(WAYS[way][0], WAYS[way][1])],
    [["Enter", "Delete"], "Drawing: set, erase", (erase) => pen.dab(erase === 1)],
  ];
}

/** @param {Playback} playback @param {import("./drawers.js").Drawers} drawers @param {import("./pen.js").Pen} pen */
export function startKeys(playback, drawers, pen) {
  const always = showBindings(playback, drawers);
  const drawing = penBindings(pen);
  /** @type {Binding[]} */
  const shifted = [
    [
      ARROWS,
      "Move the view",
      (way) => {
        const pixels = Math.round(
          PAN_SHARE * Math.min(playback.player.width, playback.player.height),
        );
        playback.pan(-WAYS[way][0] * pixels, -WAYS[way][1] * pixels);
      },
    ],
  ];

  const chords = [
    [["Shift", "arrows"], shifted[0][1]],
    [["Ctrl", "Z", "Y"], "Undo, redo a stroke"],
  ];
  for (const [keys, help] of [...always, ...chords, ...drawing]) {
    const caps = [...keys].map((key) => make("kbd", key));
    element("keys").append(make("dt", ...caps), make("dd", String(help)));
  }

  addEventListener("keydown", (event) => {
    // A browser's autofill sends a keydown with no key.
    const name = event instanceof KeyboardEvent ? nameOf(event) : "";
    if (event.altKey || isTaken(event.target, name)) {
      return;
    }
    if (event.ctrlKey || event.metaKey) {
      if (name === "Z" || name === "Y") {
        event.preventDefault();
        orSay("Cannot do that", () => playback.undo(name === "Z" && !event.shiftKey ? -1 : 1));
      }
      return;
    }
    const bindings = [
      ...(event.shiftKey ? shifted : []),
      ...(pen.active ? drawing : []),
      ...always,
    ];
    const binding = bindings.find(([keys]) => keys.includes(name));
    if (binding !== undefined) {
      event.preventDefault();
      orSay("Cannot do that", () => binding[2](binding[0].indexOf(name)));
    }
  });
}
