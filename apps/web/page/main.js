// Puts the page together.

import { Address } from "./address.js";
import { startDock } from "./dock.js";
import { element } from "./dom.js";
import { Engine } from "./engine.js";
import { startKeys } from "./keys.js";
import { startLook } from "./look.js";
import { Drawers } from "./drawers.js";
import { Pen } from "./pen.js";
import { startPointers } from "./pointers.js";
import { startScenes } from "./scenes.js";
import { Screen } from "./screen.js";
import { startShare } from "./share.js";
import { calm, Playback } from "./playback.js";
import { startWords } from "./words.js";

const FIRST_SCENE = "pulsar";

/** @param {Engine} engine */
async function start(engine) {
  const playback = new Playback(new Screen(element("picture", HTMLCanvasElement), engine));
  const drawers = new Drawers(playback);
  const pen = new Pen(playback, drawers);
  const address = new Address(playback);
  startDock(playback, drawers);
  startScenes(playback, drawers);
  startLook(playback);
  startWords(playback, drawers);
  startShare(playback, drawers, address);
  startPointers(playback, pen);
  startKeys(playback, drawers, pen);

  if (!(await address.read())) {
    playback.setPaused(calm.matches);
    playback.play(playback.scene(FIRST_SCENE), 0);
  }
  address.follow();
  document.body.ariaBusy = "false";
}

Engine.load("glowlife.wasm").then(start, () => {
  element("message").textContent =
    location.protocol === "file:"
      ? "Glowlife must come from a web server. Run “make serve”."
      : "Glowlife could not start. It needs a connection, and a browser with WebAssembly SIMD.";
});
