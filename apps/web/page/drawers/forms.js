// The forms for a pattern, and for a generation to jump to.

import { element, onClick, onSubmit } from "../dom.js";
import { playGiven } from "../intake.js";
import { orSay, say } from "../messages.js";
import { withStorage } from "../shelf.js";

/** For a pattern that has not been played yet. */
const FIELD_KEY = "glowlife.field";

/** @param {import("../page.js").Page} page */
export function startForms(page) {
  const chooser = element("file", HTMLInputElement);
  const field = element("pattern", HTMLTextAreaElement);
  const keepField = () => withStorage((storage) => storage.setItem(FIELD_KEY, field.value));
  field.value = withStorage((storage) => storage.getItem(FIELD_KEY)) ?? "";
  field.addEventListener("input", keepField);
  onSubmit("pattern-form", async () => {
    const text = field.value;
    if ((await playGiven(page, text, false)) && field.value === text) {
      field.value = "";
      keepField();
    }
  });
  onClick({ open: () => chooser.click() });
  chooser.addEventListener("change", () => {
    for (const file of chooser.files ?? []) {
      playGiven(page, file);
    }
    chooser.value = ""; // so that the same file can be chosen again
  });
  onSubmit("jump-form", () =>
    orSay("Cannot go there", async () => {
      await page.player.call("goTo", element("generation", HTMLInputElement).value);
      say("");
      page.drawers.show("");
    }),
  );
}
