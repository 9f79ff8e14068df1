// What needs no browser: the worker's player, the form of links, and the choice of sharpness.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";

import { Engine } from "../../apps/web/engine/engine.js";
import { Player } from "../../apps/web/engine/player.js";
import { Refusal } from "../../apps/web/engine/refusal.js";
import {
  drawingOf,
  GREETING,
  MORPH,
  patternOf,
  STILL,
  TOUR,
} from "../../apps/web/engine/sources.js";
import { readLink, writeLink } from "../../apps/web/page/link.js";
import { ADDONS } from "../../apps/web/tools/addons.js";
import { Sharpness } from "../../apps/web/viewer/sharpness.js";
import { BUILD, COMMAND } from "./site.js";

const built = (name) => readFileSync(join(BUILD, "web", `${name}.wasm`));
const CORE = new WebAssembly.Module(built("glowlife"));
const ADDRESSES = Object.fromEntries(
  [...Object.keys(ADDONS), "files"].map((name) => [
    name,
    `data:;base64,${built(name).toString("base64")}`,
  ]),
);

async function openPlayer(width, height, addresses = ADDRESSES) {
  const engine = await Engine.start(CORE, addresses, () => {});
  const player = new Player(engine);
  player.resize(width, height, 1);
  let buffer = new ArrayBuffer(0);
  const frame = (elapsedUs) => {
    const { pixels, fault } = player.frame(elapsedUs, buffer);
    assert.equal(fault, "");
    buffer = pixels;
    return player.report();
  };
  return { engine, player, frame };
}

/** Returns a function that gives a frame of the player's GIF. */
async function filmInGray(player, pixels) {
  const gif = Buffer.from(await (await player.writeFilm()).arrayBuffer());
  const decode = "-v error -i - -fps_mode passthrough -f rawvideo -pix_fmt gray -".split(" ");
  const film = execFileSync("ffmpeg", decode, { input: gif, maxBuffer: 1 << 26 });
  return (i) => film.subarray(i * pixels).subarray(0, pixels);
}

/** Seeded: each call gives one of a list. */
function chooser(seed) {
  return (list) =>
    list[((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % list.length];
}

describe("the worker's player", () => {
  it("tours the whole gallery with no add-on but the first, and turns by itself", async () => {
    const { engine, player, frame } = await openPlayer(96, 64, {});
    const names = new Set();
    await player.play(TOUR, 0, false);
    for (const { group } of engine.catalogue.scenes) {
      if (group !== "") {
        names.add(player.report().fresh.source.name);
        for (let i = 0; i < 4; i++) {
          frame(400_000);
        }
        await player.turn(1, MORPH);
      }
    }
    assert.equal(names.size, engine.catalogue.scenes.filter(({ group }) => group).length);
    const { name } = player.report().fresh.source;
    let seconds = 0;
    while ((frame(1e6).fresh?.source.name ?? name) === name) {
      assert.ok(++seconds <= 46);
    }
    assert.ok(seconds >= 6);
  });

  it("loads each add-on before it uses it, whatever the commands", async () => {
    const sources = [
      TOUR,
      { kind: "scene", name: "soup" },
      { kind: "scene", name: "gliders" },
      { kind: "words", text: "Hi", life: STILL },
      patternOf("bo$2bo$3o!", ""),
      patternOf("xp2_7", ""),
      patternOf("prose", ""),
      drawingOf("x=2,y=1,rule=/2/3:T9,9\n2A!"),
    ];
    for (let seed = 1; seed <= 60; seed++) {
      const one = chooser(seed);
      const { player, frame } = await openPlayer(64, 48);
      await player.play(one(sources.slice(0, 3)), 0, false);
      for (let i = 0; i < 8; i++) {
        const [command, ...given] = one([
          ["play", one(sources), one([0, MORPH])],
          [
            "open",
            { source: one(sources), palette: one(["ink", "neon"]), generation: one([3n, 1100n]) },
          ],
          ["turn", one([1, -1]), MORPH, sources[1]],
          ["shiftPalette", one([true, false])],
          ["setSpeed", one([0, 60, 1e5])],
          ["zoom", one([0.01, 3])],
          ["resize", one([40, 90]), 48, 1],
          ["setPaused"],
          ["restart"],
          [one(["step", "stepBack", "fit", "giveUp", "lift", "writeRle"])],
          ["point", 9, 9, false],
          ["stamp", "3o!", 1, 20, 20],
          ["setRule", "B36/S23"],
        ]);
        try {
          await player[command](...given);
        } catch (error) {
          assert.ok(error instanceof Refusal, `seed ${seed}, ${command}: ${error.stack}`);
        }
        frame(one([0, 300_000]));
      }
    }
  });

  it("keeps up with the acorn at top speed", async () => {
    const { player, frame } = await openPlayer(320, 200);
    await player.open({ source: { kind: "scene", name: "acorn" }, speed: 60 });
    for (let look = 0; look < 17; look++) {
      const { status } = Array.from({ length: 50 }, () => frame(100_000)).at(-1);
      assert.equal(status.generation, 300 * (look + 1));
      // All of it, but for the 13 gliders that leave.
      const view = [
        status.x - 160 / status.cell,
        status.y - 100 / status.cell,
        320 / status.cell,
        200 / status.cell,
      ];
      const [x, y, width, height] = view.map(Math.round);
      const line = `render acorn --from ${status.generation} --view ${x},${y},${width}x${height} --format rle -o -`;
      const rle = execFileSync(COMMAND, line.split(" "), { encoding: "utf8" }).replace(
        /^[#x].*/gm,
        "",
      );
      const seen = [...rle.matchAll(/(\d*)o/g)].reduce(
        (sum, [, count]) => sum + Number(count || 1),
        0,
      );
      assert.ok(
        seen >= status.population - 13 * 5,
        `${seen} of ${status.population} at ${status.generation}`,
      );
    }
  });

  it("films a greeting from its hold to its return, so that it loops", async () => {
    const { player } = await openPlayer(160, 100);
    await player.open({ source: { kind: "words", text: "Hi", life: GREETING }, palette: "ember" });
    const frame = await filmInGray(player, 160 * 100);
    const moved = (i) => frame(i).filter((level, at) => Math.abs(level - frame(0)[at]) > 60).length;
    assert.deepEqual([moved(50), moved(150) > 100, moved(-1)], [0, true, 0]);
  });

  it("turns a wide pattern for an upright film, but never a drawing", async () => {
    const blocks = "x = 0, y = 0\n2o30b2o$2o30b2o!";
    const rowsApart = async (source) => {
      const { player } = await openPlayer(90, 160);
      await player.open({ source, palette: "ember" });
      const first = (await filmInGray(player, 90 * 160))(0);
      const isLit = (level) => level > 60;
      return (first.findLastIndex(isLit) - first.findIndex(isLit)) / 90;
    };
    assert.ok((await rowsApart(patternOf(blocks, "Blocks"))) > 80);
    const drawn = await rowsApart(drawingOf(blocks));
    assert.ok(drawn > 0 && drawn < 20, String(drawn));
  });
});

describe("a link", async () => {
  const { catalogue } = (await openPlayer(1, 1)).engine;
  const sources = [
    { kind: "scene", name: "soup", columns: 40, rows: 30, seed: 1234 },
    { kind: "scene", name: "gosper-gun", turns: 1, distance: 0.2 },
    { kind: "words", text: "Жизнь & 100%\nfun", life: GREETING },
    patternOf("bo$2bo$3o!", "Glider"),
  ];
  for (const source of sources) {
    it(`to a ${source.kind} looks cut short, wherever it is cut`, async () => {
      const setting = {
        source,
        palette: "neon",
        speed: 2,
        view: [1.5, -2, 30, 20],
        generation: 77n,
      };
      const link = await writeLink(setting);
      assert.equal(await writeLink(await readLink(link, catalogue)), link);
      for (let length = 1; length < link.length; length++) {
        await assert.rejects(
          readLink(link.slice(0, length), catalogue),
          /looks cut short/,
          link.slice(0, length),
        );
      }
    });
  }
});

describe("sharpness", () => {
  /**
   * The scale that it has for most of a minute. `cost` and `shown` give a frame's milliseconds, in
   * drawing and then in the browser, for a share of the pixels.
   */
  function settle(cost, shown = () => 0, sharpness = new Sharpness()) {
    const scales = Array.from({ length: 3600 }, () => {
      const share = sharpness.scale ** 2;
      sharpness.note(cost(share), 16.7 * Math.ceil((cost(share) + shown(share)) / 16.7));
      return sharpness.scale;
    });
    const sorted = scales.slice(1800).sort((a, b) => a - b);
    assert.equal(sorted[180], sorted[1620], "it has settled");
    return sorted[900];
  }

  it("is full on a quick device", () =>
    assert.equal(
      settle((share) => 12 * share),
      1,
    ));

  it("falls on a slow one until 60 frames fit a second, and rises when the work is lighter", () => {
    const sharpness = new Sharpness();
    const scale = settle((share) => 2 + 50 * share, undefined, sharpness);
    assert.ok(scale > 0.35 && 2 + 50 * scale ** 2 < 16, String(scale));
    assert.equal(
      settle((share) => 4 * share, undefined, sharpness),
      1,
    );
  });

  it("leaves a cell whole pixels, unless it is full or the cell is tiny", () => {
    const sharpness = new Sharpness();
    assert.equal(sharpness.scaleFor(12.5), 1);
    sharpness.scale = 0.6;
    assert.deepEqual([12 * sharpness.scaleFor(12), sharpness.scaleFor(5)], [7, 0.6]);
  });

  it("falls too if it is the browser that is slow with the pixels", () => {
    const scale = settle(
      (share) => 4 * share,
      (share) => 25 * share,
    );
    assert.ok(scale > 0.4 && 29 * scale ** 2 < 16.7, String(scale));
  });

  it("falls further if a stretched picture costs what the first fall saves", () =>
    assert.equal(
      settle((share) => 8 + 32 * share + (share < 1 ? 19 : 0)),
      0.35,
    ));

  it("is kept through a slow first second", () => {
    const sharpness = new Sharpness();
    for (let frame = 0; frame < 200; frame++) {
      sharpness.note(...(frame < 30 ? [25, 33.4] : [8, 16.7]));
      assert.equal(sharpness.scale, 1);
    }
  });

  it("is kept if the time goes on the cells, or the display has 30 frames a second", () => {
    assert.equal(
      settle((share) => 70 + 4 * share),
      1,
    );
    assert.equal(
      settle(
        (share) => 4 * share,
        () => 25,
      ),
      1,
    );
  });
});
