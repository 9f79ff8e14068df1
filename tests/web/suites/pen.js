// The Draw drawer's tools.

import assert from "node:assert/strict";
import { it } from "node:test";

import { eventually, PHONE, PULSAR, visit } from "../visit.js";

/** The centre of a cell of a clear sheet, on the desktop. */
const cell = (column, row) => [412 + 24 * column, 312 + 24 * row];

/** Runs in the browser. How many lines of the grid cross a row, and how strong the strongest is. */
function measureGrid() {
  const canvas = document.querySelector("#sheet");
  const { data } = canvas.getContext("2d").getImageData(0, 110, canvas.width, 1);
  const alphas = data.filter((level, i) => i % 4 === 3 && level > 0);
  return [alphas.length, Math.max(...alphas)];
}

export function pen(site) {
  it("starts on a clear sheet from the tour, with a faint grid, and again after Clear", async (test) => {
    const user = await visit(test, site, "");
    await user.press("Draw");
    await user.sees("census", "Gen 0 · 0 cells");
    await user.picture();
    const [lines, strength] = await user.page.evaluate(measureGrid);
    assert.ok(lines === 33 && strength < 40, `${lines} lines of ${strength}`);
    await user.press("Eraser", "Clear");
    await user.page.mouse.click(...cell(0, 0));
    await user.sees("census", "Gen 0 · 1 cell");
  });

  it("is mirrored two, four or eight ways", async (test) => {
    const user = await visit(test, site);
    for (const wanted of ["o3bo!", "o3bo2$o3bo!", "bobo$o3bo2$o3bo$bobo!"]) {
      await user.press("Draw", "Clear", /^Mirror/);
      await user.page.mouse.click(...cell(2, -1));
      assert.equal(await user.cells(), wanted);
    }
  });

  it("stamps a pattern of the gallery, turned, where it is pressed", async (test) => {
    const user = await visit(test, site, "#v=2&palette=classic&scene=pulsar");
    await user.press("Draw", "Clear", "Stamp");
    await user.page.selectOption("#stamps", { label: "Acorn" });
    await user.press("Turn");
    await user.page.mouse.click(...cell(-8, -4));
    await user.sees("census", "Gen 0 · 7 cells");
    assert.ok((await user.colorAt(...cell(-8, -4)))[0] > 240);
    assert.equal(await user.cells(), "o$obo2$bo$o$o$o!");
  });

  it("draws under another rule, which keeps the cells and outlasts Clear", async (test) => {
    const user = await visit(test, site);
    await user.press("Draw", "Clear");
    await user.drag(cell(0, 0), cell(1, 0));
    await user.page.selectOption("#rules", { label: "Brian's Brain" });
    await user.sees("rule", "Rule /2/3");
    await user.press("Step");
    await user.sees("census", "Gen 1 · 6 cells");
    await user.press("Clear");
    await user.sees("census", "Gen 0 · 0 cells");
    assert.equal(await user.text("rule"), "Rule /2/3");
  });

  it("leaves no mark for a pinch that one finger starts early", async (test) => {
    const user = await visit(test, site, PULSAR, PHONE);
    await user.press("Draw", "Clear");
    await user.touch([[100, 150]]);
    await user.sees("census", "Gen 0 · 1 cell");
    await eventually(() => user.hash(), /pattern=/);
    const before = new URLSearchParams(await user.hash());
    await user.touch(
      [[170, 200]],
      [[150, 200]],
      [
        [150, 200],
        [210, 200],
      ],
      [
        [120, 200],
        [240, 200],
      ],
    );
    await eventually(
      async () => new URLSearchParams(await user.hash()).get("view") === before.get("view"),
      false,
    );
    assert.equal(await user.text("census"), "Gen 0 · 1 cell");
  });
}
