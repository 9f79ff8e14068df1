// Times the page in Chromium: its player against native code, its frame rate on one core, and how
// long heavy work keeps it from input.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { openRunner, runNative } from "./script.js";
import { BUILD, openSite } from "./site.js";
import { MOVING, PULSAR, scratchFile, visit } from "./visit.js";

const [WIDTH, HEIGHT, CELL] = [1920, 1080, 12];
const SOUP = `#v=2&field=${WIDTH / CELL}_${HEIGHT / CELL}&seed=1&scene=soup`;
const GIANT = "/usr/share/golly/Patterns/HashLife/metapixel-p216-gun.mc.gz";
const [FRAMES, RUNS, SECONDS] = [120, 15, 10];
const [RATIO_MAX, FPS_MIN, BLOCKED_MS_MAX] = [2, 59, 100];

function fails(message) {
  console.log(`FAILED: ${message}`);
  process.exitCode = 1;
}

/** Gives `use` a browser, and what it needs of a test. */
async function inBrowser(use) {
  const site = await openSite();
  const endings = [];
  try {
    await use(site, { after: (end) => endings.push(end) });
    await Promise.all(endings.map((end) => end()));
  } finally {
    await site.close();
  }
}

async function timePlayer(site) {
  const runWasm = await openRunner(site);
  const script = [WIDTH, HEIGHT, ["soup", CELL, "time", 1, "time", FRAMES]];
  let [native, wasm] = [Infinity, Infinity];
  for (let run = 0; run < RUNS; run++) {
    native = Math.min(native, Number(String(runNative(...script)).split("\n")[1]));
    wasm = Math.min(wasm, (await runWasm(...script))[1]);
  }
  console.log("| Radiant 1080p soup at cell 12, on one thread | ms a frame | Against native |");
  console.log("|---|--:|--:|");
  for (const [name, ms] of Object.entries({ Native: native, WebAssembly: wasm })) {
    console.log(`| ${name} | ${ms.toFixed(2)} | ${(ms / native).toFixed(2)}× |`);
  }
  if (wasm > RATIO_MAX * native) {
    fails(`WebAssembly takes more than ${RATIO_MAX} times as long as native`);
  }
}

/** Runs in the browser. */
async function countFrames(seconds) {
  const { putImageData } = CanvasRenderingContext2D.prototype;
  let frames = 0;
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    frames++;
    putImageData.apply(this, given);
  };
  const start = performance.now();
  await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  const { width, height } = document.querySelector("#picture");
  return { fps: (1000 * frames) / (performance.now() - start), size: `${width}×${height}` };
}

/** Runs in the worker: a model of a slower processor. */
function slowDown(times) {
  const { onmessage: take, postMessage: give } = self;
  let start = 0;
  self.onmessage = (event) => {
    start = performance.now();
    take(event);
  };
  self.postMessage = (reply, options) => {
    const end = start + (reply.result?.pixels ? times : 1) * (performance.now() - start);
    while (performance.now() < end) {
      // It is busy.
    }
    give(reply, options);
  };
}

/** Prints a row. At its own speed it must hold both rate and size, and otherwise lose size first. */
async function timePage(site, test, cores, times) {
  const worker = `${readFileSync(join(BUILD, "web/worker.js"))};(${slowDown})(${times})`;
  const user = await visit(test, site, SOUP, {
    ...MOVING,
    server: await site.serve(test, { "/worker.js": worker }),
    before: () => (window.realTime = true),
    viewport: { width: WIDTH, height: HEIGHT },
  });
  await sleep(1000 * SECONDS);
  const { fps, size } = await user.page.evaluate(countFrames, SECONDS);
  await user.keys("Space");
  const name = times === 1 ? "" : `, with a worker ${times} times as slow`;
  console.log(`| On ${cores}${name} | ${fps.toFixed(1)} | ${size} |`);
  const isWhole = size === `${WIDTH}×${HEIGHT}`;
  if (times === 1 && (fps < FPS_MIN || !isWhole)) {
    fails("the page does not hold 60 frames a second at 1080p");
  } else if (fps < FPS_MIN && isWhole) {
    fails("the page has lowered its rate before its resolution");
  }
}

async function timePages(cores, slownesses) {
  for (const times of slownesses) {
    await inBrowser((site, test) => timePage(site, test, cores, times));
  }
}

/** Runs in the browser, before the page. */
function watchGaps() {
  window.realTime = true;
  let last = performance.now();
  setInterval(() => {
    window.longest = Math.max(window.longest ?? 0, performance.now() - last);
    last = performance.now();
  }, 4);
}

async function timeInput(site, test) {
  const large = scratchFile(
    test,
    "large.rle",
    `x = 0, y = 0\n${`${"o2b2o3b".repeat(9)}$\n`.repeat(450_000)}!`,
  );
  const jobs = {
    async "Open the gallery"(user) {
      await user.press("Scenes");
      await sleep(2000);
    },
    async "Drop 29 MB of RLE"(user) {
      await user.drop(large);
      await user.sees("title", "large.rle");
      await sleep(3000);
    },
    async "Drop a giant, and race it"(user) {
      await user.drop(GIANT);
      await user.sees("census", / 128,/);
      await user.keys(...Array(18).fill("ArrowUp"));
      await sleep(5000);
    },
    "Save a GIF": (user) => user.download(() => user.press("Share", /Save a GIF/)),
    "Save a video": (user) => user.download(() => user.press("Share", /Save a video/)),
  };
  console.log("\n| Heavy work | Longest that the page's thread was held, in ms |");
  console.log("|---|--:|");
  for (const [name, job] of Object.entries(jobs)) {
    const user = await visit(test, site, PULSAR, { ...MOVING, before: watchGaps });
    await user.page.evaluate(() => (window.longest = 0));
    await job(user);
    const longest = await user.page.evaluate(() => window.longest);
    await user.page.evaluate(() =>
      addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true),
    );
    await user.page.goto("about:blank");
    console.log(`| ${name} | ${longest.toFixed(0)} |`);
    if (longest > BLOCKED_MS_MAX) {
      fails(`input waits for more than ${BLOCKED_MS_MAX} ms`);
    }
  }
}

await inBrowser(timePlayer);
await inBrowser(timeInput);
console.log("\n| That soup on the page | Frames a second | Pixels drawn |");
console.log("|---|--:|--:|");
await timePages("two cores", [4, 6]);
execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", "0", String(process.pid)]);
await timePages("one core", [1, 6]);
