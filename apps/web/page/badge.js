// What the page says of the show: its name, what it is, how far it has come, and its colours.

import { capitalise, isStill } from "../engine/sources.js";
import { element, make, onClick, setMode, setText } from "./dom.js";
import { say } from "./messages.js";
import { withStorage } from "./shelf.js";

/** @typedef {import("../viewer/remote.js").Remote} Remote */

const { format } = new Intl.NumberFormat("en");
const EXACT_MAX = 1e15; // of a whole number in a double
const RESTART_DIED = 1;
const PINNED_KEY = "glowlife.pinned";

/** At this light every palette stands out from its darkness, and still has its hue. */
const ACCENT_LIGHT = 195;

/** A line of comments that is this long was broken by its file's width, and not by its writer. */
const FULL_LINE = 55;

/** @param {Uint8Array} colors @param {number} light */
export function cssColor(colors, light) {
  return `rgb(${colors.subarray(4 * light, 4 * light + 3).join(" ")})`;
}

/** @param {Uint8Array} colors */
function tintControls(colors) {
  const style = document.documentElement.style;
  style.setProperty("--dark", cssColor(colors, 0));
  style.setProperty("--accent", cssColor(colors, ACCENT_LIGHT));
  setMode("light", colors[1] > 127);
  document.querySelector("[name=theme-color]")?.setAttribute("content", cssColor(colors, 0));
}

/** Joins the lines of each paragraph, for the page to break them anew. @param {string} comments */
function unwrap(comments) {
  return comments.replace(
    /^(.*)\n(?=[\p{L}\p{N}("])(?!https?:|www\.|\d+[.)] )/gmu,
    (whole, line) => (line.length >= FULL_LINE ? `${line} ` : whole),
  );
}

/** @param {Remote} player */
function showNames({ shown: { title, comments, source } }) {
  document.title = `${title} · Glowlife`;
  setText("title", title);
  setText("about-name", title);
  setText("comments", unwrap(comments));
  // A new element, so that it fades in anew.
  const caption = "touring" in source ? [make("p", make("b", title), comments)] : [];
  element("caption").replaceChildren(...caption);
}

/** @param {Remote} player */
function showCensus({ report: { status, setting, rule, fate }, shown: { source } }) {
  const { population, progress } = status;
  const count = population < EXACT_MAX ? format(population) : population.toPrecision(4);
  const cells = `${count} ${population === 1 ? "cell" : "cells"}`;
  const generation = format(setting.generation ?? 0);
  const now = progress < 0 ? `Gen ${generation} · ${cells}` : `On the way to gen ${generation}`;
  const still = isStill(source);
  setText("census", source.kind === "picture" ? "A picture" : still ? cells : now);
  element("give-up").hidden = progress < 0;
  setText("reached", progress < 0 ? "" : format(Math.floor(progress)));
  const holds = `${capitalise(source.kind)}, holding still`;
  setText("rule", still || rule === "" ? holds : `Rule ${rule}`);
  // Along a row or a column goes without saying.
  const kind = capitalise(fate.replace(" orthogonal", ""));
  setText("fate", kind);
  setText("about-fate", kind);
}

/**
 * Nothing needs saying of a run that ends in its own time, unless a user's pattern has died.
 * @param {Remote} player
 */
function explainEnd({ report: { status }, shown: { source } }) {
  const { restarted, paused, population, generation } = status;
  if (
    restarted === RESTART_DIED
      ? paused || source.kind === "pattern"
      : paused && generation > 0 && population === 0
  ) {
    return "All its cells have died, so it will start again.";
  }
  return restarted && paused ? "Its run is over, so it starts again." : "";
}

/** @param {import("./page.js").Page} page */
export function startBadge({ player }) {
  let palette = -1;
  player.on("source", () => showNames(player));
  player.on("report", () => {
    showCensus(player);
    if (palette !== player.report.status.palette) {
      palette = player.report.status.palette;
      tintControls(player.catalogue.palettes[palette].colors);
    }
  });
  let explained = "";
  player.on("frame", () => {
    const reason = explainEnd(player);
    if (reason !== "" && reason !== explained) {
      say(reason);
    }
    explained = reason;
  });

  /** @param {boolean} pinned */
  const pin = (pinned) => {
    setMode("pinned", pinned);
    element("pin").ariaPressed = String(pinned);
    return pinned;
  };
  pin(withStorage((storage) => storage.getItem(PINNED_KEY)) === "true");
  onClick({
    pin() {
      const pinned = pin(element("pin").ariaPressed === "false");
      withStorage((storage) => storage.setItem(PINNED_KEY, String(pinned)));
    },
  });
}
