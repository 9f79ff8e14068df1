// The controls that are always there: time, the view, and the badge that names what is on show.

import { element, setMode, setText } from "./dom.js";
import { orSay } from "./messages.js";

const ZOOM_STEP = 1.5;

/** @typedef {import("./playback.js").Playback} Playback */

/** @param {Playback} playback */
function showCensus(playback) {
  const { generation, population } = playback.player.status;
  const cells = `${population.toLocaleString("en")} ${population === 1 ? "cell" : "cells"}`;
  setText("census", playback.still ? cells : `Gen ${generation.toLocaleString("en")} · ${cells}`);
  setText("rule", playback.still ? "Words, holding still" : `Rule ${playback.player.rule}`);
}

/** @param {Playback} playback */
function showPace(playback) {
  const waiting = playback.paused || playback.still;
  setMode("paused", waiting);
  element("play").ariaLabel = waiting ? "Play" : "Pause";
}

/** @param {Playback} playback */
function showNames(playback) {
  document.title = `${playback.title} · Glowlife`;
  setText("title", playback.title);
  setText("about-name", playback.title);
  setText("comments", playback.comments);
}

function toggleFullScreen() {
  if (document.fullscreenElement === null) {
    document.documentElement.requestFullscreen();
  } else {
    document.exitFullscreen();
  }
}

/** @param {Playback} playback */
export function startDock(playback) {
  const actions = {
    play() {
      const waiting = playback.paused || playback.still;
      playback.enliven();
      playback.setPaused(!waiting);
    },
    step: () => playback.step(),
    restart: () => orSay("Cannot restart", () => playback.restart()),
    "zoom-in": () => playback.zoom(ZOOM_STEP),
    "zoom-out": () => playback.zoom(1 / ZOOM_STEP),
    fit: () => playback.fit(),
    "full-screen": toggleFullScreen,
  };
  for (const [id, action] of Object.entries(actions)) {
    element(id).addEventListener("click", (event) => {
      action();
      // After a press with a pointer, Space should pause and not press the button again.
      if (event.detail > 0) {
        element("picture").focus();
      }
    });
  }
  element("full-screen").hidden = !document.fullscreenEnabled;

  playback.addEventListener("change", () => {
    showNames(playback);
    showPace(playback);
  });
  playback.screen.addEventListener("frame", () => {
    showCensus(playback);
    showPace(playback);
  });
}
