// Moves the picture clear of a drawer in which one works on it. It is not drawn anew, so nothing
// that is in flight is disturbed.

import { element } from "../dom.js";

/** A drawer that covers less of the screen than this is no hindrance to a pen or a palette. */
const COVERED_SHARE_MIN = 0.25;

/** @param {import("../page.js").Page} page */
export function startRoom({ drawers }) {
  const names = ["words", "draw", "look"];
  const makeRoom = () => {
    const name = drawers.current;
    const top = names.includes(name)
      ? element("footer").offsetTop + element(name).offsetTop
      : innerHeight;
    const covered = 1 - top / innerHeight;
    const moves = name === "words" || (covered >= COVERED_SHARE_MIN && top > innerHeight / 4);
    const { style } = document.documentElement;
    style.setProperty("--lift", `${moves ? Math.round((innerHeight - top) / 2) : 0}px`);
    style.setProperty("--shrink", String(name === "words" ? 1 - covered : 1));
  };
  const observer = new ResizeObserver(makeRoom);
  for (const id of [...names, "footer"]) {
    observer.observe(element(id));
  }
}
