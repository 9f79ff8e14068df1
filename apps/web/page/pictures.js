// Makes a picture's file into one that a worker can decode, and that a link can hold. It
// imports nothing, so that it is fetched as one small file.

const BYTES_MAX = 60_000;
const SIDE_MAX = 400; // three pixels for each dot of a photograph
const FILE_MIB_MAX = 64;

/** Only an element can read SVG. @param {File} file */
async function draw(file) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** @param {File} file @param {boolean} isDrawn it is SVG @returns {Promise<Blob>} */
export async function shrink(file, isDrawn) {
  if (file.size > FILE_MIB_MAX << 20) {
    throw new Error(`file too large: the limit for a picture is ${FILE_MIB_MAX} MiB`);
  }
  try {
    if (file.size <= BYTES_MAX && !isDrawn) {
      return new Blob([await file.arrayBuffer()]); // the file itself may change
    }
    const source = await (isDrawn ? draw(file) : createImageBitmap(file));
    const [width, height] = [source.width || SIDE_MAX, source.height || SIDE_MAX];
    const scale = Math.min(isDrawn ? Infinity : 1, SIDE_MAX / Math.max(width, height));
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [width, height].map((side) => Math.ceil(side * scale));
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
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
    throw new Error("this browser cannot read the picture");
  }
}
