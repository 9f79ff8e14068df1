// Compression, by the browser's own streams.

import { Refusal } from "./refusal.js";

/**
 * Sends bytes through a compressor or its opposite, and gives up once the result passes a limit.
 * @param {Blob} bytes
 * @param {CompressionStream | DecompressionStream} filter
 * @param {number} sizeMax
 * @returns {Promise<Uint8Array<ArrayBuffer> | null>} null: past the limit
 */
export async function convert(bytes, filter, sizeMax) {
  const reader = inSlices(bytes).pipeThrough(filter).getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > sizeMax) {
      await reader.cancel();
      return null;
    }
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * A browser unpacks each chunk whole, to as much as a thousand times its size.
 * @param {Blob} blob
 * @returns {ReadableStream<BufferSource>}
 */
function inSlices(blob) {
  const SLICE_BYTES = 16384;
  let start = 0;
  return new ReadableStream({
    async pull(stream) {
      if (start >= blob.size) {
        stream.close();
      } else {
        stream.enqueue(
          new Uint8Array(await blob.slice(start, (start += SLICE_BYTES)).arrayBuffer()),
        );
      }
    },
  });
}

/**
 * The bytes of a pattern file, unpacked if they are gzip. Of a file past the limit it reads only
 * enough for the pattern reader to refuse it.
 * @param {Blob} file
 * @param {number} sizeMax
 */
export async function readFile(file, sizeMax) {
  const contents = await file
    .slice(0, sizeMax + 1)
    .arrayBuffer()
    .catch(() => {
      throw new Refusal("cannot read it");
    });
  const bytes = new Uint8Array(contents);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b || bytes.length > sizeMax) {
    return bytes;
  }
  const unpacked = await convert(file, new DecompressionStream("gzip"), sizeMax).catch((error) => {
    throw new Refusal(`damaged gzip data: ${error.message}`);
  });
  if (unpacked === null) {
    throw new Refusal(`too large when unpacked: the limit is ${sizeMax >> 20} MiB`);
  }
  return unpacked;
}
