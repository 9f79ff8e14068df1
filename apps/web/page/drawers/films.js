// Makes a GIF or a video in a thread of its own, while the show goes on.

import { GREETING, isStill } from "../../engine/sources.js";
import { Remote } from "../../viewer/remote.js";
import { Thread } from "../../viewer/thread.js";
import { element, setText } from "../dom.js";
import { orSay, say, warn } from "../messages.js";
import { download } from "./saving.js";

const PACKER = new URL("./video.js", import.meta.url).href;

/**
 * From its start, and alive. A soup fills the picture, and words are broken into lines to suit it.
 * @param {import("../../engine/sources.js").Setting} setting
 * @param {Remote} film
 */
async function settingToFilm({ source, palette, speed, view, hues }, film) {
  const changes = {
    ...(source.kind === "scene" && { whole: false }),
    ...(isStill(source) && { life: GREETING }),
    ...(source.kind === "words" && source.typed && { text: await film.call("wrap", source.typed) }),
  };
  return { source: { ...source, ...changes }, palette, speed, view, hues };
}

/** @param {import("../page.js").Page} page @param {"GIF" | "video"} kind @param {number[]} size */
export async function saveFilm({ player }, kind, [width, height]) {
  const { view, ...rest } = await player.settle();
  const setting = { ...rest, view: player.report.isAimed ? view : undefined };
  const { shown } = player;
  const bar = element("progress", HTMLProgressElement);
  if (!element("filming").hidden) {
    warn("Wait for the film that is being made, or cancel it.");
    return;
  }
  setText("filming-name", `Making the ${kind}`);
  bar.removeAttribute("value");
  element("filming").hidden = false;
  const starting = Thread.start();
  const make = async () => {
    const thread = await starting;
    const film = new Remote(thread);
    thread.onprogress = (share) => (bar.value = share);
    await film.call("resize", width, height, 1);
    await film.call("open", await settingToFilm(setting, film));
    return film.call("writeFilm", kind === "video" ? PACKER : undefined);
  };
  /** @type {Promise<void>} */
  const cancelled = new Promise((resolve) => (element("cancel").onclick = () => resolve()));
  try {
    await orSay(`Cannot make the ${kind}`, async () => {
      const file = await Promise.race([make(), cancelled]);
      if (file === undefined) {
        say(`The ${kind} was cancelled.`);
      } else {
        download(file, shown.title, kind === "video" ? "mp4" : "gif");
      }
    });
  } finally {
    element("filming").hidden = true;
    starting.then(
      (thread) => thread.stop(),
      () => {},
    );
  }
}
