// The code of the drawers, which is fetched when the first of them is opened.

import { startForms } from "./forms.js";
import { startGallery } from "./gallery.js";
import { startLook } from "./look.js";
import { startPen } from "./pen.js";
import { startRoom } from "./room.js";
import { startShare } from "./share.js";
import { startWords } from "./words.js";

/** @param {import("../page.js").Page} page */
export function startDrawers(page) {
  for (const start of [
    startForms,
    startGallery,
    startLook,
    startWords,
    startPen,
    startShare,
    startRoom,
  ]) {
    start(page);
  }
}
