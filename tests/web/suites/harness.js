// The other suites pass by default if a visit misses a fault, so this gives it some to find.

import assert from "node:assert/strict";
import { it } from "node:test";

import { eventually, MOVING, PHONE, visit } from "../visit.js";

const PAGE = {
  "/index.html": `<!doctype html><html lang="en"><title>Test</title>
    <meta http-equiv="Content-Security-Policy" content="script-src 'self'">
    <main><h1>Test</h1><button id="nameless"></button></main>`,
};

const startWorker = (user, path) =>
  user.page.evaluate((url) => void (window.worker = new Worker(url, { type: "module" })), path);

async function forgive(user, ...faults) {
  for (const fault of faults) {
    await eventually(() => user.faults.join("\n"), fault);
  }
  user.faults.length = 0;
}

export function harness(site) {
  const open = async (test, content, options) =>
    visit(test, site, "", { server: await site.serve(test, { ...PAGE, ...content }), ...options });

  it("notices errors in a page and its worker, and what axe finds", async (test) => {
    const user = await open(test, {
      "/page.js": `console.error("page logs"); Promise.reject(Error("page rejects"));
        setTimeout(() => { throw Error("page throws"); });`,
      "/worker.js": `console.error("worker logs"); Promise.reject(Error("worker rejects"));
        setTimeout(() => { throw Error("worker throws"); });`,
    });
    await user.page.addScriptTag({ url: "page.js" });
    await forgive(user, /page logs/, /page rejects/, /page throws/);
    await startWorker(user, "worker.js");
    await forgive(user, /worker throws/, /worker rejects/, /worker logs/);
    await user.page.evaluate(() =>
      document.head.append(Object.assign(document.createElement("script"), { text: "0" })),
    );
    await forgive(user, /Content.Security.Policy/);
    assert.match(String(await user.violations()), /^button-name: #nameless: [^,]*$/);
  });

  it("sees a worker's requests, and those to another site", async (test) => {
    const friend = await site.serve(test, { "/piece": "" }, { cors: true });
    const stranger = await site.serve(undefined, { "/piece": "" }, { cors: true });
    const user = await open(test, {
      "/worker.js": `await import("./lost.js").catch(() => {});
        for (const site of ["${friend.address}", "${stranger.address}"]) await fetch(site + "piece");`,
    });
    user.server.refuse("/lost.js", 503);
    await startWorker(user, "worker.js");
    await forgive(user, RegExp(`^${stranger.address}piece$`));
    assert.deepEqual(user.server.requests, ["/index.html", "/worker.js", "/lost.js"]);
    assert.deepEqual(friend.requests, ["/piece"]);
  });

  it("keeps storage for one server alone, and goes back", async (test) => {
    const stored = ({ page }) => page.evaluate(() => localStorage.getItem("seen"));
    const user = await open(test, {}, { before: () => localStorage.setItem("seen", "yes") });
    await user.page.evaluate(() => history.pushState(null, "", "#on"));
    await user.back();
    assert.equal(user.page.url(), user.server.address);
    await user.forward();
    await user.reload();
    assert.equal(user.page.url(), `${user.server.address}#on`);
    const again = await visit(test, site, "", { server: user.server });
    await eventually(() => stored(again), "yes");
    assert.equal(await stored(await open(test)), null);
  });

  it("is the device that was asked for", async (test) => {
    const device = async (options) =>
      (await open(test, {}, options)).page.evaluate(() => [
        devicePixelRatio,
        ...["hover: hover", "prefers-reduced-motion"].map((is) => matchMedia(`(${is})`).matches),
      ]);
    assert.deepEqual(await device(MOVING), [1, true, false]);
    assert.deepEqual(await device(PHONE), [2, false, true]);
  });
}
