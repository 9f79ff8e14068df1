// What the gallery's files say of themselves. docs/gallery.md has their form.

import { capitalise } from "../../engine/sources.js";

/** In the order that they are shown in, each with a generation that shows what its patterns do. */
const GROUPS = {
  oscillators: 0,
  spaceships: 0,
  guns: 90,
  puffers: 120,
  methuselahs: 80,
  soups: 24,
  growth: 60,
  syntheses: 0,
  classics: 8,
};

/** @param {import("../../engine/engine.js").Catalogue} catalogue */
export function groupsOf({ scenes }) {
  const exhibits = scenes.map(({ group, name, text }) => {
    const lines = [...text.matchAll(/^#[NOC] (.*)/gm)].map((line) => line[1]);
    const rule = /rule = (.*)/.exec(text)?.[1] ?? "";
    const title = lines[0] ?? capitalise(name);
    return {
      group: group || "classics",
      name,
      text,
      rule,
      title,
      about: lines.slice(1).join("\n"),
    };
  });
  return [...new Set([...Object.keys(GROUPS), ...exhibits.map(({ group }) => group)])].map(
    (name) => ({
      title: capitalise(name),
      generation: Number(Reflect.get(GROUPS, name) ?? 0),
      exhibits: exhibits.filter(({ group }) => group === name),
    }),
  );
}
