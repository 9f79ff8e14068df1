// The Words drawer: each keystroke morphs the dots, and then they can live.

import { element } from "./dom.js";
import { WORDS_LENGTH_MAX } from "./sources.js";

const INVITATION = "Hello";

/** @param {import("./playback.js").Playback} playback @param {import("./drawers.js").Drawers} drawers */
export function startWords(playback, drawers) {
  const field = element("text", HTMLInputElement);
  field.maxLength = WORDS_LENGTH_MAX;
  const show = () => {
    const text = playback.player.wrap(field.value.trim().replaceAll(/\s+/g, " "));
    playback.play({ kind: "words", text, alive: false });
  };

  field.addEventListener("input", show);
  drawers.addEventListener("change", () => {
    if (drawers.current === "words") {
      const { source } = playback;
      field.value = source.kind === "words" ? source.text.replaceAll("\n", " ") : field.value;
      field.value ||= INVITATION;
      field.select();
      show();
    }
  });
  element("words-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!playback.still) {
      show();
    }
    playback.enliven();
    playback.setPaused(false);
    drawers.show("");
  });
}
