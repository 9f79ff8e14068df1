// Each control, by mouse, finger and keyboard.

import assert from "node:assert/strict";
import { it } from "node:test";

import { eventually, MOVING, PHONE, PULSAR, visit } from "../visit.js";

const AURORA = { dark: [2, 3, 14], full: [220, 255, 234] };

/** The toad at 40 pixels a cell on the desktop, with the centre of a live cell at LIVE. */
const TOAD = "#v=1&scene=toad&view=0_0_15";
const LIVE = [420, 280];

async function isLit(user, place) {
  const [, green] = await user.colorAt(...place);
  return green > 240;
}

function timeAndLook(site) {
  it("pause, step, step back and restart", async (test) => {
    const user = await visit(test, site, "#v=1&scene=pulsar");
    const first = await user.picture();
    await user.press("Step");
    await user.sees("census", "Gen 1 · 56 cells");
    const second = await user.picture();
    await user.keys(".");
    await user.sees("census", "Gen 2 · 72 cells");
    await user.picture();
    await user.press("Step back");
    assert.equal(await user.picture(), second);
    await user.press("Restart");
    assert.equal(await user.picture(), first);
    await user.keys("Space");
    await user.sees("census", /Gen [1-9]/);
    await user.press("Pause");
    await user.picture();
  });

  it("play every scene", async (test) => {
    const user = await visit(test, site);
    const cells = {
      Gliders: 20,
      "T-tetromino": 4,
      Beacon: 6,
      Toad: 6,
      Pulsar: 48,
      "R-pentomino": 5,
      Soup: "\\d{3}",
      "Gosper glider gun": 36,
    };
    for (const [name, count] of Object.entries(cells)) {
      await user.press("Scenes", name);
      await user.sees("title", name);
      await user.sees("census", new RegExp(`Gen 0 · ${count} cells`));
    }
    await user.keys("ArrowRight");
    await user.sees("title", "Period 22 glider gun");
    await user.press("Scenes", "Gliders");
    await user.keys("ArrowRight", "ArrowRight", "ArrowLeft");
    await user.sees("title", "T-tetromino");
  });

  it("set the look, the palette and the speed", async (test) => {
    const user = await visit(test, site);
    assert.deepEqual(await user.colorAt(1, 1), [2, 2, 8]);
    await user.press("Look", "Paper");
    assert.deepEqual(await user.colorAt(1, 1), [251, 248, 240]);
    await user.press("Classic");
    assert.deepEqual(await user.colorAt(1, 1), AURORA.dark);
    await user.press("Ink");
    assert.deepEqual(await user.colorAt(1, 1), [250, 248, 238]);
    await user.page.getByRole("slider", { name: "Speed" }).press("End");
    await user.sees("speed-text", "1 billion generations a second");
    await user.page.getByRole("slider", { name: "Speed" }).fill("12");
    await user.sees("speed-text", "60 generations a second");
    await user.keys("Escape", "p", "ArrowDown");
    assert.deepEqual(await user.colorAt(1, 1), [6, 6, 32]);
    await user.sees("speed-text", "30 generations a second");
    await user.keys("Space");
    await user.sees("census", /Gen [4-9]\d /); // past the wait's limit at the usual speed
  });

  it("leave Space to pause, after a pointer has pressed any of them", async (test) => {
    const user = await visit(test, site);
    await user.press("Look", "Neon");
    await user.keys("Space");
    await user.sees("play-name", "Pause");
    await user.press("Zoom in");
    await user.keys("Space");
    await user.sees("play-name", "Play");
    await user.keys("x", "Enter");
    await user.sees("message", "Link copied");
  });

  it("say so where there is no full screen", async (test) => {
    const user = await visit(test, site, PULSAR, {
      before: () => {
        delete Element.prototype.requestFullscreen;
        Object.defineProperty(document, "fullscreenEnabled", { value: false });
      },
    });
    await user.keys("f");
    await user.sees("message", /does not give the page the full screen/);
  });

  it("go full screen, and open and close the help", async (test) => {
    const user = await visit(test, site);
    const isFull = () => user.page.evaluate(() => document.fullscreenElement !== null);
    await user.press("Full screen");
    await eventually(isFull, true);
    await user.keys("f");
    await eventually(isFull, false);
    await user.keys("?");
    assert.ok(await user.page.getByText("Next palette").isVisible());
    await user.keys("Escape");
    assert.ok(await user.page.getByText("Next palette").isHidden());
  });
}

function viewAndPen(site) {
  it("pan and zoom with the mouse, the buttons and the keys", async (test) => {
    const user = await visit(test, site, TOAD);
    assert.deepEqual(await user.colorAt(...LIVE), AURORA.full);
    await user.drag([100, 200], [300, 350]);
    assert.ok(!(await isLit(user, LIVE)) && (await isLit(user, [620, 430])));
    await user.keys("Shift+ArrowRight", "Shift+ArrowDown", "Shift+ArrowDown");
    assert.ok(await isLit(user, [545, 280]));
    await user.page.mouse.move(545, 280);
    await user.page.mouse.wheel(0, -300);
    await eventually(() => user.hash(), /view=[^&]*_10_7\.5&/);
    assert.ok(await isLit(user, [545, 280]), "the cell under the pointer stays there");
    await user.press("Zoom in");
    await eventually(() => user.hash(), /view=[^&]*_5&/);
    await user.press("Zoom out");
    await user.keys("-");
    await eventually(() => user.hash(), /view=[^&]*_11\.3\d*&/);
    await user.press("Fit the pattern");
    assert.ok(await isLit(user, [460, 240]));
    assert.deepEqual(await user.colorAt(545, 400), AURORA.dark);
  });

  it("draw and erase with the mouse, and restart from the drawing", async (test) => {
    const user = await visit(test, site, PULSAR, MOVING);
    await user.press("Draw", "Clear");
    await user.drag([310, 210], [410, 210]); // cells are 24 pixels
    await user.sees("census", "Gen 0 · 5 cells");
    await user.drag([310, 210], [310, 210], "right");
    await user.press("Eraser");
    await user.page.mouse.click(410, 210);
    await user.sees("census", "Gen 0 · 3 cells");
    assert.ok((await isLit(user, [340, 216])) && !(await isLit(user, [316, 216])));
    const blinker = await user.picture();
    await user.press("Let it live");
    await user.sees("census", /Gen [1-9]\d* · 3 cells/);
    await user.keys("Space", "r");
    assert.equal(await user.picture(), blinker);
  });

  it("undo and redo strokes, in the link too", async (test) => {
    const user = await visit(test, site, `${TOAD}&paused=1`);
    const toad = await user.picture();
    await user.keys("d");
    await user.page.mouse.click(300, 240);
    await user.sees("census", "Gen 0 · 7 cells");
    const drawn = await user.picture();
    await user.keys("Control+z");
    await user.sees("census", "Gen 1 · 6 cells");
    assert.deepEqual([await user.text("title"), await user.picture()], ["Toad", toad]);
    await eventually(() => user.hash(), /paused=1&scene=toad$/);
    await user.keys("Control+Shift+z");
    await user.sees("title", "Drawing");
    assert.equal(await user.picture(), drawn);
    await eventually(() => user.hash(), /name=Drawing&pattern=/);
  });

  it("say why the pen leaves no mark past a field's edge", async (test) => {
    const user = await visit(test, site, TOAD);
    await user.keys("d");
    await user.drag([285, 225], [515, 375]); // from corner to corner
    assert.equal(await user.text("message"), "");
    await user.page.mouse.click(525, 300);
    await user.sees("message", /^This field is 6×4 cells/);
  });

  it("keep a stroke that is drawn while the show plays", async (test) => {
    const user = await visit(test, site, "#v=1&scene=beacon&view=0_0_15&speed=0.125");
    await user.keys("d", "Space");
    const still = await user.glimpse();
    await eventually(async () => (await user.glimpse()) === still, false);
    await user.page.mouse.click(500, 200);
    await user.sees("census", "Gen 0 · 9 cells");
  });

  it("pan, pinch and draw with fingers", async (test) => {
    const user = await visit(test, site, "#v=1&scene=toad&view=0_0_9", PHONE);
    await user.touch([[100, 200]], [[140, 280]]);
    await eventually(() => user.hash(), /view=-1_-2_9_16&/);
    await user.press("Draw", "Clear");
    await user.touch([[100, 200]], [[130, 200]]); // cells are 14.5 pixels
    await user.touch([[100, 300]]);
    await user.sees("census", "Gen 0 · 4 cells");
    await user.touch(
      [
        [150, 320],
        [210, 320],
      ],
      [
        [120, 320],
        [240, 320],
      ],
    );
    await eventually(() => user.hash(), /view=[^&]*_12\.4\d*_22\.\d*&/);
    assert.equal(await user.text("census"), "Gen 0 · 4 cells");
  });

  it("all work from the keyboard", async (test) => {
    const user = await visit(test, site);
    const tabTo = (id) =>
      eventually(async () => {
        await user.keys("Tab");
        return user.page.evaluate(() => document.activeElement.id);
      }, id);
    await user.keys("d");
    await tabTo("clear");
    await user.keys("Enter", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter");
    await user.keys("ArrowDown", "Enter", "Delete");
    await user.sees("census", "Gen 0 · 3 cells");
    await user.keys("s");
    await tabTo("pattern");
    await user.page.keyboard.type("xs4_33");
    await user.keys("Tab", "Enter");
    await user.sees("census", /^Gen \d+ · 4 cells/);
    await user.keys("Space");
    await user.keys("l", "Tab", "Tab", "Space");
    await eventually(() => user.hash(), /aurora/);
    await user.keys("Tab", "Tab", "Space");
    assert.deepEqual(await user.colorAt(1, 1), [0, 0, 0]);
    await user.keys("x", "Enter");
    await user.sees("message", "Link copied");
  });
}

export function controls(site) {
  timeAndLook(site);
  viewAndPen(site);
}
