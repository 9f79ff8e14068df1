// Hands the user a file, or text on the clipboard.

import { capitalise } from "../../engine/sources.js";
import { element, make } from "../dom.js";
import { orSay, say, warn } from "../messages.js";

const DOWNLOAD_MS_MAX = 60_000;

/** More than a field can show without holding up the page. */
const FIELD_LENGTH_MAX = 200_000;

/** @param {Blob} file @param {string} title @param {string} extension */
export function download(file, title, extension) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const link = make("a");
  link.download = `${["glowlife", ...words].join("-").slice(0, 48)}.${extension}`;
  link.href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS_MAX);
  say(`Saved ${link.download}`);
}

/**
 * If the browser will not copy it, the Share drawer shows it.
 * @param {import("../page.js").Page} page
 * @param {string} name
 * @param {Promise<string | Blob>} written
 */
export async function copy({ drawers }, name, written) {
  const text = written.then((part) => new Blob([part], { type: "text/plain" }));
  // Safari lets a page copy only during the click, so the clipboard is given a promise.
  const copying = async () =>
    navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  const copied = copying().then(
    () => true,
    () => false,
  );
  if (!(await orSay(`Cannot copy the ${name}`, () => text))) {
    return;
  }
  if (await copied) {
    say(`${capitalise(name)} copied`);
  } else if ((await text).size > FIELD_LENGTH_MAX) {
    warn(`The browser would not copy the ${name}. Download it instead.`);
  } else {
    const field = element("copied", HTMLTextAreaElement);
    field.value = await (await text).text();
    field.hidden = false;
    await drawers.show("share", "copied");
    field.select();
    warn(`The browser would not copy the ${name}. Copy it from the field.`);
  }
}
