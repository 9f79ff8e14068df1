// A worker with the engine in it: see engine/worker.js.

import { Refusal } from "../engine/refusal.js";

/** @typedef {import("../engine/worker.js").Reply} Reply */

// Spelt out, so that a bundler finds the files.
const WORKER = new URL("./worker.js", import.meta.url);
const CORE = new URL("./glowlife.wasm", import.meta.url);
const ADDONS = {
  classic: new URL("./classic.wasm", import.meta.url).href,
  words: new URL("./words.wasm", import.meta.url).href,
  controls: new URL("./controls.wasm", import.meta.url).href,
  reader: new URL("./reader.wasm", import.meta.url).href,
  picture: new URL("./picture.wasm", import.meta.url).href,
  files: new URL("./files.wasm", import.meta.url).href,
};

const UNSTARTED = "it needs a connection, and a browser with WebAssembly SIMD and module workers";

/** @type {Promise<ArrayBuffer> | undefined} */
let core;

/** A worker must come from the page's own origin, though it may import from another. */
function workerAddress() {
  return WORKER.origin === location.origin
    ? WORKER
    : URL.createObjectURL(
        new Blob([`import ${JSON.stringify(WORKER)}`], { type: "text/javascript" }),
      );
}

export class Thread {
  /** @type {(share: number) => void} */
  onprogress = () => {};
  /** It is empty until the thread has started. @type {import("../engine/engine.js").Catalogue} */
  catalogue = { scenes: [], palettes: [], speeds: [] };
  #worker = new Worker(workerAddress(), { type: "module" });
  #requests = 0;
  /** @type {Map<number | undefined, (reply: Reply) => void>} */
  #waiting = new Map();

  static async start() {
    try {
      core ??= fetch(CORE).then((response) => response.arrayBuffer());
      const thread = new Thread();
      await thread.#start(core);
      return thread;
    } catch {
      core = undefined;
      throw new Refusal(UNSTARTED);
    }
  }

  /** @param {Promise<ArrayBuffer>} program */
  async #start(program) {
    this.#worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      (this.#waiting.get(data.id) ?? (() => this.onprogress(Number(data.progress))))(data);
      this.#waiting.delete(data.id);
    };
    const broken = new Promise((_, reject) => (this.#worker.onerror = reject));
    const started = program.then(
      (bytes) => new Promise((resolve) => this.send(0, "start", [bytes, ADDONS], resolve)),
    );
    const { result, error } = await Promise.race([broken, started]);
    if (error !== undefined) {
      throw error;
    }
    this.catalogue = result;
  }

  /** @param {number} player @param {string} command @param {unknown[]} given @param {(reply: Reply) => void} take */
  send(player, command, given, take) {
    const id = this.#requests++;
    this.#waiting.set(id, take);
    const transfer = command === "frame" ? [/** @type {ArrayBuffer} */ (given[1])] : [];
    this.#worker.postMessage({ id, player, command, given }, transfer);
  }

  /** At once, whatever it is doing. No more replies come. */
  stop() {
    this.#worker.terminate();
  }
}
