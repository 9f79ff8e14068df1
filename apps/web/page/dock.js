// The controls that are always there: time, undo and the view.

import { isStill } from "../engine/sources.js";
import { element, onClick, setMode, setText } from "./dom.js";
import { orSay, say, warn } from "./messages.js";

const ZOOM_STEP = 1.5;

async function toggleFullScreen() {
  try {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  } catch {
    warn("This browser does not give the page the full screen.");
  }
}

/** @param {import("./page.js").Page} page */
export function startDock({ player, playback }) {
  onClick({
    "step-back": () => playback.ask("stepBack"),
    play: () => playback.ask("setPaused"),
    step: () => playback.ask("step"),
    restart: () => orSay("Cannot restart", () => playback.change("restart", "restart")),
    undo: () => playback.undo(0),
    redo: () => playback.undo(1),
    "give-up": () => playback.ask("giveUp"),
    "zoom-in": () => playback.ask("zoom", ZOOM_STEP),
    "zoom-out": () => playback.ask("zoom", 1 / ZOOM_STEP),
    fit: () => playback.ask("fit"),
    "full-screen": toggleFullScreen,
    dismiss: () => say(""),
  });
  element("full-screen").hidden = !document.fullscreenEnabled;

  player.on("report", () => {
    const waiting = player.report.status.paused !== 0 || isStill(player.shown.source);
    setMode("paused", waiting);
    setText("play-name", waiting ? "Play" : "Pause");
  });
}
