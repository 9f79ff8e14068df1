// The parts of the site that are fetched when they are needed, such as the reader of patterns.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { deflateRawSync } from "node:zlib";

import { runNative } from "../script.js";
import { BUILD } from "../site.js";
import { DESKTOP, eventually, GLIDER, MOVING, PULSAR, visit } from "../visit.js";

const READER = "/reader.wasm";
const PICTURE = "!Name: Blinker\nOOO";
const NO_READER = "a part of Glowlife did not load. Check the connection, or reload the page";

const CARRIED = {
  "an envelope": "Look:\n\n> x = 5, y = 3, rule = LifeHistory\n> BA3B$2BA2B$3A2B!",
  "cells that are named twice": "#Life 1.06\n0 0\n1 0\n1 0\n2 0\n2 -1\n1 -2\n0 0",
  "a tree": "[M2]\n.*$..*$***$\n4 0 0 0 1\n5 2 0 0 2\n6 3 0 0 3",
  "no cells": "#Life 1.06\n",
};

const linkTo = (text) => `#v=2&pattern=${deflateRawSync(text).toString("base64url")}`;

const fetches = (user) => user.server.count(READER);

export function addons(site) {
  it("leave out the reader for scenes, words and plain RLE, and fetch it once for all else", async (test) => {
    const user = await visit(test, site, linkTo(GLIDER));
    await user.sees("title", "Glider");
    await user.press("Scenes", "Gosper glider gun", "Words", "Scenes", "Soup");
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
    it(`read a link's pattern with ${name}, as native code reads it`, async (test) => {
      const user = await visit(test, site, linkTo(text));
      const { width, height } = DESKTOP.viewport;
      const native = runNative(width, height, ["pattern", text, "rest-at", 0, "frames", 1]);
      assert.equal(await user.picture(), createHash("sha256").update(native).digest("base64"));
    });
  }

  it("leave the show and the form as they were if one is not to be had", async (test) => {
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

  it("leave a link in the address if the server has lost one", async (test) => {
    const user = await visit(test, site, linkTo(PICTURE));
    user.server.refuse(READER, 404);
    await user.reload();
    await user.sees("message", `Cannot open this link: ${NO_READER}`);
    await user.missesAFile();
    await user.picture();
    user.server.allow(READER);
    await user.reload();
    await user.sees("title", "Blinker");
  });

  it("do not replace what was chosen while one was on its way", async (test) => {
    const user = await visit(test, site, PULSAR, MOVING);
    const held = user.server.hold(READER);
    await user.paste(PICTURE);
    await eventually(() => held.length, 1);
    await user.paste(GLIDER);
    await user.sees("census", /^Gen [1-9]/);
    await held[0]();
    await user.sees("title", "Glider");
    await user.keys("Control+z");
    await user.sees("title", "Blinker");
  });

  it("are not taken from another build", async (test) => {
    const addon = readFileSync(join(BUILD, "web", READER), "latin1");
    const [{ module }] = WebAssembly.Module.imports(
      new WebAssembly.Module(Buffer.from(addon, "latin1")),
    );
    const other = Buffer.from(addon.replaceAll(module, "_...."), "latin1");
    const user = await visit(test, site, PULSAR, {
      server: await site.serve(test, { [READER]: other }),
    });
    await user.paste(PICTURE);
    await user.sees("message", `Pasted pattern: ${NO_READER}`);
  });
}
