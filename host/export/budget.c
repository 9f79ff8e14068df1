#include "budget.h"

#include <inttypes.h>

#include "play/clamp.h"

enum {
    SIDE_LEAST = 48, /* pixels, of the longer one */
    ANIMATION_FPS_LEAST = 12500,
    VIDEO_FPS_LEAST = 30000,
    SECOND_THOUGHTS = 3 /* tries, after one that gave up too much */
};

/* Shares of the limit: to aim at, so that one more try is often the last; and that is enough. */
#define AIM 0.95
#define ENOUGH 0.8

/* Shares of the halvings in size: of those that colour cannot give, that are asked of the frame
 * rate; and of those that are asked for, that are counted on to come. */
#define FPS_PART 0.4
#define SLOPE_LEAST 0.4

struct search {
    struct export_desc *desc;
    struct source *source;
    struct failure *failure;
    struct film best;
    double halvings; /* that the last try was to be smaller than the best by */
    uint64_t size;   /* of that try; 0 if it failed */
};

/* Sets the film that should be so many halvings smaller than the `best`. */
static void squeeze(struct export_desc *desc, struct source *source, const struct film *best,
                    double halvings) {
    const double give = desc->format->give;
    const double rest = fmax(halvings - give, 0);
    const bool is_video = desc->format->form.is_video;
    const double least = is_video ? VIDEO_FPS_LEAST : ANIMATION_FPS_LEAST;
    const double notch = is_video ? 1 : 0.5; /* other rates would judder */
    const double slower = floor(fmin(exp2(rest * FPS_PART), best->fps / least) / notch) * notch;
    const double frames = (double)best->frames;
    const double kept = round(frames / fmax(slower, 1));
    desc->loss = give > 0 ? fmin(halvings / give, 1) : 0;
    desc->film = *best;
    desc->film.frames = (uint64_t)fmax(kept, 1);
    const double share = (double)desc->film.frames / frames;
    desc->film.fps = (uint32_t)round(best->fps * share);
    film_shrink(&desc->film, source,
                fmax(sqrt(exp2(-rest) / share), SIDE_LEAST / fmax(best->width, best->height)));
}

static bool try_at(struct search *search, double halvings) {
    struct export_desc *desc = search->desc;
    squeeze(desc, search->source, &search->best, halvings);
    search->halvings = halvings;
    search->size = 0;
    return output_start_over(desc->output, search->failure) &&
           export_film(desc, search->source, search->failure) &&
           output_measure(desc->output, &search->size, search->failure);
}

/* Goes on until a try fits, is as small as can be, or fails, as it does if text has no room.
 * Returns the halvings of the last that was too large. */
static double go_down(struct search *search, uint64_t bytes_max) {
    const struct film *film = &search->desc->film;
    const double give = search->desc->format->give;
    double last = 0;
    for (double slope = 1; search->size > bytes_max;) {
        const double before = (double)search->size;
        last = search->halvings;
        if (last > give && fmax(film->width, film->height) <= SIDE_LEAST) {
            break;
        }
        /* It sees what colour really gives, before it gives up more. */
        const double goal = last + log2(before / ((double)bytes_max * AIM)) / slope;
        if (try_at(search, last < give ? fmin(goal, give) : goal)) {
            const double gain = log2(before / (double)search->size) / (search->halvings - last);
            slope = search->halvings == give ? 1 : clamp(gain, SLOPE_LEAST, 1);
        }
    }
    return last;
}

bool budget_export(struct export_desc *desc, struct source *source, uint64_t bytes_max,
                   struct failure *failure) {
    struct search search = {desc, source, failure, .best = desc->film};
    if (!try_at(&search, 0)) {
        return false;
    }
    double too_few = go_down(&search, bytes_max);
    double too_many = search.halvings;
    double fitting = -1;
    for (int thoughts = 0;; thoughts++) {
        const bool fits = search.size != 0 && search.size <= bytes_max;
        fitting = fits ? search.halvings : fitting;
        too_few = search.size > bytes_max ? search.halvings : too_few;
        too_many = search.size > bytes_max ? too_many : search.halvings;
        if ((fits && (double)search.size >= (double)bytes_max * ENOUGH) || too_few == too_many ||
            thoughts >= SECOND_THOUGHTS * (fitting < 0 ? 2 : 1)) {
            break;
        }
        (void)try_at(&search, (too_few + too_many) / 2);
    }
    if (fitting < 0) {
        return fail(failure,
                    "it does not fit in %" PRIu64 " bytes, even at the smallest size that it can "
                    "have: give a larger --max-size, or make it shorter",
                    bytes_max);
    }
    return fitting == search.halvings || try_at(&search, fitting);
}
