/* The choices that keep a show fresh all day: what comes next, how it looks, and when to leave it.
 * They follow from a seed. */
#ifndef TOUR_TOUR_H
#define TOUR_TOUR_H

#include "play/player.h"

/* All zero is no tour. */
struct tour {
    int32_t count; /* of its stops */

    /* Private */
    int32_t *order; /* of this round. It has each stop once */
    int32_t place;
    uint64_t luck;
    uint64_t alone_us; /* at this stop, with no user at the controls */
};

bool tour_open(struct tour *tour, int32_t count, uint32_t seed); /* false is a lack of memory */
void tour_close(struct tour *tour);

/* Goes to the next stop, at 1, or the one before, at -1, and returns it. */
int32_t tour_turn(struct tour *tour, int32_t way);

/* Another of the radiant themes that have a dark ground. */
struct style tour_style(struct tour *tour, const struct style *last);

uint32_t tour_seed(struct tour *tour); /* for a soup */

/* Stands back a little or not, and turns a wide pattern for an upright screen. One that has no
 * right way up is turned at random. */
bool tour_vary_framing(struct tour *tour, struct source *source, const struct wishes *wishes,
                       bool any_way_up, struct failure *failure);

/* Whether what has been on show for so long has told its story, or become dull. */
bool tour_is_over(const struct player *player, uint64_t shown_us);

/* Call it after each update, with whether that went well. Returns whether it is time to turn. A
 * tour waits while the user has paused, drawn or moved the camera. */
bool tour_keep_time(struct tour *tour, struct player *player, uint32_t elapsed_us, bool updated);

#endif
