// The Share drawer: the link, the tag, the cells, and pictures and films.

import { Refusal } from "../../engine/refusal.js";
import { element, onClick } from "../dom.js";
import { LENGTH_MAX, writeLink } from "../link.js";
import { orSay, warn } from "../messages.js";
import { saveFilm } from "./films.js";
import { copy, download } from "./saving.js";

/** @typedef {import("../page.js").Page} Page */
/** @typedef {import("../../engine/sources.js").Setting} Setting */

const ELEMENT = new URL("./glow-life.js", import.meta.url);

/** Of this moment; but words and pictures that play are sent from their start. @param {Setting} setting */
async function linkTo(setting) {
  const fromStart = "life" in setting.source && !setting.paused;
  const link = await writeLink(fromStart ? { ...setting, generation: 0n } : setting);
  if (link === null || link.length > LENGTH_MAX) {
    throw new Refusal("this is too large for a link. Send its file instead");
  }
  return new URL(`#${link}`, location.href).href;
}

/** For an attribute or for content. @param {unknown} text */
function escape(text) {
  return String(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** @param {Setting} setting @param {string} title */
async function tagFor({ source, palette, speed }, title) {
  const file = source.kind === "pattern" ? source.file : new Blob();
  if (source.kind === "picture" || file === null || file.size > LENGTH_MAX) {
    throw new Refusal(
      source.kind === "picture"
        ? "it does not take a picture. Save a GIF instead"
        : "this is too large for one. Put its file on your site, and name that in src",
    );
  }
  const attributes = Object.entries({
    pattern: source.kind === "scene" ? source.name : undefined,
    words: source.kind === "words" ? source.text : undefined,
    palette,
    speed,
    alt: source.kind === "pattern" ? title : undefined,
  }).map(([name, value]) => (value === undefined ? "" : ` ${name}="${escape(value)}"`));
  const content = file.size > 0 ? `\n${escape((await file.text()).trimEnd())}\n` : "";
  return `<script type="module" src="${escape(ELEMENT)}"></script>
<glow-life${attributes.join("")}>${content}</glow-life>`;
}

/** @param {Page} page */
async function savePicture({ player, playback }) {
  await playback.screen.sharpen();
  element("picture", HTMLCanvasElement).toBlob((file) =>
    file === null
      ? warn("The browser could not make the picture.")
      : download(file, player.shown.title, "png"),
  );
}

/** @param {Page} page */
export function startShare(page) {
  const { player, drawers } = page;
  /** @param {string} id */
  const sizeIn = (id) => element(id, HTMLSelectElement).value.split("×").map(Number);
  const actions = {
    "copy-link": () => copy(page, "link", player.settle().then(linkTo)),
    "copy-tag": () =>
      copy(
        page,
        "tag",
        player.settle().then((now) => tagFor(now, player.shown.title)),
      ),
    "copy-rle": () => copy(page, "RLE", player.call("writeRle")),
    "save-rle": () =>
      orSay("Cannot save the RLE", async () =>
        download(await player.call("writeRle"), player.shown.title, "rle"),
      ),
    "save-png": () => savePicture(page),
    "save-gif": () => saveFilm(page, "GIF", sizeIn("gif-size")),
    "save-video": () => saveFilm(page, "video", sizeIn("video-size")),
  };
  onClick(Object.fromEntries(Object.keys(actions).map((id) => [id, () => drawers.show("")])));
  onClick(actions);
  drawers.addEventListener("change", () => {
    element("copied").hidden ||= drawers.current !== "share";
  });
}
