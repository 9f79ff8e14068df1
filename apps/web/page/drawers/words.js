// The Words drawer: each keystroke morphs the dots, and then they can live.

import { STILL, WORDS_LENGTH_MAX } from "../../engine/sources.js";
import { element, onSubmit } from "../dom.js";
import { writeLink } from "../link.js";
import { orSay, say, warn } from "../messages.js";
import { keepWork } from "../shelf.js";

const INVITATION = "Hello";
const ROWS_MAX = 3;
const KEPT_LENGTH_MIN = 4;

/** With single spaces, and none at the ends of its lines. @param {string} typed */
function tidy(typed) {
  return typed
    .trim()
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n");
}

/** @param {import("../page.js").Page} page */
export function startWords({ player, playback, drawers }) {
  const field = element("text", HTMLTextAreaElement);
  let work = 0;
  /** What was last played. */
  let lines = "";
  /** The most that the field has held, since that was last kept; and what it held last. */
  let [longest, last] = ["", ""];
  /** Undo stops where each run of deletions began. */
  let [deletions, deletes] = [0, false];
  let wasTooLong = false;
  let typing = Promise.resolve(true);

  /** A work of any other kind stays on show until something is typed. */
  const invites = () => {
    const { source } = player.shown;
    return source.work === undefined || source.kind === "words";
  };

  /** Words that are deleted or typed over become a work of their own. @param {string} text */
  const keepDeleted = async (text) => {
    const lost = longest;
    const isLost =
      lost.length >= KEPT_LENGTH_MIN && !text.startsWith(lost.slice(0, lost.length / 2));
    deletions += !deletes && !text.startsWith(last) ? 1 : 0;
    deletes = !text.startsWith(last);
    longest = isLost ? "" : !deletes && text.length > lost.length ? text : lost;
    last = text;
    if (isLost) {
      const link = await writeLink({ source: { kind: "words", text: lost, life: STILL } });
      keepWork({ work: Date.now(), title: lost, link: String(link) });
    }
  };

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
    if (isWork) {
      keepDeleted(shown);
    }
    const [own, series] = [work, `words ${work} ${deletions}`];
    const morph = async () => {
      lines = await player.call("wrap", shown);
      // Only now have all earlier commands been answered, and one may have brought a work.
      if (!isWork && !invites()) {
        return;
      }
      const source = {
        text: lines,
        typed: shown,
        life: STILL,
        work: isWork && lines !== "" ? own : undefined,
      };
      await playback.play({ kind: "words", ...source }, undefined, series);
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
    const { source } = player.shown;
    if (drawers.current === "words") {
      work = Date.now();
      longest = last = "";
      const isOwn = source.kind === "words" && source.text !== lines;
      field.value = isOwn ? source.text : invites() ? field.value || INVITATION : "";
      field.select();
      if (source.kind === "words" && source.life === STILL) {
        lines = source.text;
      } else if (invites()) {
        play(false);
      }
    }
  });
  onSubmit("words-form", async () => {
    const { source } = player.shown;
    const isKept = source.kind === "words" && source.work !== undefined;
    drawers.show("");
    if (await (isKept ? typing : play(true))) {
      playback.ask("setPaused", false);
    }
  });
}
