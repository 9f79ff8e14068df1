// The WebAssembly module draws the same bytes as native code.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { it } from "node:test";

import { openRunner, runNative } from "../script.js";
import { COMMAND } from "../site.js";
import { GLIDER, PHONE, PULSAR, visit } from "../visit.js";

const SCENES = ["gliders", "t-tetromino", "beacon", "toad", "pulsar", "r-pentomino", "soup"];
const GLIDER_UNDER = (rule) => `x=5,y=4,rule=${rule}\nbo2bo$2b2o$3obo$b2o!`;

const SCRIPTS = {
  "every scene, and the morphs between them": SCENES.flatMap((name) => [
    "scene",
    name,
    "frames",
    18,
  ]),
  "a soup at cell 8": ["soup", 8, "frames", 20],
  "the classic look": ["palette", "aurora", "soup", 8, "frames", 9, "scene", "toad", "frames", 18],
  "palettes of both looks": [
    "classic",
    "ember",
    "orchid",
    "firefly",
    "ink",
    "candy",
    "paper",
    "neon",
  ].flatMap((name) => ["soup", 20, "palette", name, "frames", 2]),
  "other rules": ["B36/S23", "B2/S", "B2-a/S12", "345/2/4", "B3/S23:T7,6"].flatMap((rule) => [
    "pattern",
    GLIDER_UNDER(rule),
    "frames",
    24,
  ]),
  "a story that is planned as it plays": ["pattern", "bo$3bo$2o2b3o!", "frames", 120],
  "a story, and a cross-fade, in the classic look": [
    "palette",
    "ember",
    "pattern",
    "b2o$2o$bo!",
    "frames",
    40,
    "zoom",
    0.01,
    "scene",
    "toad",
    "frames",
    9,
  ],
  "zooms from huge cells to a density map": [
    "soup",
    4,
    ...[60, 0.1, 0.13, 0.8, 0.4, 0.2].flatMap((factor) => ["zoom", factor, "frames", 3]),
  ],
  "a greeting": ["words", "Glow\nЖизнь Ω", "frames", 80],
  "the gallery": ["gosper-gun", "star-wars", "lobster"].flatMap((name) => [
    "scene",
    name,
    "frames",
    24,
  ]),
};

/** Sources that the command and the page are both given, each with the view that the page takes. */
const FILMS = {
  "a scene and its restart": ["gliders", "-7,-7,14x15", ["open", "gliders"]],
  "soups that renew": ["soup --cell 40 --seed 1", "", ["soup", 40]],
  "dying states": ["-", "-4,-3,8x6", ["fixed", "x=4,y=2,rule=345/2/4:T8,6\n2AB$.C2A!"]],
  "a pattern that dies": [
    "-",
    "-4,-3,8x6",
    ["fixed", "x=5,y=5,rule=B3/S23:P8,6\no$bo$2bo$3bo$4bo!"],
  ],
};

function digests(bytes, frameBytes) {
  return Array.from({ length: bytes.length / frameBytes }, (_, i) =>
    createHash("sha256")
      .update(bytes.subarray(i * frameBytes, (i + 1) * frameBytes))
      .digest("base64"),
  );
}

export function frames(site) {
  let runWasm;
  for (const [name, steps] of Object.entries(SCRIPTS)) {
    it(`equal the native ones for ${name}`, async () => {
      const [width, height] = [360, 240];
      const native = digests(runNative(width, height, steps), 4 * width * height);
      assert.ok(new Set(native).size > native.length / 2, "most frames differ from each other");
      runWasm ??= await openRunner(site);
      assert.deepEqual(await runWasm(width, height, steps), native);
    });
  }

  const films = ["ember", "prism"].flatMap((palette) =>
    Object.entries(FILMS).map((film) => [palette, ...film]),
  );
  for (const [palette, name, [source, view, open]] of films) {
    it(`equal the exporter's, in ${palette}, for ${name}`, async () => {
      const [width, height, count] = [360, 240, 240];
      const cell = view ? "--cell 10 --view " + view : "";
      const options = `--size ${width}x${height} --palette ${palette} --fps 4 --generations 60 ${cell}`;
      const film = execFileSync(
        COMMAND,
        `render ${source} -o - --format rgba ${options}`.trim().split(" "),
        { input: source === "-" ? open[1] : "", maxBuffer: 1 << 28 },
      );
      const exported = digests(film, 4 * width * height);
      assert.ok(exported.length === count && new Set(exported).size > 8);
      runWasm ??= await openRunner(site);
      const [x, y, columns, rows] = view.split(/[,x]/).map(Number);
      const aim = view ? ["aim", [x + columns / 2, y + rows / 2, height / 10]] : [];
      const steps = ["palette", palette, ...open, ...aim, "film", count];
      assert.deepEqual(await runWasm(width, height, steps), exported);
    });
  }

  it("reach the canvas unchanged, on a dense screen too", async (test) => {
    const user = await visit(test, site, PULSAR, {
      ...PHONE,
      viewport: { width: 333, height: 201 },
    });
    await user.paste(GLIDER);
    await user.sees("title", "Glider");
    await user.keys(".");
    await user.sees("census", /Gen 1 /);
    const native = runNative(666, 402, ["pattern", GLIDER, "rest-at", 1, "frames", 1]);
    assert.equal(await user.picture(), digests(native, native.length)[0]);
  });

  it("equal those of the command", async (test) => {
    const options = "--size 800x600 --cell 8 --seed 5 --from 30 --generations 1 --fps 1";
    const light = execFileSync(COMMAND, `render soup ${options} -o - --format gray`.split(" "));
    const rgba = Buffer.from([...light].flatMap((level) => [level, level, level, 255]));
    const user = await visit(
      test,
      site,
      "#v=1&scene=soup&field=100_75&seed=5&paused=30&palette=classic",
    );
    assert.deepEqual([await user.picture()], digests(rgba, 4 * 800 * 600));
  });
}
