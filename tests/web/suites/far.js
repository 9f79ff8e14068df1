// Far generations, races and giants.

import assert from "node:assert/strict";
import { it } from "node:test";
import { deflateRawSync } from "node:zlib";

import { eventually, GLIDER, visit } from "../visit.js";

const GIANT = "/usr/share/golly/Patterns/HashLife/metapixel-p216-gun.mc.gz";
const CHAOS = `x = 40, y = 40, rule = B34/S34:T600,600\n${"b3o2b2obo$2ob3o2bo$".repeat(9)}!`;

async function jump(user, typed) {
  await user.keys("j");
  await user.page.keyboard.type(typed);
  await user.keys("Enter");
}

export function far(site) {
  it("goes to any generation, exactly, and a link opens there", async (test) => {
    const user = await visit(test, site);
    await user.paste(GLIDER);
    await user.sees("title", "Glider");
    await jump(user, "2^63");
    await user.sees("message", /^Cannot go there: .*2\^62/);
    await user.keys("Escape");
    await jump(user, "4611686018427387903");
    const census = "Gen 4,611,686,018,427,387,903 · 5 cells";
    await user.sees("census", census);
    const picture = await user.picture();

    const friend = await visit(test, site, await user.copyLink());
    await friend.sees("census", census);
    assert.equal(await friend.picture(), picture);
  });

  it("shows how a long jump is going, and stops it", async (test) => {
    const user = await visit(
      test,
      site,
      `#v=1&pattern=${deflateRawSync(CHAOS).toString("base64url")}`,
    );
    await user.sees("rule", /B34/);
    const picture = await user.picture();
    await jump(user, "1e15");
    await user.sees("census", "On the way to gen 1,000,000,000,000,000");
    const reached = await user.text("reached");
    await eventually(async () => (await user.text("reached")) !== reached, true);
    await user.press(/Stop the jump/);
    await user.sees("census", /^Gen 0 /);
    assert.equal(await user.picture(), picture);
  });

  it("opens a giant, and races it", async (test) => {
    const user = await visit(test, site, "#v=2&scene=toad&speed=1");
    await user.drop(GIANT);
    await user.sees("census", "Gen 0 · 128,116,349 cells");
    await user.keys(...Array(16).fill("ArrowUp"));
    await user.sees("message", "4 million generations a second");
    await user.keys("Space");
    await user.sees("census", /^Gen [\d,]{7,} /);
  });

  it("keeps a speed that version 1 lacks, in a link", async (test) => {
    const user = await visit(test, site, "#v=1&scene=toad&speed=60");
    await user.keys("ArrowUp");
    await eventually(() => user.hash(), /^#v=2&palette=aurora&speed=250&/);
  });
}
