// First sight: the tour, and the gallery.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";

import { ROOT } from "../site.js";
import { eventually, MOVING, visit } from "../visit.js";

const GROUPS = readdirSync(join(ROOT, "gallery"));
const NAMES = GROUPS.flatMap((group) => readdirSync(join(ROOT, "gallery", group))).map((file) =>
  file.replace(".rle", ""),
);

/** Runs in the browser. */
function listed() {
  return [...document.querySelectorAll("#scene-list :is(h2, button)")]
    .filter((item) => item.checkVisibility())
    .map((item) => item.dataset.name ?? item.textContent);
}

export function gallery(site) {
  it("is toured at first sight, in the radiant look, until something is chosen", async (test) => {
    const user = await visit(test, site, "", MOVING);
    await user.sees("census", /^Gen [1-9]/);
    const first = await user.text("title");
    assert.ok((await user.text("caption")).startsWith(first));
    const { searchParams } = new URL((await user.copyLink()).replace("#", "?"));
    assert.ok(NAMES.includes(searchParams.get("scene")));
    assert.equal(searchParams.get("view"), null);
    await user.press("Look");
    assert.equal(await user.page.getAttribute("#radiant", "aria-pressed"), "true");
    await user.press("Scenes", "Day and Night");
    await user.sees("title", "Day and Night");
    await user.sees("caption", "");
    await user.press("Scenes", "Play the tour");
    await user.sees("caption", /./);
    await eventually(() => user.hash(), "");
  });

  it("is shown whole, as pictures in groups, and can be searched", async (test) => {
    const user = await visit(test, site);
    await user.press("Scenes");
    const all = await user.page.evaluate(listed);
    assert.deepEqual(
      [...NAMES, ...GROUPS].filter((name) => !all.join().toLowerCase().includes(name)),
      [],
    );

    const search = async (text) => {
      await user.page.getByLabel("Search the gallery").fill(text);
      return user.page.evaluate(listed);
    };
    assert.deepEqual(await search("<b>nothing"), []);
    assert.equal(await user.text("found"), "Nothing in the gallery matches “<b>nothing”.");
    assert.deepEqual(await search(" KOKS  gal"), [
      "Oscillators",
      "koks-galaxy",
      "Syntheses",
      "making-a-galaxy",
    ]);
    assert.deepEqual(await search("gosper 1970 gun"), ["Guns", "gosper-gun"]);
    const brightest = () => {
      const canvas = document.querySelector("[data-name=gosper-gun] canvas");
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      context.drawImage(canvas, 0, 0);
      const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
      return data.some((level, i) => i % 4 !== 3 && level > 200);
    };
    await eventually(() => user.page.evaluate(brightest), true);
    await user.press("Gosper glider gun");
    await user.sees("fate", "Gun, period 30");
    await eventually(() => user.hash(), /&scene=gosper-gun$/);
  });
}
