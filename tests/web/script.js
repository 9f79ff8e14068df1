// One script of verbs, run on the native player and on the WebAssembly one: see native.c.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { BUILD, ROOT } from "./site.js";

/** `steps` is a flat list of verbs and their arguments. Returns standard output. */
export function runNative(width, height, steps) {
  const program = join(BUILD, "strict/web_native");
  return execFileSync(program, [width, height, ...steps].map(String), { maxBuffer: 1 << 28 });
}

/** Runs in the browser. Returns the SHA-256 of each frame, and each time. */
async function runScript([width, height, steps]) {
  const { Engine, Player } = await import("/source/engine.js");
  const engine = (window.engine ??= await Engine.load("/glowlife.wasm"));
  const player = new Player(engine, width, height);
  const results = [];
  const verbs = {
    scene: (name) => player.play({ kind: "scene", name, seed: 1 }, -1),
    soup: (cell) =>
      player.play(
        { kind: "scene", name: "soup", columns: width / cell, rows: height / cell, seed: 1 },
        0,
      ),
    pattern: (text) => player.play({ kind: "pattern", bytes: new TextEncoder().encode(text) }, 0),
    fixed: (text) =>
      player.play({ kind: "pattern", bytes: new TextEncoder().encode(text), fixed: true }, 0),
    words: (text) => player.play({ kind: "words", text, alive: true }, -1),
    palette: (name) => player.setPalette(name),
    zoom: (factor) => player.call("zoom", factor, 0, 0),
    open: (name) => player.play({ kind: "scene", name }, 0),
    aim: (view) => player.call("aim", ...view),
    film: (count) => verbs.frames(count, (i) => (i === 0 ? 0 : 250000)),
    async frames(count, elapsedUs = () => 130000) {
      for (let i = 0; i < count; i++) {
        player.attempt("update", elapsedUs(i));
        const digest = await crypto.subtle.digest("SHA-256", player.image.data);
        results.push(btoa(String.fromCharCode(...new Uint8Array(digest))));
      }
    },
    time(count, show = () => {}) {
      const start = performance.now();
      for (let i = 0; i < count; i++) {
        player.attempt("update", 16667);
        show();
      }
      results.push((performance.now() - start) / count);
    },
    "time-with-canvas"(count) {
      const context = new OffscreenCanvas(width, height).getContext("2d", { alpha: false });
      verbs.time(count, () => context.putImageData(player.image, 0, 0));
    },
  };
  for (let i = 0; i < steps.length; i += 2) {
    await verbs[steps[i]](steps[i + 1]);
  }
  player.call("close");
  return results;
}

/** Makes a function like runNative(), for the built module in a page that does nothing else. */
export async function openRunner(site) {
  const { page } = await site.takeTab();
  const content = { "/source/": join(ROOT, "apps/web/page"), "/source/index.html": "" };
  const { address } = await site.serve(undefined, content);
  await page.goto(`${address}source/`);
  return (width, height, steps) => page.evaluate(runScript, [width, height, steps]);
}
