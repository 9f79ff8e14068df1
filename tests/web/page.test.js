// The suites, in the browser that WEB_BROWSER names: all of them, or those in WEB_SUITES.

import assert from "node:assert/strict";
import { after, describe } from "node:test";

import { access } from "./suites/access.js";
import { controls } from "./suites/controls.js";
import { element } from "./suites/element.js";
import { far } from "./suites/far.js";
import { frames } from "./suites/frames.js";
import { gallery } from "./suites/gallery.js";
import { harness } from "./suites/harness.js";
import { links } from "./suites/links.js";
import { patterns } from "./suites/patterns.js";
import { pen } from "./suites/pen.js";
import { addons } from "./suites/addons.js";
import { share } from "./suites/share.js";
import { whole } from "./suites/whole.js";
import { words } from "./suites/words.js";
import { work } from "./suites/work.js";
import { openSite } from "./site.js";

const SUITES = [
  harness,
  whole,
  frames,
  controls,
  gallery,
  patterns,
  addons,
  far,
  links,
  work,
  pen,
  words,
  share,
  access,
  element,
];

const names = SUITES.map((suite) => suite.name);
const chosen = process.env.WEB_SUITES?.match(/\w+/g) ?? names;
for (const name of chosen) {
  assert.ok(names.includes(name), `The suite ${name} is not one of ${names.join(", ")}`);
}

const site = await openSite(process.env.WEB_BROWSER);
describe(`the web page in ${site.browser}`, () => {
  after(() => site.close());
  for (const suite of SUITES.filter(({ name }) => chosen.includes(name))) {
    describe(suite.name, () => suite(site));
  }
});
