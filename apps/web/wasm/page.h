/* What JavaScript needs besides the player's own calls: every argument is a number or a pointer.
 * addons.js says which of them come in which file of WebAssembly.
 *
 * After a false or a NULL from any of them, page_error() names the cause. */
#ifndef WEB_PAGE_H
#define WEB_PAGE_H

#include "play/controls.h"
#include "play/words.h"
#include "tour/gallery.h"

extern struct failure page_failure;

/* ---- page.c: lists, and what is on show ---- */

const char *page_error(void);

/* Each is NULL past the end of its list. */
const char *page_scene_name(int32_t index);
const char *page_palette_name(int32_t index);
const struct exhibit *page_exhibit(int32_t index);

bool page_palette_is_radiant(int32_t index);
/* 256 of RGBA, until the next call: from darkness to full light or, for a `ring`, round the hues.
 */
const uint32_t *page_palette_colors(int32_t index, bool ring);
size_t page_pattern_bytes_max(void);
double page_speed_after(double speed); /* the next notch; the same at the top */

/* A player of RGBA, on an empty sheet. */
struct player *page_open(int32_t width, int32_t height);

void page_set_palette(struct player *player, int32_t index);

uint64_t page_generation(const struct player *player); /* exactly; or the one that is sought */
const void *page_pixels(const struct player *player);

/* Any can be "". The first three last only until the source restarts. */
enum page_text { PAGE_TITLE, PAGE_COMMENTS, PAGE_WARNING, PAGE_RULE, PAGE_FATE };
const char *page_text(const struct player *player, enum page_text which);

/* All doubles, so that JavaScript reads it as one array. engine/status.js has the same order. */
struct page_status {
    double generation, population, progress, speed, palette, restarted;
    double paused, paced, resting, morphing, midway; /* 0 or 1 */
    double moved, visiting; /* the camera is the user's; or it has gone to find the cells */

    double x, y, cell;                /* see camera.h */
    double first_x, first_y;          /* before the camera followed a spaceship */
    double mirror_x, mirror_y;        /* see player.h */
    double columns, rows, soup, seed; /* the bounds; whether it renews, and its seed */
    double turns, distance;           /* see source.h */
    double hues_x, hues_y, hues_width, hues_height;  /* see director_land() */
    double left, top, changed_width, changed_height; /* see canvas.h */
};

const struct page_status *page_status(const struct player *player);

/* ---- sources.c ---- */

/* How a source is framed. */
enum page_telling {
    PAGE_TOLD,  /* by the director */
    PAGE_FIXED, /* for a run, as in a link of version 1 */
    PAGE_POSED  /* for one picture, of generation `start` */
};

/* Each cuts to generation `start` of something new, or morphs to it if that is negative.
 *
 * `index` counts the exhibits, and then the scenes, which are never told. A soup has the given
 * field, unless that is 0. It covers the screen, unless it is to be `whole` and that would hide
 * some. */
bool page_play_built_in(struct player *player, int32_t start, enum page_telling telling,
                        int32_t index, int32_t columns, int32_t rows, uint32_t seed, bool whole,
                        int32_t turns, double distance);
/* It reads only plain RLE, unless it may read `any` pattern. */
bool page_play_pattern(struct player *player, int32_t start, enum page_telling telling,
                       const void *bytes, size_t size, bool any);
bool page_play_words(struct player *player, int32_t start, const char *text, enum words_life life);

/* As words_wrap(), for the player's screen. The caller frees the result. */
char *page_wrap(const struct player *player, const char *text);

/* Takes over a source, which is sound only if it was `made`. */
bool page_play(struct player *player, int32_t start, struct source *source, bool made);

/* Straight after a cut: lays the radiant look's hues over this region of cells, as page_status had
 * it. */
void page_set_hues(struct player *player, double x, double y, double width, double height);

/* A tour of the exhibits. The second plays the next or the one before, in another theme unless it
 * `keeps_style`, and returns its index or -1. See also tour_keep_time(). */
struct tour *page_open_tour(uint32_t seed);
int32_t page_turn_tour(struct player *player, struct tour *tour, int32_t start, int32_t way,
                       bool keeps_style);
void page_close_tour(struct tour *tour); /* NULL is allowed */

/* ---- edits.c ---- */

/* player_go_to() and player_set_rule(), for what was typed. */
bool page_go_to(struct player *player, const char *text);
bool page_set_rule(struct player *player, const char *text);

/* A stamp is plain RLE, and so many quarter turns. The second gives its rows, as lines of 'o' and
 * '.' that the caller frees. */
bool page_stamp(struct player *player, const char *rle, int32_t turns, int32_t x, int32_t y);
char *page_stamp_rows(const char *rle, int32_t turns);

/* The drawing, as RLE that reads back to the same places and that the caller frees. NULL if that is
 * longer than `size_max`. */
char *page_drawing(const struct player *player, size_t size_max);

/* ---- picture.c ---- */

/* As page_play_words(), for rows of RGBA. Its dots suit a palette. If it is `alive` it holds,
 * lives and comes back. */
bool page_play_picture(struct player *player, int32_t start, const void *pixels, int32_t width,
                       int32_t height, int32_t palette, bool alive);

/* ---- files.c ---- */

/* Each hands its file to page_take_bytes(), bit by bit. The first has the cells on show. */
bool page_write_rle(struct player *player, const char *title, const char *comments);
bool page_write_gif(void);

/* Plans the one film of this module: of what a player has just cut to, at its size. Returns how
 * many frames it has, or 0. The second draws those of a video, in order, as RGBA. */
int32_t page_plan_film(const struct player *player, bool is_video, bool is_drawing);
const void *page_draw_film(int32_t frame);
int32_t page_film_fps(void);

/* JavaScript has these. */
#ifdef __wasm__
#define PAGE_IMPORT(name) __attribute__((import_name(name)))
#else
#define PAGE_IMPORT(name)
#endif
PAGE_IMPORT("bytes") void page_take_bytes(const void *bytes, size_t size);
PAGE_IMPORT("progress") void page_take_progress(double share);

#endif
