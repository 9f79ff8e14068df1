// Getting things out: RLE, pictures, films and the tag.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";

import { BUILD, COMMAND } from "../site.js";
import { eventually, GLIDER, glows, PULSAR, visit } from "../visit.js";

/** ffmpeg must have nothing to complain of. */
function run(program, line, input) {
  const { stdout, stderr, status } = spawnSync(program, line.split(" "), {
    input,
    maxBuffer: 1 << 28,
  });
  assert.deepEqual([status, program === "ffmpeg" ? String(stderr) : ""], [0, ""]);
  return stdout;
}

/** The mean difference of two frames' channels. */
const distance = (a, b) => a.reduce((sum, level, i) => sum + Math.abs(level - b[i]), 0) / a.length;

async function startFilm(user, kind, size) {
  await user.press("Share");
  await user.page.getByLabel(`Size of the ${kind}`).selectOption(size);
  await user.press(new RegExp(`Save a ${kind}`));
}

export function share(site) {
  it("copies and saves the cells on show, as the command writes them", async (test) => {
    const user = await visit(test, site);
    await user.paste(GLIDER);
    await user.keys(".", ".", ".");
    await user.sees("census", /^Gen 3 /);
    const wanted = String(run(COMMAND, "render - --from 3 --format rle -o -", GLIDER));
    assert.equal(await user.copy("RLE"), wanted);
    const file = await user.download(() => user.press("Share", "Download the RLE"));
    assert.deepEqual([file.name, String(file.bytes)], ["glowlife-glider.rle", wanted]);
  });

  it("saves the picture as a PNG, and the cartridge", async (test) => {
    const user = await visit(test, site);
    const png = await user.download(() => user.press("Share", /Save a picture/));
    assert.equal(png.name, "glowlife-pulsar.png");
    assert.equal(png.bytes.toString("latin1", 1, 4), "PNG");
    assert.equal(await user.glimpse(png.bytes), await user.picture());

    await user.press("Share");
    const rom = await user.download(() =>
      user.page.getByRole("link", { name: /cartridge/ }).click(),
    );
    assert.equal(rom.name, "glowlife.gba");
    assert.ok(rom.bytes.equals(readFileSync(join(BUILD, "glowlife.gba"))));
  });

  for (const [kind, extension, [width, height], fps] of [
    ["GIF", "gif", [320, 200], 25],
    ["video", "mp4", [320, 180], 60],
  ]) {
    it(`saves a ${kind} with the command's frames, whatever the screen does`, async (test) => {
      const user = await visit(test, site, "#v=2&palette=neon&speed=4&scene=lightweight-spaceship");
      const file = await user.download(async () => {
        await startFilm(user, kind, `${width}×${height}`);
        await user.page.setViewportSize({ width: 400, height: 700 });
        await user.keys("Space");
      });
      assert.equal(file.name, `glowlife-lightweight-spaceship.${extension}`);
      const toRgb = "-fps_mode passthrough -f rawvideo -pix_fmt rgb24 -";
      const film = run("ffmpeg", `-v error -i ${file.path} ${toRgb}`);
      const options = `--size ${width}x${height} --palette neon --speed 4 --fps ${fps} --format rgba -o -`;
      const drawn = run(COMMAND, `render lightweight-spaceship ${options}`);
      const wanted = run(
        "ffmpeg",
        `-v error -f rawvideo -pix_fmt rgba -s ${width}x${height} -i - ${toRgb}`,
        drawn,
      );
      assert.equal(film.length, wanted.length);
      const size = 3 * width * height;
      const frame = (frames, i) => frames.subarray(i * size, (i + 1) * size);
      const last = film.length / size - 1;
      for (const i of [0, last >> 1, last]) {
        assert.ok(distance(frame(film, i), frame(wanted, i)) < 2.5, `frame ${i}`);
      }
      const stride = distance(frame(film, 0), frame(film, 2));
      assert.ok(distance(frame(film, last), frame(film, 0)) < stride, "it loops with no seam");
    });
  }

  it("shows how a film is going, and cancels it", async (test) => {
    const user = await visit(test, site, "#v=2&scene=acorn");
    await startFilm(user, "GIF", "800×500");
    await eventually(
      () => user.page.evaluate(() => document.querySelector("#progress").value > 0),
      true,
    );
    await user.press("Cancel");
    await user.sees("message", "The GIF was cancelled.");
    assert.ok(await user.page.locator("#progress").isHidden());
  });

  it("says so if the browser has no encoder of video", async (test) => {
    const packer = `delete globalThis.VideoEncoder;${readFileSync(join(BUILD, "web/video.js"))}`;
    const user = await visit(test, site, PULSAR, {
      server: await site.serve(test, { "/video.js": packer }),
    });
    await user.press("Share");
    assert.equal(user.server.count("/video.js") + user.server.count("/files.wasm"), 0);
    await user.press(/Save a video/);
    await user.sees("message", /^Cannot make the video: this browser has no encoder/);
  });

  it("shows what the browser will not copy", async (test) => {
    const user = await visit(test, site, PULSAR, { before: () => delete window.ClipboardItem });
    await user.press("Share", /Copy the link/);
    await user.sees("message", /would not copy the link/);
    assert.match(await user.page.getByLabel("Text to copy").inputValue(), /^http.*scene=pulsar$/);
  });

  it("offers a tag that shows the same on another site, where text stays text", async (test) => {
    const name = '"></glow-life><b id=mark>&amp;';
    const user = await visit(test, site, PULSAR, {
      server: await site.serve(test, {}, { cors: true }),
    });
    await user.paste(`#N ${name}\n3o!`);
    await user.keys("p");
    await user.sees("title", name);
    const tags = [await user.copy("tag")];
    await user.press("Scenes", "Acorn");
    tags.push(await user.copy("tag"));
    assert.match(tags[1], /\n<glow-life pattern="acorn" palette="nebula"><\/glow-life>$/);

    const server = await site.serve(test, { "/blog.html": `<!doctype html>${tags.join("")}` });
    const { page } = await visit(test, site, "blog.html", { server });
    for (const i of [0, 1]) {
      await eventually(() => page.evaluate(glows, i), true);
    }
    assert.equal(await page.getByRole("img", { name, exact: true }).count(), 1);
    assert.equal(await page.locator("#mark").count(), 0);
  });
}
