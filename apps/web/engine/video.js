// Packs frames as an MP4, with the browser's own encoder. It is built by itself, and fetched only
// for a video.

import { ArrayBufferTarget, Muxer } from "mp4-muxer";

/**
 * In the order in which players know them. Each level allows 1080p at 60 frames a second. H.264 is
 * in its baseline profile, in which frames are packed in the order that they are shown in.
 */
const CODECS = /** @type {const} */ ([
  ["avc", "avc1.42e02a"],
  ["vp9", "vp09.00.41.08"],
  ["av1", "av01.0.09M.08"],
]);

const BITS_A_PIXEL = 0.15;
const BITRATE_MIN = 2e6; // or a faint halo comes in blocks
const KEY_SECONDS = 2;
const QUEUE_MAX = 4;
const TRIAL_FRAMES = 3;

/** @typedef {{width: number, height: number, frames: number, fps: number}} Film */

/**
 * @param {string} codec
 * @param {Film} film
 * @param {(frame: number) => Uint8Array} draw gives RGBA
 */
async function encode(codec, { width, height, frames, fps }, draw) {
  /** @param {number} i */
  const frameAt = (i) =>
    new VideoFrame(draw(i), {
      format: "RGBX",
      codedWidth: width,
      codedHeight: height,
      timestamp: Math.round((i * 1e6) / fps),
      duration: Math.round(1e6 / fps),
    });
  const first = frameAt(0); // WebKitGTK 2.50 crashes if it is asked for an encoder before this
  /** @type {Parameters<EncodedVideoChunkOutputCallback>[]} */
  const chunks = [];
  let wake = () => {};
  const encoder = new VideoEncoder({
    output: (...chunk) => chunks.push(chunk),
    error: () => wake(), // it has closed, and the next call throws
  });
  encoder.ondequeue = () => wake();
  const bitrate = Math.round(Math.max(width * height * fps * BITS_A_PIXEL, BITRATE_MIN));
  encoder.configure({ codec, width, height, framerate: fps, bitrate });
  for (let i = 0; i < frames; i++) {
    const frame = i === 0 ? first : frameAt(i);
    encoder.encode(frame, { keyFrame: i % (KEY_SECONDS * fps) === 0 });
    frame.close();
    while (encoder.encodeQueueSize > QUEUE_MAX && encoder.state !== "closed") {
      await new Promise((resolve) => (wake = () => resolve(0)));
    }
  }
  await encoder.flush();
  encoder.close();
  if (chunks.length !== frames) {
    throw new Error("the browser's encoder has lost frames");
  }
  return chunks;
}

/** By trial, since an encoder that a browser says it has may not work. @param {Film} film */
async function chooseCodec(film) {
  const darkness = new Uint8Array(4 * film.width * film.height);
  for (const [name, codec] of CODECS) {
    if (await encode(codec, { ...film, frames: TRIAL_FRAMES }, () => darkness).catch(() => false)) {
      return { name, codec };
    }
  }
  throw new Error("this browser has no encoder for it. A GIF needs none");
}

/**
 * Firefox describes H.264 with the first byte of its two parameter sets twice (its bug 2031056), and
 * some players refuse that.
 * @param {AllowSharedBufferSource} description an avcC record
 */
function mend(description) {
  const bytes = [...new Uint8Array(/** @type {ArrayBuffer} */ (description))];
  if (bytes[8] !== bytes[9] || (bytes[5] & 31) !== 1) {
    return description;
  }
  const second = 8 + bytes[7] + 1;
  for (const length of [second + 1, 7]) {
    bytes[length]--;
    bytes.splice(length + 1, 1);
  }
  bytes.splice(4, 2, bytes[4] | 0xfc, bytes[5] | 0xe0); // the bits that are reserved
  return new Uint8Array(bytes);
}

/** @param {Film} film @param {(frame: number) => Uint8Array} draw gives RGBA */
export async function packVideo(film, draw) {
  const { name, codec } = await chooseCodec(film);
  const target = new ArrayBufferTarget();
  const video = { codec: name, width: film.width, height: film.height, frameRate: film.fps };
  const muxer = new Muxer({ target, video, fastStart: "in-memory" });
  for (const [chunk, about] of await encode(codec, film, draw)) {
    if (name === "avc" && about?.decoderConfig?.description) {
      about.decoderConfig.description = mend(about.decoderConfig.description);
    }
    muxer.addVideoChunk(chunk, about);
  }
  muxer.finalize();
  return new Blob([target.buffer]);
}
