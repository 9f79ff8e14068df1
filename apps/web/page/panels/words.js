// The Words drawer: each keystroke morphs the dots, and then they can live.

import { STILL, WORDS_LENGTH_MAX } from "../../engine/sources.js";
import { element, onSubmit } from "../dom.js";
import { orSay, say, warn } from "../messages.js";

const INVITATION = "Hello";
const ROWS_MAX = 3;

/** With single spaces, and none at the ends of its lines. @param {string} typed */
function tidy(typed) {
  return typed
    .trim()
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n");
}

/** @param {import("../page.js").Page} page */
export function startWords({ show, playback, drawers }) {
  const field = element("text", HTMLTextAreaElement);
  let work = 0;
  /** What was last played. */
  let lines = "";
  let wasTooLong = false;
  let typing = Promise.resolve(true);

  /** @param {boolean} isWork */
  const play = (isWork) => {
    field.rows = Math.min(field.value.split("\n").length, ROWS_MAX);
    const text = tidy(field.value);
    const isTooLong = text.length > WORDS_LENGTH_MAX;
    if (isTooLong) {
      warn(`Only the first ${WORDS_LENGTH_MAX} of these ${text.length} characters are shown.`);
    } else if (wasTooLong) {
      say("");
    }
    wasTooLong = isTooLong;
    const shown = text.slice(0, WORDS_LENGTH_MAX).replace(/[\ud800-\udbff]$/u, "");
    const own = work;
    const morph = async () => {
      lines = await show.call("wrap", shown);
      const source = { text: lines, life: STILL, work: isWork && lines !== "" ? own : undefined };
      await playback.play({ kind: "words", ...source }, undefined, `words ${own}`);
    };
    typing = typing.then(() => orSay("Cannot show the words", morph));
    return typing;
  };

  field.addEventListener("input", () => play(true));
  field.addEventListener("keydown", (event) => {
    // A phone's keyboard has no Shift for its Enter.
    const breaks = event.shiftKey || event.isComposing || matchMedia("(pointer: coarse)").matches;
    if (event.key === "Enter" && !breaks) {
      event.preventDefault();
      field.form?.requestSubmit();
    }
  });
  drawers.addEventListener("change", () => {
    const { source } = show.shown;
    if (drawers.current === "words") {
      work = Date.now();
      // A work of any other kind stays on show until something is typed.
      const invites = source.work === undefined || source.kind === "words";
      const isOwn = source.kind === "words" && source.text !== lines;
      field.value = isOwn ? source.text : invites ? field.value || INVITATION : "";
      field.select();
      if (source.kind === "words" && source.life === STILL) {
        lines = source.text;
      } else if (invites) {
        play(false);
      }
    }
  });
  onSubmit("words-form", async () => {
    const { source } = show.shown;
    const isKept = source.kind === "words" && source.work !== undefined;
    drawers.show("");
    if (await (isKept ? typing : play(true))) {
      playback.ask("setPaused", false);
    }
  });
}
