// Takes in a pattern, a picture or a link that is pasted or dropped anywhere on the page.

import { Refusal, UNLOADED } from "../engine/refusal.js";
import { patternOf, STILL } from "../engine/sources.js";
import { calm } from "../viewer/screen.js";
import { isIn, setMode, TEXT_FIELDS } from "./dom.js";
import { orSay, say, warn } from "./messages.js";

/** @typedef {import("./page.js").Page} Page */

/** A mail may have broken it into lines, or put signs round it. @param {string} text */
function linkIn(text) {
  const link = /^[\s<(]*(?:https?:[^\s#]*)?#(v(?:=[^]*|\s*))$/.exec(text)?.[1];
  return link?.replace(/\s/g, "").replace(link.includes("words=") ? />$/ : /[>).,]+$/, "");
}

/** @param {File | string} given @returns {Promise<import("../engine/sources.js").Source>} */
async function sourceOf(given) {
  if (typeof given === "string") {
    return patternOf(given, "Pasted pattern");
  }
  const { name } = given;
  // Not by its name or type: some systems take ".rle" for a kind of picture.
  const head = await given
    .slice(0, 4096)
    .text()
    .catch(() => "");
  const isDrawn = /^\s*(<[?!](?!doctype html)[^]*)?<svg/i.test(head);
  if (!isDrawn && !/^(.PNG\r|\ufffd{3}|GIF8\da|RIFF.*WEBP|.{4}ftyp)/s.test(head)) {
    return { kind: "pattern", file: given, name };
  }
  const { shrink } = await import("./pictures.js").catch(() => {
    throw new Refusal(UNLOADED);
  });
  const file = await shrink(given, isDrawn).catch(({ message }) => {
    throw new Refusal(message);
  });
  return { kind: "picture", file, name, life: STILL };
}

/** @param {Page} page @param {File | string} given @param {boolean} paused */
export function playGiven({ player, playback, drawers, address }, given, paused = calm.matches) {
  const link = typeof given === "string" ? linkIn(given) : undefined;
  const name = typeof given === "string" ? "Pasted pattern" : given.name;
  return orSay(link ? "Cannot open this link" : name, async () => {
    await (link
      ? address.open(link)
      : playback.play({ ...(await sourceOf(given)), work: Date.now() }, paused));
    say("");
    if (player.shown.warning !== "") {
      warn(`${name}: ${player.shown.warning}`);
    }
    drawers.show("");
  });
}

/** @param {Page} page */
export function startIntake(page) {
  /** A field takes text itself. @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    if (data !== null && (data.files.length > 0 || !isIn(event.target, TEXT_FIELDS))) {
      event.preventDefault();
      playGiven(page, data.files[0] ?? data.getData("text/plain"));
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
}
