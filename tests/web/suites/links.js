// The address holds what is on show.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { deflateRawSync } from "node:zlib";

import { DESKTOP, eventually, GLIDER, MOVING, PHONE, PULSAR, visit } from "../visit.js";

/**
 * Links that are out in the world, each with what the page that first made such links showed for
 * it. Add to this file, and never change an entry.
 */
const RELEASED = JSON.parse(readFileSync(new URL("../../release/links.json", import.meta.url)));

const packed = (bytes) => deflateRawSync(bytes).toString("base64url");

const SESSIONS = {
  async "a pasted pattern, with its look, view and generation"(user) {
    await user.paste(GLIDER);
    await user.sees("title", "Glider");
    await user.keys("p", "p", "ArrowUp", "-", ".", ".");
    await user.drag([100, 200], [133, 257]);
  },
  async "a soup after a restart"(user) {
    await user.press("Scenes", "Soup", "Restart");
  },
  async "a drawing on a scene"(user) {
    await user.press("Draw");
    await user.drag([250, 150], [500, 300]);
    await user.keys("r"); // until then its cells keep the hues and ages that they had
  },
  async "a drawing in the classic look"(user) {
    await user.keys("k");
    await user.press("Draw");
    await user.drag([250, 150], [500, 300]);
  },
  async "a drawing on a pattern with dying cells"(user) {
    await user.paste("x=4,y=2,rule=345/2/4\n2AB$.C2A!");
    await user.sees("rule", "Rule 345/2/4");
    await user.press("Draw");
    await user.drag([50, 150], [200, 150]);
    await user.keys("r");
  },
  async words(user) {
    await user.press("Words");
    await user.page.keyboard.type("Жизнь & 100% #1+");
  },
};

const BROKEN = [
  ["scene=toad", /no version/],
  ["v=3&scene=toad", /newer Glowlife/],
  ["v=1&scene=toad&palette=prism", /palette is not one of aurora,/],
  ["v=2&scene=toad&palette=mauve", /palette is not one of prism,/],
  ["v=1", /looks cut short: it has no scene, pattern or words/],
  ["v=1&scene=frog", /scene is not one of gliders,/],
  ["v=1&scene=toad&palette=%FF", /palette is not one of aurora,/],
  ["v=2&scene=toad&hues=0_0_0_9", /“hues”/],
  ["v=1&scene=toad&speed=fast", /“speed”/],
  ["v=1&scene=toad&view=0_0_0", /“view”/],
  ["v=1&scene=toad&paused=1001", /“paused”/],
  ["v=1&scene=soup&field=9000_9000", /“field”/],
  [`v=1&words=${"a".repeat(121)}`, /limit is 120 characters/],
  ["v=1&pattern=***", /damaged, or it looks cut short/],
  [`v=1&pattern=${packed("x=1,y=1,rule=B9/S\no!")}`, /invalid rule/],
  [`v=1&pattern=${packed(GLIDER).slice(0, -8)}`, /damaged, or it looks cut short/],
  [`v=1&pattern=${packed(Buffer.alloc(33 << 20))}`, /limit is 32 MiB/],
  [`v=1&pattern=${"A".repeat(100_000)}`, /limit is 100,000 characters/],
];

async function describeShow(user) {
  if ((await user.text("speed-text")) === "") {
    await user.keys("l", "Escape");
  }
  const picture = await user.picture();
  const texts = await Promise.all(
    ["title", "census", "rule", "speed-text"].map((id) => user.text(id)),
  );
  return [...texts, picture];
}

export function links(site) {
  for (const [name, play] of Object.entries(SESSIONS)) {
    it(`show a friend ${name}`, async (test) => {
      const user = await visit(test, site);
      await play(user);
      const sent = await describeShow(user);
      const link = await user.copyLink();
      await eventually(() => user.hash(), new URL(link).hash);
      assert.deepEqual(await describeShow(await visit(test, site, link)), sent);
    });
  }

  it("of version 2 keep every field", async (test) => {
    const fields = "palette=paper&speed=2&view=1.5_-2_30_20&hues=-9_-8_30_20&paused=3&scene=toad";
    const user = await visit(test, site, `#v=2&${fields}`);
    assert.equal(new URL(await user.copyLink()).hash, `#v=2&${fields}`);
    const plain = await visit(test, site, `#v=2&${fields.replace(/hues=[^&]*&/, "")}`);
    assert.notEqual(await plain.picture(), await user.picture());
  });

  it("give a phone the same soup as the desktop that made them", async (test) => {
    const user = await visit(test, site, "#v=1&scene=soup&seed=7&paused=20");
    const friend = await visit(test, site, await user.copyLink(), PHONE);
    await friend.sees("census", await user.text("census"));
  });

  it("show all of a desktop's view, drawing or soup on an upright phone", async (test) => {
    const user = await visit(test, site, "#v=2&palette=classic&scene=pulsar");
    await user.press("Draw", "Clear");
    await user.page.mouse.click(28, 300);
    await user.page.mouse.click(772, 300);
    await user.sees("census", "Gen 0 · 2 cells");
    const friend = await visit(test, site, await user.copyLink(), PHONE);
    assert.deepEqual((await friend.lights()).length, 2);
    await friend.page.setViewportSize({ width: 300, height: 640 });
    await eventually(
      () => friend.page.evaluate(() => document.querySelector("#picture").width),
      600,
    );
    assert.deepEqual((await friend.lights()).length, 2);

    await friend.open("v=2&palette=classic&field=40_8&seed=3&scene=soup");
    await friend.sees("title", "Soup");
    const rows = (await friend.lights()).map(([, y]) => y);
    assert.ok(Math.max(...rows) - Math.min(...rows) < (8 * 300) / 40, "its 40 columns fit");
  });

  it("open the moment at which they were copied, paused or playing", async (test) => {
    const user = await visit(test, site, "#v=2&paused=1023&scene=acorn");
    await user.sees("census", /^Gen 1,023 /);
    assert.match(await user.copyLink(), /&paused=1023&scene=acorn$/);
    await user.keys("Space");
    await user.sees("census", /^Gen 1,[1-9]/);
    const link = await user.copyLink();
    const at = Number(/&at=(\d+)&/.exec(link)[1]);
    const friend = await visit(test, site, link);
    await friend.sees("census", new RegExp(`^Gen ${at.toLocaleString("en")} `));
  });

  it("hold a stop of the tour as it was turned and framed", async (test) => {
    const user = await visit(test, site, "");
    for (let stop = 0; stop < 3; stop++) {
      await user.keys("ArrowRight", ".");
      await user.sees("census", /^Gen 1 /);
      await user.picture();
      const lights = await user.lights();
      const friend = await visit(test, site, await user.copyLink());
      assert.deepEqual(await friend.lights(), lights, await user.text("title"));
    }
    assert.equal(await user.hash(), "");
  });

  it("open when they are pasted, even as a mail has broken them", async (test) => {
    const user = await visit(test, site);
    const link = `https://example.org/life/#v=1&palette=ink&pattern=${packed(GLIDER)}`;
    await user.paste(`${link.slice(0, 60)}\r\n${link.slice(60)}\n`);
    await user.sees("title", "Glider");
    await user.paste(link.slice(0, 41));
    await user.sees("message", /^Cannot open this link: it looks cut short/);
  });

  it("follow each change, so that a reload loses nothing", async (test) => {
    const user = await visit(test, site);
    await user.keys("ArrowLeft", "p", ".");
    const hash = () => user.hash();
    await eventually(hash, "#v=2&palette=nebula&paused=1&scene=toad");
    await user.keys("k", "p");
    await eventually(hash, "#v=2&palette=classic&paused=1&scene=toad");
  });

  for (const [device, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    it(`of every released version still show what they did, on a ${device}`, async (test) => {
      const user = await visit(test, site, PULSAR, options);
      for (const { link, shows, lit, pictures } of RELEASED) {
        await user.open(link);
        await user.sees("title", shows[0]);
        await eventually(() => user.picture(), pictures[device]);
        if (options === DESKTOP) {
          assert.deepEqual((await describeShow(user)).slice(0, -1), shows);
          assert.deepEqual(lit && (await user.colorAt(...lit.at)), lit?.color);
        }
      }
    });
  }

  it("get a message when broken or too large, and the show goes on", async (test) => {
    const user = await visit(test, site, `#${BROKEN.at(-1)[0]}`, MOVING);
    await user.sees("message", BROKEN.at(-1)[1]);
    await user.open(PULSAR);
    await user.sees("title", "Pulsar");
    for (const [link, cause] of BROKEN) {
      await user.open(link);
      await user.sees("message", cause);
      assert.ok(!(await user.hash()).includes(link), "it does not stay in the address");
    }
    await user.sees("census", /Gen [1-9]/);
    assert.equal(await user.text("title"), "Pulsar");
  });

  it("are not made for a pattern that does not fit, which still plays", async (test) => {
    const noise = createHash("shake256", { outputLength: 90_000 }).digest("base64");
    const user = await visit(test, site, "#v=1&scene=toad");
    await user.paste(`#C ${noise}\n${GLIDER}`);
    await user.sees("title", "Glider");
    await user.press("Share", /Copy the link/);
    await user.sees("message", /too large for a link/);
    assert.equal(await user.hash(), "");
  });
}
