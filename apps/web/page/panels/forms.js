// The forms for a pattern, and for a generation to jump to.

import { element, onClick, onSubmit } from "../dom.js";
import { playGiven } from "../intake.js";
import { orSay, say } from "../messages.js";

/** @param {import("../page.js").Page} page */
export function startForms(page) {
  const chooser = element("file", HTMLInputElement);
  const field = element("pattern", HTMLTextAreaElement);
  onSubmit("pattern-form", async () => {
    const text = field.value;
    if ((await playGiven(page, text, false)) && field.value === text) {
      field.value = "";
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
      await page.show.call("goTo", element("generation", HTMLInputElement).value);
      say("");
      page.drawers.show("");
    }),
  );
}
