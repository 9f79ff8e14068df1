// Puts the page together.

import { TOUR } from "../engine/sources.js";
import { calm } from "../viewer/screen.js";
import { Thread } from "../viewer/thread.js";
import { Address } from "./address.js";
import { startBadge } from "./badge.js";
import { startDock } from "./dock.js";
import { Drawers } from "./drawers.js";
import { startIntake } from "./intake.js";
import { startKeys } from "./keys.js";
import { say } from "./messages.js";
import { Playback } from "./playback.js";
import { startPointers } from "./pointers.js";

/** @param {Thread} thread */
async function start(thread) {
  const playback = new Playback(thread);
  const address = new Address(playback);
  const drawers = new Drawers(playback, async () =>
    (await import("./drawers/all.js")).startDrawers(page),
  );
  /** @type {import("./page.js").Page} */
  const page = { thread, playback, player: playback.player, address, drawers };
  startBadge(page);
  startDock(page);
  startIntake(page);
  startPointers(page);
  startKeys(page);

  if (!(await address.read())) {
    await page.player.call("play", TOUR, 0, calm.matches);
  }
  await address.follow();
  playback.forget();
  document.body.ariaBusy = "false";
}

Thread.start().then(start, ({ message }) => say(`Glowlife could not start: ${message}.`, Infinity));
