// The second module, which is fetched for a pattern that is not plain RLE.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { it } from "node:test";
import { deflateRawSync } from "node:zlib";

import { runNative } from "../script.js";
import { DESKTOP, eventually, GLIDER, visit } from "../visit.js";

const READER = "/reader.wasm";
const PICTURE = "!Name: Blinker\nOOO";
const NO_READER = "cannot load the reader that it needs. Check the connection, and try again";

const CARRIED = {
  "an envelope": "Look:\n\n> x = 5, y = 3, rule = LifeHistory\n> BA3B$2BA2B$3A2B!",
  "cells that are named twice": "#Life 1.06\n0 0\n1 0\n1 0\n2 0\n2 -1\n1 -2\n0 0",
  "a tree": "[M2]\n.*$..*$***$\n4 0 0 0 1\n5 2 0 0 2\n6 3 0 0 3",
  "no cells": "#Life 1.06\n",
};

const linkTo = (text) => `#v=2&pattern=${deflateRawSync(text).toString("base64url")}`;

const fetches = (user) => user.server.count(READER);

/** Runs in the browser. Nothing shows when a pattern is dropped, but its reader has been started. */
function countStarts() {
  const { instantiate } = WebAssembly;
  window.starts = 0;
  WebAssembly.instantiate = (...given) => instantiate(...given).finally(() => window.starts++);
}

export function reader(site) {
  it("is not fetched for scenes, words or plain RLE, and once for all else", async (test) => {
    const user = await visit(test, site, linkTo(GLIDER));
    await user.sees("title", "Glider");
    await user.press("Scenes", "Glider gun", "Words", "Scenes", "Soup");
    await user.paste("#N Ant\nx = 2, y = 1, rule = B2-a/S12:T9,9\n2o!");
    await user.sees("title", "Ant");
    assert.equal(fetches(user), 0);
    await user.paste(PICTURE);
    await user.sees("title", "Blinker");
    await user.paste("xs4_33");
    await user.sees("census", "Gen 0 · 4 cells");
    assert.equal(fetches(user), 1);
  });

  for (const [name, text] of Object.entries(CARRIED)) {
    it(`hands over a link's pattern with ${name}, as native code reads it`, async (test) => {
      const user = await visit(test, site, linkTo(text));
      const { width, height } = DESKTOP.viewport;
      const native = runNative(width, height, ["pattern", text, "rest-at", 0, "frames", 1]);
      assert.equal(await user.picture(), createHash("sha256").update(native).digest("base64"));
    });
  }

  it("leaves the show and the form as they were if it is not to be had", async (test) => {
    const user = await visit(test, site);
    const field = user.page.getByLabel("Your own pattern");
    user.server.refuse(READER);
    await user.press("Scenes");
    await field.fill(PICTURE);
    await user.press("Play it");
    await user.sees("message", `Pasted pattern: ${NO_READER}`);
    await user.missesAFile();
    assert.equal(await user.text("title"), "Pulsar");
    assert.equal(await field.inputValue(), PICTURE);
    user.server.allow(READER);
    await user.press("Play it");
    await user.sees("title", "Blinker");
  });

  it("leaves a link in the address if the server has lost it", async (test) => {
    const user = await visit(test, site, linkTo(PICTURE));
    user.server.refuse(READER, 404);
    await user.reload();
    await user.sees("message", `Cannot open this link: ${NO_READER}`);
    await user.missesAFile();
    await user.sees("title", "Pulsar");
    await user.picture();
    user.server.allow(READER);
    await user.reload();
    await user.sees("title", "Blinker");
  });

  it("does not replace what was chosen while it was on its way", async (test) => {
    const user = await visit(test, site);
    const held = user.server.hold(READER);
    await user.paste(PICTURE);
    await eventually(() => held.length, 1);
    await user.paste("xs4_33");
    await eventually(() => held.length, 2);
    await held[1]();
    await user.sees("census", "Gen 0 · 4 cells");
    await user.page.evaluate(countStarts);
    await held[0]();
    await eventually(() => user.page.evaluate(() => window.starts), 1);
    await user.picture();
    assert.equal(await user.text("census"), "Gen 0 · 4 cells");
  });
}
