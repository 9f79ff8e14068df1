// The Scenes drawer: recent work and the gallery, as pictures in groups, and a search of them.

import { TOUR } from "../../engine/sources.js";
import { calm } from "../../viewer/screen.js";
import { element, make, onClick, setText } from "../dom.js";
import { readLink } from "../link.js";
import { orSay } from "../messages.js";
import { dropWork, recentWork } from "../shelf.js";
import { groupsOf } from "./exhibits.js";
import { Thumbnails } from "./thumbnails.js";

/** @typedef {import("../page.js").Page} Page */

const SOUP = { columns: 48, rows: 48, seed: 1 };

/** A work with a longer link could take long to draw. */
const PICTURED_LENGTH_MAX = 70_000;

/** One for each group, in turn. */
const PALETTES = ["prism", "nebula", "bonfire", "neon"];

/** With no case or accents, and no marks inside a word. @param {string} text */
function plain(text) {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "");
}

/** @param {Page} page @param {HTMLCanvasElement} picture @param {string} title @param {() => Promise<unknown>} play */
function choiceOf({ drawers }, picture, title, play) {
  const choice = make("button", picture, make("span", title));
  choice.className = "choice";
  choice.addEventListener("click", () => {
    drawers.show("");
    orSay(title, play);
  });
  return choice;
}

/** @param {string} title @param {HTMLElement[]} items */
function groupOf(title, items) {
  const section = make("div", make("h2", title), make("div", ...items));
  section.className = "group";
  return section;
}

/** @param {Page} page @param {Thumbnails} thumbnails */
function listGallery(page, thumbnails) {
  const { player, playback } = page;
  const groups = groupsOf(player.catalogue).map(({ title: group, generation, exhibits }, i) =>
    groupOf(
      group,
      exhibits.map(({ name, title, about, rule }) => {
        const picture = thumbnails.make(async () => ({
          source: { kind: "scene", name, ...SOUP },
          palette: PALETTES[i % PALETTES.length],
          generation: BigInt(generation),
        }));
        const play = () => playback.play(playback.scene(name), calm.matches);
        const choice = choiceOf(page, picture, title, play);
        choice.title = about;
        Object.assign(choice.dataset, {
          name,
          words: plain([group, name, title, about, rule].join(" ")),
        });
        return choice;
      }),
    ),
  );
  element("scene-list").append(...groups);
}

/** Each work's, by its number and link. @type {Map<string, HTMLCanvasElement>} */
let pictures = new Map();

/** @param {Page} page @param {Thumbnails} thumbnails */
function listRecent(page, thumbnails) {
  const drawn = pictures;
  pictures = new Map();
  const items = recentWork().map(({ work, title, link }) => {
    const subject = async () => ({
      ...(await readLink(link, page.player.catalogue)),
      generation: 0n,
    });
    const picture =
      drawn.get(work + link) ??
      thumbnails.make(link.length <= PICTURED_LENGTH_MAX ? subject : undefined);
    pictures.set(work + link, picture);
    const forget = make("button", "×");
    const item = make(
      "div",
      choiceOf(page, picture, title, () => page.address.open(link, work)),
      forget,
    );
    forget.className = "forget";
    forget.ariaLabel = forget.title = `Forget ${title}`;
    forget.addEventListener("click", () => {
      if (confirm(`Forget “${title}”?`)) {
        dropWork(work);
        item.remove();
        element("scenes").focus();
        search();
      }
    });
    item.dataset.words = plain(`recent ${title}`);
    return item;
  });
  element("recent").replaceChildren(groupOf("Recent", items));
}

function search() {
  const typed = element("search", HTMLInputElement).value;
  const words = plain(typed).split(/\s+/);
  let count = 0;
  for (const section of element("scenes").querySelectorAll("div.group")) {
    const items = /** @type {HTMLElement[]} */ ([...section.querySelectorAll("[data-words]")]);
    items.forEach(
      (item) => (item.hidden = !words.every((word) => item.dataset.words?.includes(word))),
    );
    const found = items.filter((item) => !item.hidden).length;
    section.toggleAttribute("hidden", found === 0);
    count += found;
  }
  setText("found", count === 0 ? `Nothing in the gallery matches “${typed}”.` : "");
}

/** @param {Page} page */
export function startGallery(page) {
  const { player, playback, drawers } = page;
  const thumbnails = new Thumbnails(page.thread);
  listGallery(page, thumbnails);
  element("search").addEventListener("input", search);
  onClick({
    tour() {
      drawers.show("");
      orSay("Cannot start the tour", () => playback.play(TOUR, false));
    },
  });
  drawers.addEventListener("change", () => {
    if (drawers.current === "scenes") {
      const { source } = player.shown;
      for (const choice of element("scene-list").querySelectorAll("button")) {
        choice.ariaCurrent = String(source.kind === "scene" && source.name === choice.dataset.name);
      }
      listRecent(page, thumbnails);
      search();
    }
  });
}
