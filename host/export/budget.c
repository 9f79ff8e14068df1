#include "budget.h"

#include <inttypes.h>

#include "play/clamp.h"

enum {
    SIDE_LEAST = 48, /* pixels, of the longer one */
    ANIMATION_FPS_LEAST = 12500,
    VIDEO_FPS_LEAST = 30000
};

#define AIM 0.95     /* of the limit, so that one more try is often the last */
#define FPS_PART 0.4 /* of the halvings that colour cannot give */
#define SLOPE_LEAST                                                                                \
    0.4 /* of the halvings that were expected, those that are counted on to come                   \
         */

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
    if (rest > 0) {
        film_shrink(&desc->film, source,
                    fmax(sqrt(exp2(-rest) / share), SIDE_LEAST / fmax(best->width, best->height)));
    }
}

static bool try_it(const struct export_desc *desc, const struct source *source, uint64_t *size,
                   struct failure *failure) {
    return output_start_over(desc->output, failure) && export_film(desc, source, failure) &&
           output_measure(desc->output, size, failure);
}

bool budget_export(struct export_desc *desc, struct source *source, uint64_t bytes_max,
                   struct failure *failure) {
    const struct film best = desc->film;
    uint64_t size = 0;
    if (!try_it(desc, source, &size, failure)) {
        return false;
    }
    for (double halvings = 0, slope = 1; size > bytes_max;) {
        const uint64_t before = size;
        const struct film last = desc->film;
        const double give = desc->format->give;
        /* It sees what colour really gives, before it gives up more. */
        const double goal = halvings + log2((double)size / ((double)bytes_max * AIM)) / slope;
        const double next = halvings < give ? fmin(goal, give) : goal;
        if (halvings > give && fmax(last.width, last.height) <= SIDE_LEAST) {
            return fail(failure,
                        "it does not fit in %" PRIu64
                        " bytes: even at %dx%d pixels it takes %" PRIu64
                        "; give a larger --max-size, or make it shorter",
                        bytes_max, last.width, last.height, size);
        }
        squeeze(desc, source, &best, next);
        if (!try_it(desc, source, &size, failure)) {
            return fail(failure, "at %dx%d pixels, for --max-size: %s", desc->film.width,
                        desc->film.height, failure->text);
        }
        slope = next == give ? 1
                             : clamp(log2((double)before / (double)size) / (next - halvings),
                                     SLOPE_LEAST, 1);
        halvings = next;
    }
    return true;
}
