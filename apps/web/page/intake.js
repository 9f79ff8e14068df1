// The ways that a pattern, a picture or a link comes in: a form, a file, a paste and a drop.

import { patternOf, STILL } from "../engine/sources.js";
import { calm } from "../viewer/screen.js";
import { element, isIn, onClick, onSubmit, setMode, TEXT_FIELDS } from "./dom.js";
import { orSay, say, warn } from "./messages.js";
import { isPicture, shrink } from "./pictures.js";

/** @typedef {import("./page.js").Page} Page */

/** A mail program may have broken it into lines. @param {string} text */
function linkIn(text) {
  return /^\s*(?:https?:[^\s#]*)?#(v(?:=[^]*|\s*))$/.exec(text)?.[1].replace(/\s/g, "");
}

/** @param {File | string} given @returns {Promise<import("../engine/sources.js").Source>} */
async function sourceOf(given) {
  if (typeof given === "string") {
    return patternOf(given, "Pasted pattern");
  }
  const { name } = given;
  return (await isPicture(given))
    ? { kind: "picture", file: await shrink(given), name, life: STILL }
    : { kind: "pattern", file: given, name };
}

/** @param {Page} page @param {File | string} given @param {boolean} paused */
function play({ show, playback, drawers, address }, given, paused = calm.matches) {
  const link = typeof given === "string" ? linkIn(given) : undefined;
  const name = typeof given === "string" ? "Pasted pattern" : given.name;
  return orSay(link ? "Cannot open this link" : name, async () => {
    await (link
      ? address.open(link)
      : playback.play({ ...(await sourceOf(given)), work: Date.now() }, paused));
    say("");
    if (show.shown.warning !== "") {
      warn(`${name}: ${show.shown.warning}`);
    }
    drawers.show("");
  });
}

/** @param {Page} page */
function startForm(page) {
  const chooser = element("file", HTMLInputElement);
  const field = element("pattern", HTMLTextAreaElement);
  onSubmit("pattern-form", async () => {
    const text = field.value;
    if ((await play(page, text, false)) && field.value === text) {
      field.value = "";
    }
  });
  onClick({ open: () => chooser.click() });
  chooser.addEventListener("change", () => {
    for (const file of chooser.files ?? []) {
      play(page, file);
    }
    chooser.value = ""; // so that the same file can be chosen again
  });
}

/** @param {Page} page */
export function startIntake(page) {
  /** A field takes text itself. @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    if (data !== null && (data.files.length > 0 || !isIn(event.target, TEXT_FIELDS))) {
      event.preventDefault();
      play(page, data.files[0] ?? data.getData("text/plain"));
    }
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    setMode("dropping", true);
  });
  addEventListener("dragleave", () => setMode("dropping", false));
  addEventListener("drop", (event) => {
    setMode("dropping", false);
    take(event, event.dataTransfer);
  });
  startForm(page);
}
