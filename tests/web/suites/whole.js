// What holds for the site as a whole.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { it } from "node:test";
import { gzipSync } from "node:zlib";

import { BUILD, ROOT } from "../site.js";
import { eventually, MOVING, PHONE, visit } from "../visit.js";

const DRAWERS = ["Scenes", "Look", "Words", "Draw", "Share", "Help", /About this pattern/];

/** Runs in the browser. The controls on show that cannot be reached or are too small to tap. */
function misplacedControls() {
  return [...document.querySelectorAll("button, a, input, textarea")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => {
      control.scrollIntoView({ block: "nearest" });
      const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
      const onTop = control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return !onTop || !inside || Math.min(width, height) < 32;
    })
    .map((control) => control.id || control.textContent);
}

export function whole(site) {
  it("loads under 120 KB, gzipped, on a first visit", async (test) => {
    const user = await visit(test, site);
    // A browser fetches the icon when it likes, or never.
    const icon = await user.page.evaluate(() => document.querySelector("link[rel=icon]").href);
    const names = [...new Set([...user.server.requests, new URL(icon).pathname])];
    const sizes = names.map((name) => gzipSync(readFileSync(join(BUILD, "web", name))).length);
    const bytes = sizes.reduce((sum, size) => sum + size);
    test.diagnostic(`${bytes} bytes in ${names}`);
    assert.ok(names.includes("/glowlife.wasm") && bytes < 120_000, `${bytes} bytes in ${names}`);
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

  it("opens playing, and its controls fade until the mouse moves", async (test) => {
    const user = await visit(test, site, "", MOVING);
    const first = await user.glimpse();
    await eventually(async () => (await user.glimpse()) === first, false);
    await user.sees("census", /Gen [1-9]/);
    const opacity = () =>
      user.page.locator("#dock").evaluate((dock) => getComputedStyle(dock).opacity);
    await eventually(opacity, "0");
    await user.page.mouse.move(300, 300);
    await eventually(opacity, "1");
    assert.equal(user.page.url(), user.server.address);
  });

  it("opens paused, and draws no more, if less motion is preferred", async (test) => {
    const user = await visit(test, site, "#v=1&scene=toad&speed=60");
    await user.picture();
    assert.equal(await user.text("census"), "Gen 0 · 6 cells");
    await user.press("Play");
    await user.sees("census", /Gen [1-9]/);
  });

  it("does no work in a hidden tab", async (test) => {
    const user = await visit(test, site, "", MOVING);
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
    const user = await visit(test, site, "", PHONE);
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
    await user.page.setViewportSize({ width: 640, height: 360 });
    await eventually(size, "1280x720");
    const edge = await Promise.all(
      [40, 80, 120, 160, 200, 240, 280].map((y) => user.colorAt(20, y)),
    );
    assert.ok(new Set(edge.map(String)).size > 1, "a soup still reaches the edge");
  });

  it("keeps drawers off the corner's buttons, and selected words legible", async (test) => {
    const user = await visit(test, site, "", { ...PHONE, viewport: { width: 667, height: 340 } });
    await user.press("Scenes");
    const drawer = await user.page.locator("#scenes").boundingBox();
    const corner = await user.page.getByRole("group", { name: "View" }).boundingBox();
    assert.ok(drawer.x + drawer.width <= corner.x);
    const selection = await user.page.locator("#text").evaluate((field) => {
      const { color, backgroundColor } = getComputedStyle(field, "::selection");
      return `${color} on ${backgroundColor}`;
    });
    assert.match(selection, /^rgb\(2, 2, 8\) on rgb\(\d+, 2\d\d,/);
  });

  for (const [width, height] of [
    [320, 568],
    [740, 340],
  ]) {
    it(`has every control named and in reach at ${width}×${height}`, async (test) => {
      const user = await visit(test, site, "", {
        ...PHONE,
        viewport: { width, height },
      });
      for (const drawer of DRAWERS) {
        await user.press(drawer);
        assert.deepEqual(await user.page.evaluate(misplacedControls), [], String(drawer));
        const outline = await user.page.locator("main").ariaSnapshot();
        assert.match(outline, /- region "/);
        assert.doesNotMatch(outline, /- (button|link|textbox|slider|img|region)(?! ")/);
      }
    });
  }
}
