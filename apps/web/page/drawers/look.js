// The Look drawer: the look, its palette, and the speed.

import { capitalise, SPEED_SCALE } from "../../engine/sources.js";
import { contextOf } from "../../viewer/screen.js";
import { cssColor } from "../badge.js";
import { element, make, onClick, setText } from "../dom.js";
import { orSay } from "../messages.js";
import { speedText } from "../speed.js";

const SWATCH_PIXELS = 128;

/**
 * The whole palette: from full light at the centre to darkness at the rim, or a ring of sparks.
 * @param {import("../../engine/engine.js").Catalogue["palettes"][number]} palette
 */
function swatch({ radiant, colors, ring }) {
  const canvas = make("canvas");
  canvas.width = canvas.height = SWATCH_PIXELS;
  const context = contextOf(canvas);
  const half = SWATCH_PIXELS / 2;
  const gradient = context.createRadialGradient(half, half, 0.85 * half, half, half, 0.1 * half);
  for (let light = 0; light <= 255; light += 15) {
    gradient.addColorStop(light / 255, cssColor(colors, radiant ? 0 : light));
  }
  context.fillStyle = gradient;
  context.fillRect(0, 0, SWATCH_PIXELS, SWATCH_PIXELS);
  context.shadowBlur = half / 4;
  for (let hue = 0; hue < 256 && radiant; hue += 32) {
    const angle = (hue * Math.PI) / 128;
    context.fillStyle = context.shadowColor = cssColor(ring, hue);
    context.beginPath();
    context.arc(
      half * (1 + 0.56 * Math.sin(angle)),
      half * (1 - 0.56 * Math.cos(angle)),
      half / 6,
      0,
      2 * Math.PI,
    );
    context.fill();
  }
  return canvas;
}

/** @param {import("../page.js").Page} page */
export function startLook({ player, playback, drawers }) {
  const { palettes, speeds } = player.catalogue;
  /** @param {() => Promise<void>} change */
  const attempt = (change) => orSay("Cannot change the look", change);
  const choices = palettes.map((palette) => {
    const choice = make("button", capitalise(palette.name));
    choice.className = "choice";
    choice.addEventListener("click", () =>
      attempt(() => playback.change("", "setPalette", palette.name)),
    );
    return choice;
  });
  element("palette-list").append(...choices);
  drawers.addEventListener("change", () => {
    if (drawers.current === "look" && choices[0].childElementCount === 0) {
      choices.forEach((choice, i) => choice.prepend(swatch(palettes[i])));
    }
  });
  /** @param {string} id */
  const choose = (id) => () =>
    element(id).ariaPressed === "false" && attempt(() => playback.change("", "shiftPalette", true));
  onClick({
    radiant: choose("radiant"),
    classic: choose("classic"),
    "own-pace": () => playback.change("", "setSpeed", 0),
  });

  const slider = element("speed", HTMLInputElement);
  slider.max = String(speeds.length - 1);
  slider.addEventListener("input", () =>
    playback.change("speed", "setSpeed", speeds[slider.valueAsNumber]),
  );

  let shown = "";
  const refresh = () => {
    const { speed, paced, palette } = player.report.status;
    const now = String([speed, paced, palette]);
    // While the slider is ahead of the replies, they must not pull it back.
    if (now !== shown && (player.pending === 0 || shown === "")) {
      shown = now;
      slider.valueAsNumber = speeds.findIndex((notch) => notch >= speed / SPEED_SCALE);
      slider.ariaValueText = speedText(player);
      setText("speed-text", speedText(player));
      element("own-pace").ariaPressed = String(paced !== 0);
      const { radiant } = palettes[palette];
      element("radiant").ariaPressed = String(radiant);
      element("classic").ariaPressed = String(!radiant);
      choices.forEach((choice, i) => {
        choice.ariaPressed = String(i === palette);
        choice.hidden = palettes[i].radiant !== radiant;
      });
    }
  };
  player.on("report", refresh);
  refresh();
}
