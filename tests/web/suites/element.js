// The <glow-life> element, on pages of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { it } from "node:test";

import { ROOT } from "../site.js";
import { eventually, GLIDER, glows, MOVING, scratchFile, visit } from "../visit.js";

const pageOf = (
  body,
  script = "glow-life.js",
) => `<!doctype html><html lang="en"><meta charset="utf-8">
  <title>Host</title><script type="module" src="${script}"></script>
  <style>glow-life { width: 160px; display: inline-block }</style><main><h1>Host</h1>${body}</main>`;

async function host(test, site, body, options) {
  const server = await site.serve(test, { "/host.html": pageOf(body), "/glider.rle": GLIDER });
  server.refuse("/lost.rle", 404);
  return visit(test, site, "host.html", { ...options, server });
}

/** Runs in the browser. What each element is called, or else the error that it shows. */
function labels() {
  return [...document.querySelectorAll("glow-life")]
    .map(({ shadowRoot }) => shadowRoot?.querySelector("p:not([hidden]), canvas:not([hidden])"))
    .map(
      (part) =>
        part?.textContent || part?.ariaLabel?.replace(". Conway’s Life as flowing light", ""),
    )
    .join("\n");
}

const GOOD = {
  'pattern="xq4_6frc">': "xq4_6frc: spaceship, c/2 orthogonal, period 4",
  'pattern="Gosper glider gun" palette="ember">': "Gosper glider gun: gun, period 30",
  'src="glider.rle" speed="8">': "Glider: spaceship, c/4 diagonal, period 4",
  'words="<i>Hi</i>">': "<i>Hi</i>",
  ">\n    #N Bar\n    x = 3, y = 1\n    3o!\n  ": "Bar: oscillator, period 2",
  ">\n  OO\n  OO\n": "A pattern: still life",
  'pattern="acorn" alt="A seed" controls>': "A seed",
  'alt="The tour">': "The tour",
  'pattern="star-wars" alt="Stars">': "Stars",
  'pattern="soup" alt="Soup">': "Soup",
};

const BAD = {
  'pattern="gosper-gum">': /“gosper-gum”: the gallery has no pattern of that name/,
  ">x = 3, y = 1\n99999999999o!": /this: line 2, column \d+: run count too large/,
  'src="lost.rle">': /“lost.rle”: the server answered 404/,
  'pattern="acorn" palette="<b>">': /its palette is not one of /,
  'pattern="acorn" speed="fast">': /its speed is not a number/,
  [`words="${"a".repeat(121)}">`]: /the limit is 120 characters/,
};

const tagsOf = (cases) =>
  Object.keys(cases)
    .map((rest) => `<glow-life ${rest}</glow-life>`)
    .join("");

export function element(site) {
  it("takes a code, a name, a file, words or its content, and ten share one module", async (test) => {
    const user = await host(test, site, tagsOf(GOOD));
    await eventually(() => user.page.evaluate(labels), Object.values(GOOD).join("\n"));
    for (const i of Object.keys(GOOD).keys()) {
      await eventually(() => user.page.evaluate(glows, i), true);
    }
    assert.deepEqual(
      ["/glowlife.wasm", "/worker.js", "/reader.wasm"].map((path) => user.server.count(path)),
      [1, 1, 1],
    );
    assert.deepEqual(await user.violations(), []);
  });

  it("shows the cause of a fault in its box, and recovers", async (test) => {
    const user = await host(test, site, tagsOf(BAD));
    const causes = Object.values(BAD).map(({ source }) => `Glowlife cannot show .*${source}.*`);
    await eventually(() => user.page.evaluate(labels), new RegExp(causes.join("\n")));
    await user.page.evaluate(() => (document.querySelector("glow-life").pattern = "toad"));
    await eventually(() => user.page.evaluate(labels), /^Toad\n/);
    await eventually(() => user.page.evaluate(glows, 0), true);
  });

  it("sizes with its box, and sleeps off screen or out of the page", async (test) => {
    const body = '<glow-life pattern="pulsar"></glow-life><p style="height: 3000px">';
    const user = await host(test, site, body, MOVING);
    const size = () =>
      user.page.locator("canvas").evaluate(({ width, height }) => `${width}x${height}`);
    await eventually(size, "160x100");
    await user.page.evaluate(
      () => (document.querySelector("glow-life").style = "width: 90px; height: 120px"),
    );
    await eventually(size, "90x120");
    for (const [change, draws] of [
      [() => scrollTo(0, 2000), false],
      [() => scrollTo(0, 0), true],
      [() => (window.taken = document.querySelector("glow-life")).remove(), false],
      [() => document.body.prepend(window.taken), true],
    ]) {
      await user.page.evaluate(change);
      await eventually(() => user.isDrawing(), draws);
    }
  });

  it("takes a property that was set early, waits for a size, and drops a file that is late", async (test) => {
    const body = `<glow-life hidden></glow-life><glow-life src="glider.rle"></glow-life>
      <script>document.querySelector("glow-life").pattern = "soup"</script>`;
    const server = await site.serve(test, {
      "/host.html": pageOf(body).replace("display: inline-block", ""),
      "/glider.rle": GLIDER,
    });
    const held = server.hold("/glider.rle");
    const user = await visit(test, site, "host.html", { server });
    await eventually(() => held.length, 1);
    await user.page.evaluate(() => {
      const [first, second] = document.querySelectorAll("glow-life");
      first.hidden = false;
      Object.assign(second, { src: null, pattern: "toad" });
    });
    await eventually(() => user.page.evaluate(labels), "Soup\nToad");
    await eventually(() => user.page.evaluate(glows, 0), true);
  });

  it("holds still for reduced motion, until its button is pressed", async (test) => {
    const user = await host(test, site, '<glow-life pattern="pulsar" controls></glow-life>');
    await eventually(() => user.page.evaluate(glows, 0), true);
    await eventually(() => user.isDrawing(), false);
    await user.press("Play");
    await eventually(() => user.isDrawing(), true);
    await user.press("Pause");
    await eventually(() => user.isDrawing(), false);
  });

  it("leaves the page's styles, keys and scrolling alone", async (test) => {
    const style = "<style>canvas, button, div { display: none !important }</style>";
    const body = `${style}<glow-life pattern="toad" controls></glow-life><p style="height: 3000px">`;
    const user = await host(test, site, body);
    await eventually(() => user.page.evaluate(glows, 0), true);
    assert.ok(await user.page.getByRole("button", { name: "Play" }).isVisible());
    assert.equal(
      await user.page.evaluate(
        () => document.styleSheets.length + document.adoptedStyleSheets.length,
      ),
      2,
    );
    await user.page.mouse.click(140, 100);
    for (const scroll of [() => user.page.mouse.wheel(0, 30), () => user.keys("Space")]) {
      const top = await user.page.evaluate(() => scrollY);
      await scroll();
      await eventually(() => user.page.evaluate((was) => scrollY > was, top), true);
    }
    assert.equal(await user.page.evaluate(() => document.querySelector("glow-life").paused), true);
  });

  it("glows in an empty project that has installed its package, with types", async (test) => {
    const project = dirname(scratchFile(test, "package.json", '{ "type": "module" }'));
    const run = (program, ...given) =>
      execFileSync(program, given, { cwd: project, encoding: "utf8" });
    run("npm", "install", "--offline", "--no-audit", "--no-fund", process.env.GLOWLIFE_PACKAGE);
    writeFileSync(
      join(project, "use.ts"),
      `import "glowlife";
       const life = document.createElement("glow-life");
       life.pattern = "acorn";
       // @ts-expect-error
       life.paused = true;`,
    );
    run(
      join(ROOT, "tests/web/node_modules/.bin/tsc"),
      "--noEmit",
      "--strict",
      "--skipLibCheck",
      "--module",
      "nodenext",
      "use.ts",
    );

    const script = "node_modules/glowlife/dist/glow-life.js";
    writeFileSync(
      join(project, "index.html"),
      pageOf('<glow-life pattern="xq4_6frc"></glow-life>', script),
    );
    const user = await visit(test, site, "", { server: await site.serve(test, { "/": project }) });
    await eventually(() => user.page.evaluate(glows, 0), true);
  });
}
