/* The order of a source's slides: each holds, then flies to the next, and the last to the first.
 *
 * A lone slide scatters into dust and gathers again. With `then_life` the last slide goes on as
 * Life before the first comes back. */
#ifndef PLAY_SLIDESHOW_H
#define PLAY_SLIDESHOW_H

#include "camera.h"
#include "slides/flight.h"
#include "source.h"
#include "timer.h"

/* Besides the slides, a flight can be to or from these. */
enum { SLIDE_DUST = -1, SLIDE_SEED = -2, SLIDE_GIVEN = -3 };

/* All zero is closed. */
struct slideshow {
    int64_t from, to;
    struct slide given; /* what was on show before these slides */
    struct flight flight;
    bool planned; /* clear it when `to` or the screen has changed */
};

/* Goes to the start of a slide's hold, and sets the timer for that and the flight. */
void slideshow_go(struct slideshow *slideshow, const struct source *source, int64_t from,
                  struct timer *timer);
void slideshow_close(struct slideshow *slideshow);

/* Goes to where a live clock should be at this time, in microseconds since 1970. Returns false, and
 * does nothing, on the way to or from Life. */
bool slideshow_keep_time(struct slideshow *slideshow, const struct source *source, int64_t now_us,
                         struct timer *timer);

/* Makes `flight`, unless it is planned. After a failure it has no dots. */
bool slideshow_plan(struct slideshow *slideshow, const struct source *source,
                    const struct camera *camera, struct failure *failure);

/* Fills an empty slide with the one that is holding. It needs clearing even after a failure. */
bool slideshow_slide(const struct slideshow *slideshow, const struct source *source,
                     const struct camera *camera, struct slide *slide, struct failure *failure);

/* Makes the source in which the last slide lives on, and puts the camera where no dot moves.
 * After a failure it is nothing. */
bool slideshow_seed(struct source *life, const struct source *source, struct camera *camera,
                    struct failure *failure);

/* The time of one round. It needs a last slide and, with Life, a number of generations. */
uint64_t slideshow_length_us(const struct source *source);

#endif
