#include <stdlib.h>
#include <string.h>

#include "page.h"
#include "play/director.h"
#include "tour/tour.h"

enum { HIDDEN_CELLS_MAX = 4 }; /* of a soup that is whole, along a side */

bool page_play(struct player *player, int32_t start, struct source *source, bool made) {
    if (!made) {
        source_close(source);
        return false;
    }
    if (start < 0) {
        return player_play(player, source);
    }
    source->skip = (uint64_t)start;
    return player_cut(player, source);
}

/* Frames it, and plays it. */
static bool tell(struct player *player, int32_t start, enum page_telling telling,
                 struct source *source, bool made) {
    if (telling == PAGE_FIXED) {
        return page_play(player, start, source,
                         made && director_frame_page(source, false, &page_failure));
    }
    if (telling == PAGE_POSED) {
        made = made && source_skip(source, (uint64_t)start, &page_failure);
        start = 0;
    } else {
        director_brief(source);
    }
    return page_play(player, start, source,
                     made && director_frame(source, DIRECTOR_OPENING, false, &page_failure));
}

/* For a soup that was made for another screen. */
static void cover_screen(struct source *source, const struct canvas *canvas, bool whole) {
    source->soup.covers = true;
    source->soup.width = 0; /* it has no screen of its own */
    const int32_t cell = (int32_t)director_camera(source, canvas->width, canvas->height).zoom;
    source->soup.cell = source->cell = cell;
    if (whole && (source->view.width - canvas->width / cell > HIDDEN_CELLS_MAX ||
                  source->view.height - canvas->height / cell > HIDDEN_CELLS_MAX)) {
        source->soup.covers = false;
        source->cell = 0;
    }
}

bool page_play_built_in(struct player *player, int32_t start, enum page_telling telling,
                        int32_t index, int32_t columns, int32_t rows, uint32_t seed, bool whole,
                        int32_t turns, double distance) {
    const struct canvas *canvas = &player->canvas;
    const struct wishes on_screen = {canvas->width, canvas->height, .seed = seed};
    const struct wishes on_field = {columns, rows, 1, .seed = seed};
    const struct wishes *wishes = columns != 0 ? &on_field : &on_screen;
    const bool is_scene = index >= gallery_count();
    struct source source;
    bool made = is_scene
                    ? source_from_scene(&source, index - gallery_count(), wishes, &page_failure)
                    : source_from_exhibit(&source, gallery_at(index), wishes, &page_failure);
    for (; made && turns > 0; turns--) {
        made = source_turn(&source, &page_failure);
    }
    source.distance = distance;
    if (made && columns != 0 && source.soup.renews) {
        cover_screen(&source, canvas, whole);
    }
    return is_scene ? page_play(player, start, &source,
                                made && director_frame_page(&source, true, &page_failure))
                    : tell(player, start, telling, &source, made);
}

bool page_play_pattern(struct player *player, int32_t start, enum page_telling telling,
                       const void *bytes, size_t size, bool any) {
    struct pattern pattern;
    struct source source;
    return (any ? pattern_read(&pattern, bytes, size, NULL, &page_failure)
                : pattern_read_plain(&pattern, bytes, size, NULL, &page_failure)) &&
           tell(player, start, telling, &source,
                source_from_pattern(&source, &pattern, &page_failure));
}

bool page_play_words(struct player *player, int32_t start, const char *text, enum words_life life) {
    struct source source;
    return page_play(player, start, &source, source_from_words(&source, text, life, &page_failure));
}

char *page_wrap(const struct player *player, const char *text) {
    char *lines = strdup(text);
    if (lines != NULL) {
        words_wrap(lines, player->canvas.width, player->canvas.height);
    }
    return lines;
}

void page_set_hues(struct player *player, double x, double y, double width, double height) {
    player->source.view = (struct region){(int64_t)x, (int64_t)y, (int64_t)width, (int64_t)height};
}

/* ---- The tour ---- */

struct tour *page_open_tour(uint32_t seed) {
    struct tour *tour = malloc(sizeof *tour);
    if (tour == NULL || !tour_open(tour, gallery_count(), seed)) {
        free(tour);
        (void)fail(&page_failure, "out of memory");
        return NULL;
    }
    return tour;
}

int32_t page_turn_tour(struct player *player, struct tour *tour, int32_t start, int32_t way,
                       bool keeps_style) {
    const int32_t index = tour_turn(tour, way);
    const struct wishes wishes = {player->canvas.width, player->canvas.height,
                                  .seed = tour_seed(tour)};
    struct source source;
    const bool made = source_from_exhibit(&source, gallery_at(index), &wishes, &page_failure) &&
                      tour_vary_framing(tour, &source, &wishes, true, &page_failure);
    if (made && !keeps_style) {
        const struct style style = tour_style(tour, &player->look.style);
        player_set_next_style(player, &style);
    }
    return tell(player, start, PAGE_TOLD, &source, made) ? index : -1;
}

void page_close_tour(struct tour *tour) {
    if (tour != NULL) {
        tour_close(tour);
    }
    free(tour);
}
