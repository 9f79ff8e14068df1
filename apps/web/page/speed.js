import { SPEED_SCALE } from "../engine/sources.js";

/** The speed on show, in words. @param {import("../viewer/remote.js").Remote} player */
export function speedText({ report }) {
  const speed = report.status.speed / SPEED_SCALE;
  const amount = speed.toLocaleString(
    "en",
    speed < 1e6 ? { maximumSignificantDigits: 3 } : { notation: "compact", compactDisplay: "long" },
  );
  return `${amount} ${speed === 1 ? "generation" : "generations"} a second`;
}
