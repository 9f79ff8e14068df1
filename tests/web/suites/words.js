// Words and pictures.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { it } from "node:test";

import { COMMAND } from "../site.js";
import { eventually, MOVING, PHONE, PULSAR, scratchFile, visit } from "../visit.js";

const RING = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
  <circle cx="5" cy="5" r="3" fill="none" stroke="#f40" /></svg>`;

function testCard(test, name, size) {
  const options = `-v error -f lavfi -i testsrc2=size=${size} -frames:v 1 -c:v png -f image2 -`;
  return scratchFile(test, name, execFileSync("ffmpeg", options.split(" ")));
}

export function words(site) {
  it("morph as they are typed, then hold, live and gather again, through a link", async (test) => {
    const user = await visit(test, site, PULSAR, {
      ...MOVING,
      viewport: { width: 400, height: 400 },
    });
    await user.press("Words");
    await user.page.keyboard.type("Hi");
    await user.sees("title", "Hi");
    const seen = new Set();
    await eventually(async () => seen.add(await user.glimpse()).size > 3, true);
    await user.keys("Enter");
    await user.sees("census", /Gen [1-9]/);
    const link = await user.copyLink();
    assert.match(link, /palette=prism&alive=2&length=2&words=Hi$/);
    await user.sees("census", /Gen 1\d /);
    await user.sees("census", /^Gen 0 /);
  });

  it("break into lines as they are typed or pasted, and say when they are too long", async (test) => {
    const user = await visit(test, site);
    await user.press("Words");
    await user.page.keyboard.type("a b c d");
    await user.keys("Shift+Enter", "e");
    await user.sees("title", "a b c d\ne");
    await user.paste("f\r\n  g");
    await user.sees("title", "a b c d\nef\ng");
    await user.paste(" long".repeat(24));
    await user.sees("message", "Only the first 120 of these 132 characters are shown.");
    assert.equal((await user.page.inputValue("#text")).length, 134);
  });

  it("are not covered by their field, on a short screen", async (test) => {
    const user = await visit(test, site, PULSAR, {
      ...PHONE,
      viewport: { width: 640, height: 280 },
    });
    await user.press("Words");
    await user.page.keyboard.type("One\ntwo");
    await user.sees("title", "One\ntwo");
    const box = (id) => user.page.locator(id).boundingBox();
    await eventually(async () => {
      const [picture, field] = [await box("#picture"), await box("#words")];
      return picture.y > -1 && picture.y + picture.height < field.y + 1;
    }, true);
  });

  it("come from a dropped picture as the command makes them", async (test) => {
    const path = testCard(test, "card.dat", "160x120");
    const options = "--size 800x600 --palette prism --format rgba -o - --once";
    const frame = execFileSync(COMMAND, ["morph", path, ...options.split(" ")], {
      maxBuffer: 1 << 28,
    });
    const wanted = createHash("sha256")
      .update(frame.subarray(0, 4 * 800 * 600))
      .digest("base64");
    const user = await visit(test, site);
    await user.drop(path);
    await user.sees("title", "card.dat");
    assert.equal(await user.picture(), wanted);
    assert.equal(await (await visit(test, site, await user.copyLink())).picture(), wanted);
    await user.press("Play");
    await user.sees("rule", /^Rule B3/);
  });

  it("come from an SVG or a large picture, and not from a damaged one", async (test) => {
    const user = await visit(test, site);
    await user.drop(scratchFile(test, "ring.svg", RING));
    await user.sees("title", "ring.svg");
    assert.ok((await user.colorAt(400, 300))[0] < 60 && (await user.lights()).length > 0);
    await user.keys("k");
    await user.drop(testCard(test, "large.png", "2400x1600"));
    await user.sees("title", "large.png");
    assert.match(await user.copyLink(), /&picture=/);
    await user.drop(scratchFile(test, "cut.png", "\x89PNG\r\n"));
    await user.sees("message", "cut.png: this browser cannot read the picture");
    assert.equal(await user.text("title"), "large.png");
  });
}
