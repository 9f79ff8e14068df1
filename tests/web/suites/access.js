// Small screens, and what a screen reader is told.

import assert from "node:assert/strict";
import { it } from "node:test";

import { PHONE, visit } from "../visit.js";

const DRAWERS = ["Scenes", "Look", "Words", "Draw", "Stamp", "Share", "Help", /About this pattern/];

/** Runs in the browser. The controls on show that are out of reach, too small, or have no words. */
function misplacedControls() {
  return [...document.querySelectorAll("button, a, input, select, textarea")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => {
      control.scrollIntoView({ block: "nearest" });
      const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
      const onTop = control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      const isBare = control.matches("button, a") && control.innerText.trim() === "";
      return !onTop || !inside || isBare || Math.min(width, height) < 44;
    })
    .map((control) => control.id || control.textContent);
}

export function access(site) {
  for (const [width, height, palette] of [
    [320, 568, "prism"],
    [667, 340, "paper"],
  ]) {
    it(`has large labelled controls, and axe-core finds nothing, at ${width}×${height}`, async (test) => {
      const link = `#v=2&palette=${palette}&scene=toad`;
      const user = await visit(test, site, link, { ...PHONE, viewport: { width, height } });
      await user.paste("3o!");
      await user.sees("fate", /^Oscillator/);
      for (const drawer of DRAWERS) {
        if (drawer === "Help") {
          await user.keys("Escape");
        }
        await user.press(drawer);
        assert.deepEqual(await user.page.evaluate(misplacedControls), [], String(drawer));
        assert.deepEqual(await user.violations(), [], String(drawer));
      }
    });
  }

  it("has legible controls in every palette", async (test) => {
    const user = await visit(test, site);
    await user.press("Look");
    for (const key of "ppppppppkpppppp") {
      await user.keys(key);
      await user.picture();
      assert.deepEqual(
        await user.violations({ runOnly: "color-contrast" }),
        [],
        await user.text("message"),
      );
    }
  });

  it("keeps an error clear of the controls, and lets it be dismissed", async (test) => {
    const user = await visit(test, site, undefined, {
      ...PHONE,
      viewport: { width: 320, height: 568 },
    });
    await user.press(/About this pattern/);
    await user.paste("this is no pattern at all, but only some prose");
    await user.sees("message", /not a pattern/);
    assert.deepEqual(await user.page.evaluate(misplacedControls), []);
    await user.press("Dismiss the message");
    await user.sees("message", "");
  });

  it("keeps selected words legible", async (test) => {
    const user = await visit(test, site);
    const selection = await user.page.locator("#text").evaluate((field) => {
      const { color, backgroundColor } = getComputedStyle(field, "::selection");
      return `${color} on ${backgroundColor}`;
    });
    assert.match(selection, /^rgb\(2, 2, 8\) on rgb\(\d+, 2\d\d,/);
  });
}
