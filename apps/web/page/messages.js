// The line that tells the user what happened.

import { Refusal } from "../engine/refusal.js";
import { element } from "./dom.js";

const NOTE_MS = 3500;
const FAULT_MS = 15000;

let timer = 0;

/** @param {string} text "" takes the message away @param {number} lastsMs it may be Infinity */
export function say(text, lastsMs = NOTE_MS) {
  element("message").textContent = text;
  element("notice").className = text === "" ? "" : lastsMs > NOTE_MS ? "plate fault" : "plate";
  clearTimeout(timer);
  if (text !== "" && lastsMs < Infinity) {
    timer = setTimeout(() => say(""), lastsMs);
  }
}

/** @param {string} text */
export function warn(text) {
  say(text, FAULT_MS);
}

/**
 * Does something that may be refused, and says why if it is.
 * @param {string} lead the start of the message
 * @param {() => unknown} action
 * @returns {Promise<boolean>} whether it was done
 */
export async function orSay(lead, action) {
  try {
    await action();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) {
      throw error;
    }
    warn(`${lead}: ${error.message}`);
    return false;
  }
}
