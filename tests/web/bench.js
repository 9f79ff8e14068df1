// Times the page's player on a 1080p soup at cell 12, in the radiant look: natively, and as WebAssembly in Chromium.

import { openRunner, runNative } from "./script.js";
import { openSite } from "./site.js";

const [WIDTH, HEIGHT, CELL] = [1920, 1080, 12];
const FRAMES = 120;
const RUNS = 15;
const RATIO_MAX = 2;

const site = await openSite();
const best = { native: Infinity, wasm: Infinity, canvas: Infinity };
try {
  const runWasm = await openRunner(site);
  const script = (verb) => [WIDTH, HEIGHT, ["soup", CELL, "time", 1, verb, FRAMES]];
  for (let run = 0; run < RUNS; run++) {
    best.native = Math.min(
      best.native,
      Number(String(runNative(...script("time"))).split("\n")[1]),
    );
    best.wasm = Math.min(best.wasm, (await runWasm(...script("time")))[1]);
    best.canvas = Math.min(best.canvas, (await runWasm(...script("time-with-canvas")))[1]);
  }
} finally {
  await site.close();
}

const row = (name, ms) => `| ${name} | ${ms.toFixed(2)} | ${(ms / best.native).toFixed(2)}× |`;
console.log("| Radiant 1080p soup at cell 12, on one thread | ms a frame | Against native |");
console.log("|---|--:|--:|");
console.log(row("Native", best.native));
console.log(row("WebAssembly", best.wasm));
console.log(row("WebAssembly, and the copy to a canvas", best.canvas));
if (best.wasm > RATIO_MAX * best.native) {
  console.log(`FAILED: WebAssembly takes more than ${RATIO_MAX} times as long as native`);
  process.exitCode = 1;
}
