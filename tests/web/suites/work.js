// Nothing that a person has drawn, typed or pasted is lost.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { it } from "node:test";

import { eventually, GLIDER, PULSAR, visit } from "../visit.js";

const DRAWN = "Gen 0 · 3 cells";

async function drawBlinker(user) {
  await user.press("Draw", "Clear");
  await user.drag([310, 210], [360, 210]); // cells are 24 pixels
  await user.sees("census", DRAWN);
}

async function typeWords(user, text) {
  await user.press("Words");
  await user.page.keyboard.type(text);
  await user.sees("title", text);
}

/** Each puts something else on show, with this title. */
const CHANGES = [
  ["Hi", (user) => typeWords(user, "Hi")],
  ["Glider", (user) => user.paste(GLIDER)],
  ["Toad", (user) => user.press("Scenes", "Toad")],
  [/^(?!Drawing)/, (user) => user.keys("ArrowRight")],
  [/^(?!Drawing)/, (user) => user.press("Scenes", "Play the tour")],
  ["Beacon", (user) => user.open("v=1&scene=beacon")],
];

const stored = (user) => user.page.evaluate(() => ({ ...localStorage }));

export function work(site) {
  it("stays on show when any drawer is opened", async (test) => {
    const user = await visit(test, site);
    await drawBlinker(user);
    const picture = await user.picture();
    await user.press("Words", "Scenes", "Look", "Share", "Help", "Draw");
    assert.equal(await user.picture(), picture);
  });

  it("stays on show when Words is opened before a slow worker has ended the stroke", async (test) => {
    const before = () => {
      const { postMessage } = Worker.prototype;
      let free;
      const freed = new Promise((resolve) => (window.freeWorker = resolve));
      Worker.prototype.postMessage = function (...given) {
        const send = () => postMessage.apply(this, given);
        free ??= given[0].command === "lift" ? freed : undefined;
        return free ? void free.then(send) : send();
      };
    };
    const user = await visit(test, site, PULSAR, { before });
    await drawBlinker(user);
    await user.press("Words");
    await user.page.evaluate(() => {
      const title = document.querySelector("#title");
      window.titles = [];
      new MutationObserver(() => window.titles.push(title.textContent)).observe(title, {
        childList: true,
      });
      window.freeWorker();
    });
    await user.page.keyboard.type("Z");
    await user.sees("title", "Z");
    const titles = await user.page.evaluate(() => window.titles);
    assert.deepEqual(
      titles.filter((title) => title !== "Drawing"),
      ["Z"],
    );
  });

  for (const [way, comeBack] of Object.entries({
    Undo: (user) => user.press("Undo"),
    Back: (user) => user.back(),
  })) {
    it(`comes back by ${way}, after any change of what is on show`, async (test) => {
      const user = await visit(test, site);
      await drawBlinker(user);
      await user.keys("Escape");
      for (const [title, change] of CHANGES) {
        await eventually(() => user.hash(), /name=Drawing/);
        await change(user);
        await user.sees("title", title);
        await eventually(() => user.hash(), /^(?!.*name=Drawing)/);
        await user.keys("Escape");
        await comeBack(user);
        await user.sees("title", "Drawing");
        await user.sees("census", DRAWN);
      }
    });
  }

  it("is undone and redone change by change, by key and by button", async (test) => {
    const user = await visit(test, site, "#v=2&palette=classic&scene=pulsar");
    const state = async () => [
      await user.picture(),
      await user.text("census"),
      await user.text("rule"),
    ];
    const changes = [
      () => user.press("Draw", "Clear"),
      () => user.drag([310, 210], [360, 210]),
      async () => {
        await user.keys(...".....");
        await user.sees("census", /^Gen 5 /);
        states[states.length - 1] = await state();
        await user.page.mouse.click(500, 300);
      },
      async () => {
        await user.press("Stamp");
        await user.page.mouse.click(200, 300);
      },
      () => user.page.selectOption("#rules", "B36/S23", { force: true }),
      () => user.keys("p"),
      () => user.press("Clear"),
    ];
    const states = [await state()];
    for (const change of changes) {
      await change();
      await eventually(async () => String(await state()) === String(states.at(-1)), false);
      states.push(await state());
    }
    for (const [i, wanted] of [...states.entries()].reverse().slice(1)) {
      await (i % 2 ? user.press("Undo") : user.keys("Control+z"));
      await eventually(async () => String(await state()), String(wanted));
    }
    assert.equal(await user.page.getAttribute("#undo", "aria-disabled"), "true");
    for (const [i, wanted] of [...states.entries()].slice(1)) {
      await (i % 2 ? user.press("Redo") : user.keys("Control+y"));
      await eventually(async () => String(await state()), String(wanted));
    }
    assert.equal(await user.page.getAttribute("#redo", "aria-disabled"), "true");
  });

  it("is kept at once, with no timer, for a reload and for another day", async (test) => {
    const before = () => {
      const { setTimeout } = window;
      window.setTimeout = (action, ms) => (ms >= 100 ? 1 : setTimeout(action, ms));
      window.realTime = true;
    };
    const user = await visit(test, site, PULSAR, { before });
    await typeWords(user, "Hi");
    await drawBlinker(user);
    await eventually(() => user.hash(), /name=Drawing/);
    await user.reload();
    await user.sees("census", DRAWN);

    const later = await visit(test, site, "", { server: user.server });
    await later.press("Scenes", "Hi");
    await later.sees("title", "Hi");
    await later.press("Scenes", "Drawing");
    await later.sees("census", DRAWN);
  });

  it("is not replaced by what has come of it, nor crowded out by strokes while it plays", async (test) => {
    const user = await visit(test, site);
    await drawBlinker(user);
    await user.keys("Space");
    for (let column = 0; column < 4; column++) {
      await user.sees("census", /^Gen [1-9]/);
      const last = await user.hash();
      await user.page.mouse.click(100 + 100 * column, 400);
      await eventually(async () => (await user.hash()) === last, false);
    }
    assert.equal(Object.keys(await stored(user)).length, 2);
    await user.keys("Space", "s");
    await user.page.locator("#recent .choice").last().click();
    await user.sees("census", DRAWN);
  });

  it("is not overwritten by another tab that has it open", async (test) => {
    const user = await visit(test, site);
    await drawBlinker(user);
    await eventually(() => user.hash(), /pattern=/);
    const other = await visit(test, site, "", { server: user.server });
    await other.press("Scenes", "Drawing");
    await other.sees("census", DRAWN);
    await other.press("Draw");
    await eventually(() => other.hash(), /pattern=/);
    const [unchanged] = (await other.hash()).match(/pattern=.*/);
    await other.page.mouse.click(100, 400);
    await other.sees("census", "Gen 0 · 4 cells");
    await eventually(() => other.hash(), RegExp(`&(?!${unchanged}$)pattern=`));
    const kept = await stored(other);
    await user.keys("p");
    await eventually(() => user.hash(), /nebula/);
    assert.deepEqual(await stored(user), kept);
    await user.page.mouse.click(700, 400);
    await eventually(async () => Object.keys(await stored(user)).length, 2);
  });

  it("includes what a link has brought, words that are typed over, and a pattern not yet played", async (test) => {
    const user = await visit(test, site, "#v=2&name=Gift&rle=3o!");
    await user.press("Words");
    await user.page.keyboard.type("Dear Anna");
    await user.keys("ControlOrMeta+a", "B", "o", "b");
    await user.sees("title", "Bob");
    await user.keys("Escape", "Control+z");
    await user.sees("title", /^Dear\sAnna$/);
    await user.keys("Control+y", "s");
    await user.page.getByLabel("Your own pattern").fill("unfinished");
    await user.back();
    await user.sees("title", "Gift");
    await user.reload();
    await user.press("Scenes");
    assert.match(await user.text("recent"), /Dear\sAnna/);
    assert.equal(await user.page.inputValue("#pattern"), "unfinished");
  });

  it("outlives a reload when it is too large for a link", async (test) => {
    const noise = createHash("shake256", { outputLength: 90_000 }).digest("base64");
    const user = await visit(test, site);
    await user.paste(`#C ${noise}\n${GLIDER}`);
    await eventually(() => user.hash(), "");
    await user.reload();
    await user.sees("title", "Glider");
  });

  it("opens as version 1 stored it, and leaves other versions alone", async (test) => {
    const items = {
      "glowlife.work.1":
        '{"version":1,"title":"<i>Old</i>","link":"v=2&palette=neon&length=3&words=Old"}',
      "glowlife.work.2": '{"version":2,"title":"New"}',
      "glowlife.work.3": "{damaged",
    };
    const user = await visit(test, site);
    await user.page.evaluate((given) => void Object.assign(localStorage, given), items);
    await user.press("Scenes");
    assert.equal(await user.page.locator("#recent .choice").count(), 1);
    await user.press("<i>Old</i>");
    await user.sees("title", "Old");
    const kept = await stored(user);
    assert.deepEqual({ ...kept, "glowlife.work.1": "" }, { ...items, "glowlife.work.1": "" });
  });

  it("has the address and undo, where storage is refused", async (test) => {
    const before = () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Refused", "SecurityError");
        },
      });
    const user = await visit(test, site, PULSAR, { before });
    await drawBlinker(user);
    await user.press("Scenes", "Toad");
    await user.sees("title", "Toad");
    await user.press("Undo");
    await eventually(() => user.hash(), /name=Drawing/);
    await user.reload();
    await user.sees("census", DRAWN);
  });
}
