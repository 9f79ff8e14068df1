// The built site, and a browser to visit it with. All that differs between browsers is here.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium, firefox } from "playwright-core";

import { listen, Server } from "./server.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = process.env.GLOWLIFE_BUILD ?? join(ROOT, "build");

export const COMMAND = join(BUILD, "strict/glowlife");

/** How long any wait lasts before it fails. */
export const PATIENCE_MS = Number(process.env.WEB_PATIENCE_MS ?? 60_000);

const onThePath = (name) =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

const FIREFOX_PREFERENCES = {
  // No calls home. The proxy refuses whatever these miss.
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "extensions.blocklist.enabled": false,
  "media.gmp-manager.url": "data:,",
  "messaging-system.rsexperimentloader.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "toolkit.telemetry.unified": false,
  // Starting a process costs more than most tests do.
  "browser.newtab.preload": false,
  "dom.ipc.keepProcessesAlive.web": 1,
  "dom.ipc.processCount": 1,
  "dom.ipc.processPrelaunch.enabled": false,
  "fission.autostart": false,
  // Nor does a test need the browser's own records and animations.
  "browser.download.alwaysOpenPanel": false,
  "browser.sessionstore.interval": 3_600_000,
  "full-screen-api.transition-duration.enter": "0 0",
  "full-screen-api.transition-duration.leave": "0 0",
  "full-screen-api.warning.timeout": 0,
  "places.history.enabled": false,
  "ui.prefersReducedMotion": 1,
  // With a cache, a second request for a file would wait for one that the server holds.
  "browser.cache.disk.enable": false,
  "browser.cache.memory.enable": false,
  // As Playwright sets Chromium up: a mouse, the clipboard, and Back loads a page afresh.
  "ui.allPointerCapabilities": 6,
  "ui.primaryPointerCapabilities": 6,
  "dom.events.testing.asyncClipboard": true,
  "browser.sessionhistory.max_total_viewers": 0,
};

const CHROMIUM_FEATURES_OFF = [
  // Much of the cost of a visit: new frames and processes.
  "ProactivelySwapBrowsingInstance",
  "RenderDocument",
  "SpareRendererForSitePerProcess",
  // This list replaces Playwright's, so it repeats those that matter here.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "HttpsUpgrades",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
];

class ChromiumTab {
  static windowOptions = { permissions: ["clipboard-read", "clipboard-write"] };

  static launch(proxy) {
    return chromium.launch({
      executablePath: process.env.CHROMIUM ?? onThePath("chromium-headless-shell"),
      args: [
        "--disable-gpu",
        "--disable-quic",
        `--disable-features=${CHROMIUM_FEATURES_OFF}`,
        "--disable-site-isolation-trials",
        "--process-per-site",
        "--renderer-process-limit=1",
        `--proxy-server=${proxy}`,
      ],
    });
  }

  constructor(page) {
    this.page = page;
  }

  emulate({ reducedMotion }) {
    return this.page.emulateMedia({ reducedMotion });
  }

  click(x, y) {
    return this.page.mouse.click(x, y);
  }

  async download(action) {
    const [saved] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: saved.suggestedFilename(), path: await saved.path() };
  }

  /** Drops a file as the desktop does. */
  async drop(path, [x, y]) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.#send("Input.dispatchDragEvent", { type, x, y, data });
    }
  }

  async touch(moments) {
    for (const [i, fingers] of [...moments, []].entries()) {
      await this.#send("Input.dispatchTouchEvent", {
        type: ["touchStart", ...moments.slice(1).map(() => "touchMove"), "touchEnd"][i],
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      });
    }
  }

  async #send(method, parameters) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send(method, parameters);
  }
}

/** Runs in the browser. As with a real drag, there is no drop unless the page asks for it. */
function dropFile(input, clientX, clientY) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(input.files[0]);
  let target = document.elementFromPoint(clientX, clientY);
  target = target.shadowRoot?.elementFromPoint(clientX, clientY) ?? target;
  const how = { dataTransfer, clientX, clientY, bubbles: true, cancelable: true, composed: true };
  const isTaken = (type) => !target.dispatchEvent(new DragEvent(type, how));
  isTaken("dragenter");
  isTaken(isTaken("dragover") ? "drop" : "dragleave");
}

/** Runs in Firefox's own window. */
function overrideDevice(id, overrides) {
  const { NavigableManager } = globalThis.ChromeUtils.importESModule(
    "chrome://remote/content/shared/NavigableManager.sys.mjs",
  );
  Object.assign(NavigableManager.getBrowsingContextById(id), JSON.parse(overrides));
}

const [DOWN, UP] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));

/** Stock Firefox, through WebDriver BiDi. */
class FirefoxTab {
  static windowOptions = {};
  #id;

  static launch(proxy) {
    const { hostname, port } = new URL(proxy);
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? onThePath("firefox-esr"),
      // A kiosk has no toolbars to draw, and emulate() needs the access.
      args: ["--kiosk", "--remote-allow-system-access"],
      // Without this, a released Firefox ignores the preference that turns its remote settings off.
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
      firefoxUserPrefs: {
        ...FIREFOX_PREFERENCES,
        "network.proxy.type": 1,
        "network.proxy.http": hostname,
        "network.proxy.http_port": Number(port),
        "network.proxy.ssl": hostname,
        "network.proxy.ssl_port": Number(port),
      },
    });
  }

  constructor(page) {
    this.page = page;
    // Playwright has no public way to send a BiDi command, so check this when its version changes.
    this.session = page._connection.toImpl(page).delegate._session;
    this.#id = this.session.sessionId;
  }

  /** BiDi cannot do this yet, so it sets what Firefox's own developer tools set. */
  async emulate({ reducedMotion, hasTouch }) {
    const { contexts } = await this.session.send("browsingContext.getTree", {
      "moz:scope": "chrome",
      maxDepth: 0,
    });
    const overrides = {
      prefersReducedMotionOverride: reducedMotion,
      touchEventsOverride: hasTouch ? "enabled" : "none",
    };
    await this.#call(contexts[0].context, overrideDevice, this.#id, JSON.stringify(overrides));
  }

  /** In one command, where Playwright sends three that each wait for a frame. */
  async click(x, y) {
    const actions = [{ type: "pointerMove", x, y }, DOWN, UP];
    await this.#perform([{ type: "pointer", id: "pw_mouse", actions }]);
  }

  /** Playwright ignores a download that is not a navigation. */
  async download(action) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const ended = once(this.session, "browsingContext.downloadEnd", { signal });
    const [[{ status, filepath }]] = await Promise.all([ended, action()]);
    assert.equal(status, "complete");
    // Out of the way, or the next file of this name would be given a number.
    const path = join(dirname(filepath), randomUUID());
    await rename(filepath, path);
    return { name: basename(filepath), path };
  }

  /** BiDi cannot drag from the desktop, so a script makes the events. */
  async drop(path, place) {
    const input = await this.#call(this.#id, () =>
      Object.assign(document.createElement("input"), { type: "file" }),
    );
    const element = { sharedId: input.sharedId };
    await this.session.send("input.setFiles", { context: this.#id, element, files: [path] });
    await this.#call(this.#id, dropFile, element, ...place);
  }

  async touch(moments) {
    const actions = moments.at(-1).map((_, finger) => {
      // A finger that comes late waits for its moment.
      const late = moments.findIndex((fingers) => finger in fingers);
      const [first, ...rest] = moments.slice(late).map((fingers) => {
        const [x, y] = fingers[finger];
        return { type: "pointerMove", x, y };
      });
      const waits = Array(late).fill({ type: "pause" });
      return {
        type: "pointer",
        id: `finger ${finger}`,
        parameters: { pointerType: "touch" },
        actions: [...waits, first, DOWN, ...rest, UP],
      };
    });
    await this.#perform(actions);
  }

  /** The arguments are strings, numbers and elements. */
  async #call(context, script, ...given) {
    const { result, exceptionDetails } = await this.session.send("script.callFunction", {
      functionDeclaration: String(script),
      arguments: given.map((value) => (value.sharedId ? value : { type: typeof value, value })),
      target: { context },
      awaitPromise: false,
    });
    assert.equal(exceptionDetails?.text, undefined);
    return result;
  }

  #perform(actions) {
    return this.session.send("input.performActions", { context: this.#id, actions });
  }
}

const TABS = { chromium: ChromiumTab, firefox: FirefoxTab };

export async function openSite(name = "chromium") {
  const Tab = TABS[name];
  if (Tab === undefined) {
    throw new Error(`The browser ${name} is not one of ${Object.keys(TABS).join(", ")}`);
  }
  // A browser sends all but loopback requests to its proxy, so nothing leaves this computer.
  const proxy = await listen((request, response) => response.writeHead(403).end());
  const browser = await Tab.launch(proxy.address).catch((error) => {
    proxy.close();
    throw error;
  });
  const kinds = new Map();
  const tests = new Map();
  let front;

  /** What a test has open. One hook ends it all, since a hook that fails stops those after it. */
  function holdings(test) {
    if (!tests.has(test)) {
      const [servers, endings] = [[], []];
      tests.set(test, { servers, endings });
      test?.after(async () => {
        const faults = await Promise.all(endings.map((end) => end().catch((error) => [error])));
        servers.forEach((server) => server.close());
        tests.delete(test);
        const missing = servers.flatMap((server) => server.missing.map((path) => `No ${path}`));
        assert.deepEqual([...faults.flat(), ...missing], []);
      });
    }
    return tests.get(test);
  }

  return {
    browser: name,

    /** Options for a test that one browser cannot run. */
    skipIn: (unable, reason) => ({ skip: unable === name && reason }),

    /**
     * Serves the site and any further `content`, until the end of the test if there is one. Each
     * server is a new origin, with empty storage. See Server.open().
     */
    async serve(test, content, options) {
      const server = await Server.open({ "/": join(BUILD, "web"), ...content }, options);
      holdings(test).servers.push(server);
      return server;
    },

    serversOf: (test) => holdings(test).servers,

    /** `end` runs while the test's servers still do, and returns a list of faults. */
    atEnd: (test, end) => holdings(test).endings.push(end),

    /** A tab is slow to open, so one that is given back serves the next device of its kind. */
    async takeTab(device = {}) {
      const kind = JSON.stringify(device);
      if (!kinds.has(kind)) {
        kinds.set(kind, {
          window: browser.newContext({ ...Tab.windowOptions, ...device }),
          idle: [],
        });
      }
      const { window, idle } = kinds.get(kind);
      const tab = idle.pop() ?? new Tab(await (await window).newPage());
      // Only the tab in front has the keyboard, the clipboard and the full screen.
      tab.raise = async () => {
        if (front !== tab) {
          front = tab;
          await tab.page.bringToFront();
        }
      };
      await tab.raise();
      tab.giveBack = async () => {
        await tab.page.goto("about:blank");
        await tab.page.mouse.move(0, 0);
        idle.push(tab);
      };
      return tab;
    },

    async close() {
      await browser.close();
      [proxy, ...holdings(undefined).servers].forEach((server) => server.close());
    },
  };
}
