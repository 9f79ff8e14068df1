// A visit to the page. Every visit fails on a console error, an uncaught error, a missing file or a
// request to another site.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { PATIENCE_MS } from "./site.js";

export const DESKTOP = { viewport: { width: 800, height: 600 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
export const MOVING = { reducedMotion: "no-preference" };

/** With no link, the page opens on any pattern of the gallery. */
export const PULSAR = "#v=2&scene=pulsar";

export const GLIDER = "#N Glider\n#C It crawls.\nx = 3, y = 3\nbo$2bo$3o!";

const DRAWER_KEYS = [..."slwdxihj?"];
const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Returns the path of a file in a folder of its own, which lasts as long as the test. */
export function scratchFile(test, name, bytes) {
  const folder = mkdtempSync(join(tmpdir(), "glowlife-"));
  test.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** Runs in the browser. Whether a <glow-life>, by its place in the page, has light and darkness. */
export function glows(index) {
  const canvas = document.querySelectorAll("glow-life")[index].shadowRoot?.querySelector("canvas");
  if (!canvas) {
    return false;
  }
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  context.drawImage(canvas, 0, 0);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  const levels = data.filter((_, i) => i % 4 !== 3);
  return levels.some((level) => level > 150) && levels.some((level) => level < 50);
}

/** Waits until `read` gives `wanted`, or text that matches it. */
export async function eventually(read, wanted) {
  const fits = (value) => (wanted instanceof RegExp ? wanted.test(value) : value === wanted);
  const deadline = Date.now() + PATIENCE_MS;
  let value = await read();
  for (let pause = 10; !fits(value); pause = Math.min(1.5 * pause, 100)) {
    assert.ok(Date.now() < deadline, `wanted ${wanted}, and still have ${value}`);
    await sleep(pause);
    value = await read();
  }
}

/** Runs in the browser: as eventually(), with no message for each look. Returns the last value. */
async function waitFor(read, fits, patienceMs) {
  const deadline = Date.now() + patienceMs;
  let value = read();
  for (; !fits(value) && Date.now() < deadline; value = read()) {
    await new Promise((resolve) => window.realTimeout(resolve, 10));
  }
  return value;
}

/**
 * Runs in the browser, before the page. It notes the frames that are awaited. To save work, unless
 * `window.realTime` is set, every second frame is left out, the others are a tenth of a second apart,
 * and the page does not wait long for a change to settle.
 */
function takeTime() {
  const { requestAnimationFrame: request, setTimeout: wait } = window;
  let [count, frames] = [0, 0];
  window.realTimeout = wait.bind(window);
  window.awaitedFrames = new Set();
  window.requestAnimationFrame = (callback) => {
    const id = ++count;
    const call = (time) => window.awaitedFrames.delete(id) && callback(time);
    request((time) => (window.realTime ? call(time) : request(() => call(100 * ++frames))));
    window.awaitedFrames.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => window.awaitedFrames.delete(id);
  window.setTimeout = (action, ms) => wait(action, !window.realTime && ms < 500 ? ms / 10 : ms);
}

/** Runs in the browser. The SHA-256 of the canvas, or of a picture file given in base 64. */
async function digestOf(file) {
  const bytes = file && Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
  const image = file
    ? await createImageBitmap(new Blob([bytes]))
    : document.querySelector("#picture");
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", data))));
}

/** Runs in the browser. The first pixel of each patch of bright ones, in CSS pixels. */
function findLights(level) {
  const canvas = document.querySelector("#picture");
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(canvas, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const isLit = (at) => Math.max(data[4 * at], data[4 * at + 1], data[4 * at + 2]) > level;
  const lights = [];
  for (let first = 0; first < width * height; first++) {
    if (isLit(first)) {
      lights.push(
        [first % width, first / width].map((place) => Math.floor(place / devicePixelRatio)),
      );
      for (const patch = [first]; patch.length > 0;) {
        const at = patch.pop();
        if (isLit(at)) {
          data.fill(0, 4 * at, 4 * at + 3);
          patch.push(at - 1, at + 1, at - width, at + width);
        }
      }
    }
  }
  return lights;
}

/** Runs in the browser. A locator would cost several messages, and a large script for each page. */
function textOf(id) {
  const find = (root) =>
    root.getElementById(id) ??
    [...root.querySelectorAll("*")].reduce(
      (found, { shadowRoot }) => found ?? (shadowRoot && find(shadowRoot)),
      null,
    );
  return find(document)?.textContent;
}

/**
 * Runs in the browser. The middle of the one button with this name, if it is plainly there to be
 * pressed. Any other case is left to Playwright, whose click waits and scrolls but costs far more.
 */
function placeOfButton(name) {
  const buttons = [...document.querySelectorAll("button:not([role], [aria-labelledby])")]
    .filter((button) => button.checkVisibility({ visibilityProperty: true }))
    .filter((button) => {
      const label = (button.ariaLabel ?? button.innerText).replace(/\s+/g, " ").trim();
      return typeof name === "string" ? label === name : name.test(label);
    });
  const [button] = buttons;
  if (
    buttons.length !== 1 ||
    button.closest(":disabled, [aria-disabled=true], [aria-hidden=true]")
  ) {
    return null;
  }
  const { left, top, width, height } = button.getBoundingClientRect();
  const place = [left + width / 2, top + height / 2].map(Math.floor);
  const isMoving = document.getAnimations().some(({ effect }) => effect.target.contains(button));
  return !isMoving && button.contains(document.elementFromPoint(...place)) ? place : null;
}

class Visit {
  #tab;

  constructor(tab, server, faults) {
    this.#tab = tab;
    this.page = tab.page;
    this.server = server;
    this.faults = faults;
  }

  /** Waits until a function that runs in the browser gives `wanted`, or text that matches it. */
  async #until(read, given, wanted) {
    const fits =
      wanted instanceof RegExp
        ? `(value) => ${wanted}.test(value)`
        : `(value) => value === ${JSON.stringify(wanted)}`;
    const value = await this.page.evaluate(
      `(${waitFor})(() => (${read})(${JSON.stringify(given)}), ${fits}, ${PATIENCE_MS})`,
    );
    (wanted instanceof RegExp ? assert.match : assert.equal)(value, wanted);
  }

  /** Waits until the page has started, and has the code of any drawer that is to open. */
  ready() {
    return this.#until(() => document.querySelector("[aria-busy=true]") !== null, null, false);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Goes back, and waits for the address to change. */
  back() {
    return this.#travel(-1);
  }

  forward() {
    return this.#travel(1);
  }

  /** Waits until the server has refused a request since the last call. */
  async missesAFile() {
    await eventually(() => this.server.refused.length > (this.misses ?? 0), true);
    this.misses = this.server.refused.length;
  }

  /** What axe-core finds wrong with the page as it is: a line for each rule and element. */
  async violations(options = {}) {
    // A script from the driver is not subject to the page's Content-Security-Policy.
    if (await this.page.evaluate(() => window.axe === undefined)) {
      await this.page.evaluate(`${await readFile(AXE, "utf8")};undefined`);
    }
    return this.page.evaluate(async (given) => {
      // To preload is to fetch the style sheets again, which the server would count.
      const found = await window.axe.run({ resultTypes: ["violations"], preload: false, ...given });
      return found.violations.flatMap(({ id, help, nodes }) =>
        nodes.map(({ target }) => `${id}: ${target.flat().join(" ")}: ${help}`),
      );
    }, options);
  }

  /** An element's text, in an open shadow root too. Undefined if there is no such element. */
  text(id) {
    return this.page.evaluate(textOf, id);
  }

  /** Waits for an element's text. */
  sees(id, wanted) {
    return this.#until(textOf, id, wanted);
  }

  /** Presses buttons, by the names that a screen reader gives them. */
  async press(...names) {
    await this.#tab.raise();
    for (const name of names) {
      const place = await this.page.evaluate(placeOfButton, name);
      if (place) {
        await this.#tab.click(...place);
      } else {
        await this.page.getByRole("button", { name, exact: typeof name === "string" }).click();
      }
      await this.ready();
    }
  }

  async keys(...keys) {
    await this.#tab.raise();
    for (const key of keys) {
      await this.page.keyboard.press(key);
      if (DRAWER_KEYS.includes(key)) {
        await this.ready();
      }
    }
  }

  isDrawing() {
    return this.page.evaluate(() => window.awaitedFrames.size > 0);
  }

  #rest() {
    return this.#until(() => window.awaitedFrames.size, null, 0);
  }

  /** A digest of the picture as it is now, or of a picture file. */
  glimpse(file) {
    return this.page.evaluate(digestOf, file?.toString("base64"));
  }

  /** The same, once the page has stopped drawing. */
  async picture() {
    await this.#rest();
    return this.glimpse();
  }

  /** The red, green and blue at a place on the page, once it has stopped drawing. */
  async colorAt(x, y) {
    await this.#rest();
    return this.page.evaluate(
      (place) => {
        const canvas = document.querySelector("#picture");
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.drawImage(canvas, ...place.map((value) => -Math.round(value * devicePixelRatio)));
        return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
      },
      [x, y],
    );
  }

  /** The place of each spot on the picture that is brighter than a level, once it is at rest. */
  async lights(level = 200) {
    await this.#rest();
    return this.page.evaluate(findLights, level);
  }

  async paste(text) {
    await this.#tab.raise();
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.keys("ControlOrMeta+v");
  }

  drop(path, place = [200, 200]) {
    return this.#tab.drop(path, place);
  }

  /** Each argument is one moment of a gesture: the [x, y] of each finger. */
  touch(...moments) {
    return this.#tab.touch(moments);
  }

  async drag(from, to, button = "left") {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down({ button });
    await mouse.move(...to, { steps: 2 });
    await mouse.up({ button });
  }

  /** Returns what a button of the Share drawer puts on the clipboard. */
  async copy(name) {
    await this.page.evaluate(() => document.querySelector("#message").replaceChildren());
    await this.press("Share", new RegExp(`Copy the ${name}`));
    await this.sees("message", new RegExp(`^${name} copied$`, "i"));
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  copyLink() {
    return this.copy("link");
  }

  /** The cells on show, as the last line of their RLE. */
  async cells() {
    return (await this.copy("RLE")).trim().split("\n").at(-1);
  }

  hash() {
    return this.page.evaluate(() => location.hash);
  }

  /** Follows a link, as the address bar does. */
  open(link) {
    return this.page.evaluate((hash) => void (location.hash = hash), link);
  }

  /** Returns the name and bytes of the file that an action saves. */
  async download(action) {
    const saved = await this.#tab.download(action);
    return { ...saved, bytes: await readFile(saved.path) };
  }

  async #travel(steps) {
    const address = () => this.page.evaluate(() => location.href);
    const from = await address();
    await this.page.evaluate((delta) => void setTimeout(() => history.go(delta)), steps);
    // The question fails if it meets a page that is leaving.
    await eventually(async () => (await address().catch(() => from)) === from, false);
    await this.page.waitForLoadState();
    if (this.page.url() !== (await address())) {
      // Firefox does not report every move within a page, but it reports this.
      await this.page.evaluate(() => history.replaceState(history.state, ""));
    }
    await this.ready();
  }
}

/** Adds to `faults` what goes wrong in a page and its workers. Returns a function that stops it. */
function watch(page, servers, faults) {
  const isOurs = (url) => servers().some(({ address }) => url.includes(address));
  const wasRefused = (text) =>
    servers().some(({ address, refused }) =>
      refused.some((path) => text.includes(new URL(path, address).href)),
    );
  // The icon is fetched again for each new address, which can outlast the visit before this one.
  const isLate = (text) => /127\.0\.0\.1:\d+\/icon\.svg/.test(text) && !isOurs(text);
  const note = (text, url = "") => {
    const isOfLoading = /^(Failed to load resource|Loading .*(failed|blocked))/.test(text);
    if (!isLate(`${text} ${url}`) && !(isOfLoading && wasRefused(`${text} ${url}`))) {
      faults.push(`${text} ${url}`.trim());
    }
  };
  const listeners = Object.entries({
    pageerror: (error) => note(error.stack || error.message),
    console: (line) =>
      ["error", "warning"].includes(line.type()) && note(line.text(), line.location().url),
    request: (request) =>
      isOurs(request.url()) || /^(data|blob):/.test(request.url()) || note(request.url()),
  });
  listeners.forEach((listener) => page.on(...listener));
  return () => listeners.forEach((listener) => page.off(...listener));
}

/**
 * Opens a link, or the part of one from its "#", for the length of a test. Unless the options say
 * otherwise it is on a desktop that prefers reduced motion, where time passes only when asked to.
 * Besides the device, the options are:
 *
 * - `server`: from site.serve(), or another visit's, whose storage it shares on a like device.
 *   Otherwise the visit has its own, and so empty storage, and a whole link is moved to it.
 * - `before`: a function to run in the browser before each page. Use it, and not addInitScript(),
 *   which would outlast the visit, as the tab does.
 * - `wait`: false, to return while the page is still starting.
 */
export async function visit(test, site, link = PULSAR, options = {}) {
  const {
    viewport = DESKTOP.viewport,
    reducedMotion = "reduce",
    server: given,
    before,
    wait = true,
    ...device
  } = options;
  const tab = await site.takeTab(device);
  const { page } = tab;
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  const stopWatching = watch(page, () => site.serversOf(test), faults);
  tab.counter ??= await page.addInitScript(takeTime);
  const script = before && (await page.addInitScript(before));
  const server = given ?? (await site.serve(test));
  await Promise.all([page.setViewportSize(viewport), tab.emulate({ reducedMotion, ...device })]);

  site.atEnd(test, async () => {
    await page.evaluate(() => {}); // all that the page has reported arrives before this answer
    stopWatching();
    await script?.dispose();
    await tab.giveBack();
    return faults;
  });
  const { pathname, search, hash } = new URL(link, server.address);
  await page.goto(new URL(pathname + search + hash, server.address).href, {
    waitUntil: wait ? "load" : "commit",
  });
  const user = new Visit(tab, server, faults);
  if (wait) {
    await user.ready();
  }
  return user;
}
