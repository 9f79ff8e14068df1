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
  const { Engine } = await import("/source/engine.js");
  if (window.engine === undefined) {
    const core = await WebAssembly.compileStreaming(fetch("/glowlife.wasm"));
    const addons = { classic: "/classic.wasm", words: "/words.wasm", reader: "/reader.wasm" };
    window.engine = await Engine.start(core, addons);
    await window.engine.needAll();
  }
  const { engine } = window;
  const player = engine.c.page_open(width, height);
  const call = (name, ...given) => engine.call(name, player, ...given);
  const indexOf = (list, name) => engine.catalogue[list].findIndex((item) => item.name === name);
  const playScene = (start, name, columns = 0, rows = 0) =>
    engine.check(
      call("page_play_built_in", start, 0, indexOf("scenes", name), columns, rows, 1, 0, 0, 0),
    );
  const playPattern = (telling, text) =>
    engine.check(call("page_play_pattern", 0, telling, text, text.length, true));
  const pixels = () => engine.bytes(call("page_pixels"), 4 * width * height);
  const results = [];
  const verbs = {
    scene: (name) => playScene(-1, name),
    open: (name) => playScene(0, name),
    soup: (cell) => playScene(0, "soup", width / cell, height / cell),
    pattern: (text) => playPattern(0, text),
    fixed: (text) => playPattern(1, text),
    words: (text) => engine.check(call("page_play_words", -1, text, 2)),
    palette: (name) => call("page_set_palette", indexOf("palettes", name)),
    zoom: (factor) => call("player_zoom", factor, 0, 0),
    aim: (view) => call("player_aim", ...view),
    film: (count) => verbs.frames(count, (i) => (i === 0 ? 0 : 250000)),
    async frames(count, elapsedUs = () => 130000) {
      for (let i = 0; i < count; i++) {
        engine.check(call("player_update", elapsedUs(i)));
        const digest = await crypto.subtle.digest("SHA-256", pixels());
        results.push(btoa(String.fromCharCode(...new Uint8Array(digest))));
      }
    },
    time(count) {
      const start = performance.now();
      for (let i = 0; i < count; i++) {
        engine.check(call("player_update", 16667));
      }
      results.push((performance.now() - start) / count);
    },
  };
  for (let i = 0; i < steps.length; i += 2) {
    await verbs[steps[i]](steps[i + 1]);
  }
  call("player_close");
  return results;
}

/** Makes a function like runNative(), for the built module in a page that does nothing else. */
export async function openRunner(site) {
  const { page } = await site.takeTab();
  const content = { "/source/": join(ROOT, "apps/web/engine"), "/source/index.html": "" };
  const { address } = await site.serve(undefined, content);
  await page.goto(`${address}source/`);
  return (width, height, steps) => page.evaluate(runScript, [width, height, steps]);
}
