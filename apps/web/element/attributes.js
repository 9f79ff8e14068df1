// What an element's attributes and content ask it to show.

import { Refusal } from "../engine/refusal.js";
import { GREETING, patternOf, TOUR, WORDS_LENGTH_MAX } from "../engine/sources.js";

/** @typedef {import("../viewer/remote.js").Remote} Remote */

const SPEED_MIN = 0.125;

/** As the gallery spells its names. @param {string} text */
function nameFor(text) {
  return text.trim().toLowerCase().replaceAll(" ", "-").replace(/['’]/g, "");
}

/** @param {string} address @param {AbortSignal} signal */
async function fetchFile(address, signal) {
  try {
    const response = await fetch(address, { signal });
    if (response.ok) {
      return await response.blob();
    }
    throw new Refusal(`the server answered ${response.status}`);
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal("cannot fetch it. Another site must allow that, by CORS");
  }
}

/** @param {Element} element @param {Remote} player @param {AbortSignal} signal stops a fetch @returns {Promise<import("../engine/sources.js").Source>} */
export async function readSource(element, player, signal) {
  const [src, words] = ["src", "words"].map((name) => element.getAttribute(name)?.trim());
  if (src) {
    return {
      kind: "pattern",
      file: await fetchFile(src, signal),
      name: src.replace(/[?#].*/, "").replace(/.*\//, ""),
    };
  }
  if (words) {
    if (words.length > WORDS_LENGTH_MAX) {
      throw new Refusal(`the limit is ${WORDS_LENGTH_MAX} characters`);
    }
    const lines = words.replace(/[^\S\n]*\n[^\S\n]*/g, "\n");
    return { kind: "words", text: await player.call("wrap", lines), life: GREETING };
  }
  const given = element.getAttribute("pattern") || String(element.textContent);
  const name = nameFor(given);
  if (name === "") {
    return TOUR;
  }
  const scene = player.catalogue.scenes.find(
    (one) => one.name === name || nameFor(/^#N(.*)/.exec(one.text)?.[1] ?? "") === name,
  );
  if (scene !== undefined) {
    return { kind: "scene", name: scene.name };
  }
  // Letters that no picture of cells has.
  if (/^[a-z\d-]*[ac-np-wyz][a-z\d-]*$/.test(name)) {
    throw new Refusal("the gallery has no pattern of that name");
  }
  // A page indents its lines, and a file does not.
  const indent = /^[^\S\n]*(?=\S)/m.exec(given)?.[0] ?? "";
  return patternOf(
    `\n${given}`.replaceAll(`\n${indent}`, "\n").trimEnd().replace(/^\n+/, ""),
    "A pattern",
  );
}

/** @param {Element} element @param {Remote} player @returns {number} 0 leaves it to the director */
export function readSpeed(element, { catalogue }) {
  const text = element.getAttribute("speed")?.trim();
  const most = Math.max(...catalogue.speeds);
  if (text && !(+text >= SPEED_MIN && +text <= most)) {
    throw new Refusal(`its speed is not a number from ${SPEED_MIN} to ${most}`);
  }
  return Number(text ?? 0);
}
