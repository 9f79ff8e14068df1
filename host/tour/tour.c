#include "tour.h"

#include <stdlib.h>

#include "play/controls.h"

enum {
    STILL_US = 7 * SECOND_US, /* long enough for its caption */
    LOOP_US = 16 * SECOND_US,
    LONGEST_US = 45 * SECOND_US
};

#define DISTANCE_STEP 0.2

/* From 0 up to, but not including, `count`. */
static int32_t draw(struct tour *tour, int32_t count) {
    return (int32_t)(hash_mix(++tour->luck) % (uint64_t)count);
}

static void swap(int32_t *order, int32_t a, int32_t b) {
    const int32_t kept = order[a];
    order[a] = order[b];
    order[b] = kept;
}

/* The last quarter of one round stays out of the first quarter of the next. */
static void shuffle(struct tour *tour, int32_t recent) {
    for (int32_t i = 0; i < tour->count; i++) {
        swap(tour->order, i, i + draw(tour, tour->count - i - (i < recent ? recent : 0)));
    }
}

bool tour_open(struct tour *tour, int32_t count, uint32_t seed) {
    *tour = (struct tour){count, malloc((size_t)count * sizeof *tour->order), -1,
                          .luck = (uint64_t)seed << 32};
    for (int32_t i = 0; tour->order != NULL && i < count; i++) {
        tour->order[i] = i;
    }
    if (tour->order != NULL) {
        shuffle(tour, 0);
    }
    return tour->order != NULL;
}

void tour_close(struct tour *tour) {
    free(tour->order);
    *tour = (struct tour){0};
}

int32_t tour_turn(struct tour *tour, int32_t way) {
    if (tour->place + way == tour->count) {
        shuffle(tour, (tour->count + 2) / 4);
    }
    tour->place = (tour->place + way + tour->count) % tour->count;
    tour->alone_us = 0;
    return tour->order[tour->place];
}

struct style tour_style(struct tour *tour, const struct style *last) {
    for (;;) {
        const struct style style = style_at(draw(tour, style_count()));
        if (style.radiant && !style_is_ink(&style) && style.index != last->index) {
            return style;
        }
    }
}

uint32_t tour_seed(struct tour *tour) {
    return (uint32_t)draw(tour, INT32_MAX);
}

bool tour_vary_framing(struct tour *tour, struct source *source, const struct wishes *wishes,
                       bool any_way_up, struct failure *failure) {
    const struct region box = universe_census(source->start, MOMENT_LATEST, NULL).box;
    const bool is_wide = box.width > box.height + box.height / 2;
    int32_t turns = (wishes->height > wishes->width && (is_wide || any_way_up)) +
                    (any_way_up ? 2 * draw(tour, 2) : 0);
    bool turned = true;
    for (; turned && turns > 0; turns--) {
        turned = source_turn(source, failure);
    }
    source->distance = universe_is_bounded(source->start) ? 0 : DISTANCE_STEP * draw(tour, 3);
    return turned;
}

bool tour_is_over(const struct player *player, uint64_t shown_us) {
    const struct story *story = &player->source.story;
    const uint64_t least_us =
        story->plot == PLOT_LOOP && story->fate.period.generations > 1 ? LOOP_US : STILL_US;
    return shown_us >= LONGEST_US || (shown_us >= least_us && story->length_us != 0 &&
                                      player_position(player) >= (double)story_generations(story));
}

bool tour_keep_time(struct tour *tour, struct player *player, uint32_t elapsed_us, bool updated) {
    const struct player_status status = player_status(player);
    const bool attended = status.paused || player->moved || status.drawing != NULL;
    tour->alone_us += attended ? 0 : elapsed_us;
    if (!updated) {
        player_set_paused(player, false);
    }
    return !updated || (!attended && tour_is_over(player, tour->alone_us));
}
