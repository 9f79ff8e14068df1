// What holds for the site as a whole.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { it } from "node:test";
import { gzipSync } from "node:zlib";

import { BUILD, ROOT } from "../site.js";
import { eventually, MOVING, PHONE, PULSAR, visit } from "../visit.js";

/** Runs in the browser. The controls fade a second after a touch. */
function fadeSoon() {
  const { setTimeout } = window;
  window.setTimeout = (action, ms) => setTimeout(action, Math.min(ms, 1000));
}

const gzipped = (name) => gzipSync(readFileSync(join(BUILD, "web", name))).length;

export function whole(site) {
  it("loads under 120 KB, gzipped, on a first visit", async (test) => {
    const user = await visit(test, site, "", MOVING);
    await user.sees("census", /Gen [1-9]/);
    // A browser fetches the icon when it likes, or never.
    const icon = await user.page.evaluate(() => document.querySelector("link[rel=icon]").href);
    const names = [...new Set([...user.server.requests, new URL(icon).pathname])];
    const sizes = names.map(gzipped);
    const bytes = sizes.reduce((sum, size) => sum + size);
    test.diagnostic(`${bytes} bytes in ${names}`);
    assert.ok(names.includes("/glowlife.wasm") && bytes < 120_000, `${bytes} bytes in ${names}`);
  });

  it("is under 200 KB, gzipped, less the cartridge", (test) => {
    const names = readdirSync(join(BUILD, "web")).filter((name) => name !== "glowlife.gba");
    const bytes = names.map(gzipped).reduce((sum, size) => sum + size);
    test.diagnostic(`${bytes} bytes in ${names}`);
    assert.ok(names.includes("video.js") && bytes < 200_000, `${bytes} bytes`);
  });

  it("runs no WebAssembly on the thread that takes input", async (test) => {
    const before = () => delete window.WebAssembly;
    const user = await visit(test, site, PULSAR, { before });
    await user.paste("xs4_33");
    await user.sees("census", "Gen 0 · 4 cells");
  });

  it("says what it needs, in a browser that lacks it", async (test) => {
    const before = () => delete window.Worker;
    const user = await visit(test, site, PULSAR, { before, wait: false });
    await user.sees("message", /^Glowlife could not start: .*module workers/);
  });

  it("is served by `make serve`, to this computer alone", async (test) => {
    const server = spawn(join(ROOT, "apps/web/serve"), [join(BUILD, "web"), "0"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    test.after(() => server.kill());
    const [greeting] = await once(createInterface(server.stdout), "line");
    const address = new URL("glowlife.wasm", /http:[^)]+/.exec(greeting)[0]);
    assert.equal(address.hostname, "127.0.0.1");
    const response = await fetch(address);
    assert.equal(response.headers.get("Content-Type"), "application/wasm");
    assert.ok(WebAssembly.validate(await response.arrayBuffer()));
  });

  it("opens playing, and its controls fade until the mouse moves, but for a count that is kept", async (test) => {
    const user = await visit(test, site, PULSAR, { ...MOVING, before: fadeSoon });
    const first = await user.glimpse();
    await eventually(async () => (await user.glimpse()) === first, false);
    await user.sees("census", /Gen [1-9]/);
    const opacity = (id) =>
      user.page.evaluate((own) => getComputedStyle(document.getElementById(own)).opacity, id);
    await user.press(/About this pattern/, "Keep the count on screen");
    await user.reload();
    await eventually(() => opacity("dock"), "0");
    assert.equal(await opacity("badge"), "1");
    await user.page.mouse.move(300, 300);
    await eventually(() => opacity("dock"), "1");
  });

  it("takes a tap on faded controls only to show them", async (test) => {
    const user = await visit(test, site, PULSAR, { ...PHONE, ...MOVING, before: fadeSoon });
    const isIdle = () => user.page.evaluate(() => document.documentElement.matches(".idle"));
    const { x, y } = await user.page.locator("[aria-controls=draw]").boundingBox();
    await eventually(isIdle, true);
    await user.touch([[Math.round(x + 20), Math.round(y + 20)]]);
    await eventually(isIdle, false);
    await user.ready();
    assert.ok(await user.page.locator("#draw").isHidden());
  });

  it("opens paused, and draws no more, if less motion is preferred", async (test) => {
    const user = await visit(test, site, "#v=1&scene=toad&speed=60");
    await user.picture();
    assert.equal(await user.text("census"), "Gen 0 · 6 cells");
    await user.press("Play");
    await user.sees("census", /Gen [1-9]/);
  });

  it("does no work in a hidden tab", async (test) => {
    const user = await visit(test, site, PULSAR, MOVING);
    // A headless browser has no tabs to hide, so this tells the page what one would.
    const setHidden = (hidden) =>
      user.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await setHidden(true);
    await user.keys("p");
    assert.equal(await user.isDrawing(), false);
    await setHidden(false);
    assert.equal(await user.isDrawing(), true);
  });

  it("fills the window with real pixels, and follows its size", async (test) => {
    const user = await visit(test, site, PULSAR, PHONE);
    const size = () =>
      user.page.locator("#picture").evaluate(({ width, height }) => `${width}x${height}`);
    assert.equal(await size(), "720x1280");
    const upright = await user.picture();
    await user.page.setViewportSize({ width: 640, height: 360 });
    await eventually(size, "1280x720");
    await user.page.setViewportSize(PHONE.viewport);
    await eventually(size, "720x1280");
    assert.equal(await user.picture(), upright);
    await user.press("Scenes", "Soup");
    await user.sees("title", "Soup");
    await user.page.setViewportSize({ width: 640, height: 360 });
    await eventually(size, "1280x720");
    const edge = await Promise.all(
      [40, 80, 120, 160, 200, 240, 280].map((y) => user.colorAt(20, y)),
    );
    assert.ok(new Set(edge.map(String)).size > 1, "a soup still reaches the edge");
  });
}
