// Pasted, dropped and opened patterns. The command is the reference for results and messages.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { it } from "node:test";
import { deflateRawSync, gzipSync } from "node:zlib";

import { COMMAND, ROOT } from "../site.js";
import { eventually, GLIDER, MOVING, scratchFile, visit } from "../visit.js";

const SAMPLES = join(ROOT, "tests/data/patterns");
const PASTES = join(ROOT, "tests/data/pastes");
const PAST_THE_LIMIT = Buffer.alloc((32 << 20) + 1, "b");

/** Drops a file, and expects what `glowlife info` says of it. Returns whether it was read. */
async function dropLikeTheCommand(user, path) {
  const info = spawnSync(COMMAND, ["info", basename(path), "--json"], {
    cwd: dirname(path),
    encoding: "utf8",
  });
  await user.drop(path);
  if (info.stderr.includes("(a PNG image)")) {
    await user.sees("census", "A picture");
    return false;
  }
  if (info.status !== 0) {
    await user.sees("message", info.stderr.replace("glowlife: ", "").trim());
    return false;
  }
  const { population, rule } = JSON.parse(info.stdout);
  await user.sees("census", `Gen 0 · ${population.toLocaleString("en")} cells`);
  await user.sees("rule", `Rule ${rule}`);
  await user.sees("message", info.stderr.replace(/glowlife: (.*): warning/, "$1").trim());
  return true;
}

export function patterns(site) {
  it("are found in pastes as the command finds them, with its warnings", async (test) => {
    const user = await visit(test, site);
    const names = readdirSync(PASTES).filter((name) => name !== "answers.tsv");
    assert.ok(names.includes("cut-off.rle"));
    for (const name of names) {
      assert.ok(await dropLikeTheCommand(user, join(PASTES, name)), name);
    }
  });

  it("play when pasted, on the page or in the form, and when opened", async (test) => {
    const user = await visit(test, site);
    await user.paste(GLIDER);
    await user.sees("title", "Glider");
    await user.sees("census", "Gen 0 · 5 cells");
    await user.press(/About this pattern/);
    assert.ok(await user.page.getByText("It crawls.").isVisible());

    await user.press("Scenes");
    await user.page.getByLabel("Your own pattern").focus();
    await user.paste("OOO");
    await user.press("Play it");
    await user.sees("census", /^Gen [1-9]\d* · 3 cells/);
    await user.press("Scenes");
    await user.page.getByLabel("Your own pattern").focus();
    await user.paste("xs4_33");
    await user.press("Play it");
    await user.sees("title", "xs4_33");
    await user.sees("census", / · 4 cells/);

    const [chooser] = await Promise.all([
      user.page.waitForEvent("filechooser"),
      user.press("Scenes", "Open a file"),
    ]);
    await chooser.setFiles(join(SAMPLES, "bom.rle"));
    await user.sees("census", "Gen 0 · 13 cells");
  });

  it("are read or refused as the command does it, for every sample file", async (test) => {
    const user = await visit(test, site);
    const outcomes = [];
    for (const name of readdirSync(SAMPLES).filter((file) => !file.endsWith(".tsv"))) {
      outcomes.push(await dropLikeTheCommand(user, join(SAMPLES, name)));
      // A link that is still in the address would not be opened again.
      await user.open(`v=1&words=&after=${outcomes.length}`);
      await user.sees("census", "0 cells");
    }
    assert.ok(outcomes.includes(true) && outcomes.includes(false));
  });

  it("are refused past the command's limit, packed or not", async (test) => {
    const user = await visit(test, site);
    const files = { "large.rle": PAST_THE_LIMIT, "large.rle.gz": gzipSync(PAST_THE_LIMIT) };
    for (const [name, bytes] of Object.entries(files)) {
      assert.equal(await dropLikeTheCommand(user, scratchFile(test, name, bytes)), false);
    }
    const cut = readFileSync(join(SAMPLES, "packed.rle.gz")).subarray(0, 30);
    await user.drop(scratchFile(test, "cut.rle.gz", cut));
    await user.sees("message", /^cut.rle.gz: damaged gzip data/);
    assert.equal(await user.text("title"), "Pulsar");
  });

  it("are followed when they are spaceships, after a zoom and through a link too", async (test) => {
    const user = await visit(test, site, "#v=1&scene=toad&speed=60");
    const isLit = async (visitor) =>
      (
        await Promise.all(
          [-60, 0, 60].flatMap((y) => [-60, 0, 60].map((x) => visitor.colorAt(400 + x, 300 + y))),
        )
      )
        .flat()
        .some((level) => level > 60);
    await user.paste(GLIDER);
    await user.sees("title", "Glider");
    await user.keys("-", "Space");
    await user.sees("census", /Gen 1[3-9]\d /);
    const link = await user.copyLink();
    await user.keys("Space");
    await eventually(() => isLit(user), true);
    assert.match(link, /#v=2&palette=aurora&speed=60&view=/);
    const friend = await visit(test, site, link);
    await eventually(() => isLit(friend), true);
  });

  it("are large, followed and named from the first frame, and after Fit", async (test) => {
    const user = await visit(test, site, "#v=2&palette=classic&scene=pulsar");
    const isLargeAndCentred = async () => {
      const lights = await user.lights(250);
      return [0, 1].every((axis) => {
        const places = lights.map((light) => light[axis] - [400, 300][axis]);
        const [least, most] = [Math.min(...places), Math.max(...places)];
        return most - least > 150 && least < 0 && most > 0;
      });
    };
    await user.paste("xq4_6frc");
    await user.sees("title", "xq4_6frc");
    assert.equal(await user.text("fate"), "Spaceship, c/2, period 4");
    assert.ok(await isLargeAndCentred());
    await user.press("Zoom in");
    assert.ok(await isLargeAndCentred());
    await user.press("Fit the pattern");
    await user.keys("j");
    await user.page.keyboard.type("400\n");
    await user.sees("census", /^Gen 400 /);
    assert.ok(await isLargeAndCentred());
  });

  it("are seen to die, with a word on why they start again", async (test) => {
    for (const version of [1, 2]) {
      const pattern = deflateRawSync("6bo$2o$bo3b3o!").toString("base64url");
      const user = await visit(test, site, `#v=${version}&paused=129&pattern=${pattern}`);
      await user.sees("census", "Gen 129 · 2 cells");
      await user.keys(".");
      await user.sees("census", "Gen 130 · 0 cells");
      await user.sees("message", /^All its cells have died/);
    }
  });

  it("have their comments broken into lines once", async (test) => {
    const user = await visit(test, site);
    const full = "This line is as long as the lines of a pattern's file usually are, and";
    await user.paste(
      `#C Ann Other\n#C ${full}\n#C it goes on.\n#C\n#C ${full}\n#C https://example.org\n3o!`,
    );
    await user.sees("comments", `Ann Other\n${full} it goes on.\n\n${full}\nhttps://example.org`);
  });

  it("set their own pace, until the user sets one", async (test) => {
    const user = await visit(test, site);
    await user.paste("bo$3bo$2o2b3o!");
    await user.sees("census", "Gen 0 · 7 cells");
    await user.keys("j");
    await user.page.keyboard.type("3000\n");
    await user.sees("census", /^Gen 3,000 /);
    await user.sees("speed-text", /^\d{3} generations/);
    assert.doesNotMatch(await user.copyLink(), /speed=|view=/);
    await user.keys("ArrowDown");
    assert.match(await user.copyLink(), /speed=250&/);
  });

  it("leave the show playing when they are broken", async (test) => {
    const user = await visit(test, site, "#v=1&scene=pulsar&speed=15", MOVING);
    await user.paste("x = 3, y = 1\n99999999999o!");
    await user.sees("message", /^Pasted pattern: line 2, column \d+: run count too large/);
    const census = await user.text("census");
    await eventually(async () => (await user.text("census")) === census, false);
    assert.equal(await user.text("title"), "Pulsar");
  });

  it("keep their names and comments as text, through a link too", async (test) => {
    const [name, comment] = ["<b id=mark>Tom & Jerry</b>", "<i id=mark>a &lt; b</i>"];
    const sender = await visit(test, site);
    await sender.paste(`#N ${name}\n#C ${comment}\n3o!`);
    await sender.sees("title", name);
    for (const user of [sender, await visit(test, site, await sender.copyLink())]) {
      assert.equal(await user.page.title(), `${name} · Glowlife`);
      assert.equal(await user.text("about-name"), name);
      assert.equal(await user.text("comments"), comment);
      assert.equal(await user.page.locator("#mark").count(), 0);
    }
  });
}
