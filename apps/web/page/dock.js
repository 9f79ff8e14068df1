// The controls that are always there: time, the view, and the badge that names what is on show.

import { element, setMode, setText } from "./dom.js";
import { orSay, say } from "./messages.js";

const ZOOM_STEP = 1.5;
const EXACT_MAX = 1e15; // of a whole number in a double

/** @typedef {import("./playback.js").Playback} Playback */

/** @param {Playback} playback */
function showCensus(playback) {
  const { population, progress } = playback.player.status;
  const count =
    population < EXACT_MAX ? population.toLocaleString("en") : population.toPrecision(4);
  const cells = `${count} ${population === 1 ? "cell" : "cells"}`;
  const generation = playback.player.generation.toLocaleString("en");
  const now = progress < 0 ? `Gen ${generation} · ${cells}` : `On the way to gen ${generation}`;
  setText("census", playback.still ? cells : now);
  element("give-up").hidden = progress < 0;
  setText("reached", progress < 0 ? "" : Math.floor(progress).toLocaleString("en"));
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

/** @param {Playback} playback @param {import("./drawers.js").Drawers} drawers */
export function startDock(playback, drawers) {
  const actions = {
    play() {
      const waiting = playback.paused || playback.still;
      playback.enliven();
      playback.setPaused(!waiting);
    },
    step: () => playback.step(),
    restart: () => orSay("Cannot restart", () => playback.restart()),
    "give-up": () => playback.giveUp(),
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
  element("jump-form").addEventListener("submit", (event) => {
    event.preventDefault();
    orSay("Cannot go there", () => {
      playback.goTo(element("generation", HTMLInputElement).value);
      say("");
      drawers.show("");
    });
  });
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
