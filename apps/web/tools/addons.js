// Which calls come in which file of WebAssembly. An add-on has all the code and data that only it
// needs: what its `exports` reach, and what the others reach only through its `doors`.
// engine/player.js must load an add-on before it does anything that could go through one.

/** @typedef {{exports: string[], doors?: RegExp}} Addon */

/** @param {string} prefix @param {string} names */
const named = (prefix, names) => names.split(/\s+/).map((name) => prefix + name);

/** What the tour needs, and a link to anything built in. @type {Addon} */
export const CORE = {
  exports: [
    "calloc",
    "free",
    "tour_keep_time",
    ...named(
      "page_",
      `error scene_name palette_name exhibit palette_is_radiant palette_colors pattern_bytes_max
      speed_after open set_palette generation pixels text status play_built_in play_pattern
      set_hues open_tour turn_tour close_tour`,
    ),
    ...named(
      "player_",
      "update resize close set_paused end_hold set_speed shift_speed restart aim zoom pan give_up",
    ),
  ],
};

/** @type {Record<string, Addon>} */
export const ADDONS = {
  classic: { exports: [], doors: /^classic_(?!close)/ },
  words: { exports: ["page_play_words", "page_wrap"] },
  controls: {
    exports: [
      ...named("page_", "go_to set_rule stamp stamp_rows drawing"),
      ...named("player_", "step step_back point undo set_mirrors fit"),
    ],
    doors: /^look_retouch$/,
  },
  reader: { exports: [], doors: /^(pattern_read|tree_import)$/ },
  picture: {
    exports: ["page_play_picture"],
    doors:
      /^(slideshow_(?!close|length_us)|flight_at|source_check_fit|look_(at_dots|make_slide|mark_flight))/,
  },
};

/** It is loaded with all the others, and so has only what none of them needs. @type {Addon} */
export const FILES = {
  exports: named("page_", "write_rle write_gif plan_film draw_film film_fps"),
};
