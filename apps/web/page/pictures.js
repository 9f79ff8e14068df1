// Makes a picture's file into one that a worker can decode, and that a link can hold.

import { Refusal } from "../engine/refusal.js";
import { contextOf } from "../viewer/screen.js";
import { make } from "./dom.js";

const BYTES_MAX = 60_000;
const SIDE_MAX = 400; // three pixels for each dot of a photograph
const FILE_MIB_MAX = 64;

/** Whatever its name. @param {File} file */
export async function isPicture(file) {
  const head = await file
    .slice(0, 16)
    .text()
    .catch(() => "");
  return (
    file.type.startsWith("image/") || /^(.PNG|\ufffd{3}.*(JFIF|Exif)|GIF8|RIFF.*WEBP)/s.test(head)
  );
}

/** Only an element can read SVG. @param {File} file */
async function draw(file) {
  const image = make("img");
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** @param {File} file @returns {Promise<Blob>} */
export async function shrink(file) {
  const isDrawn = file.type === "image/svg+xml";
  if (file.size > FILE_MIB_MAX << 20) {
    throw new Refusal(`file too large: the limit for a picture is ${FILE_MIB_MAX} MiB`);
  }
  try {
    if (file.size <= BYTES_MAX && !isDrawn) {
      return new Blob([await file.arrayBuffer()]); // the file itself may change
    }
    const source = await (isDrawn ? draw(file) : createImageBitmap(file));
    const [width, height] = [source.width || SIDE_MAX, source.height || SIDE_MAX];
    const scale = Math.min(isDrawn ? Infinity : 1, SIDE_MAX / Math.max(width, height));
    const canvas = make("canvas");
    [canvas.width, canvas.height] = [width, height].map((side) => Math.ceil(side * scale));
    const context = contextOf(canvas);
    context.imageSmoothingQuality = "high";
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    /** @param {string} type @returns {Promise<Blob>} */
    const encode = (type) =>
      new Promise((resolve, reject) =>
        canvas.toBlob((blob) => (blob ? resolve(blob) : reject()), type, 0.85),
      );
    const exact = await encode("image/png");
    return exact.size <= BYTES_MAX ? exact : await encode("image/webp");
  } catch {
    throw new Refusal("this browser cannot read the picture");
  }
}
