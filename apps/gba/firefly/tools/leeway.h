/* How exact each move of a recording has to be. A move is all that is changed while Life waits
 * once.
 *
 * It is made again up to two cells to each side, and up to seven generations later. Such a try
 * works if the ghost's verdict is the same, and if the room then comes to all that it had come to
 * by the next move or the win: the phase, the sensors, and a clear way to where the firefly was. */
#ifndef FIREFLY_LEEWAY_H
#define FIREFLY_LEEWAY_H

#include "../logic/forecast.h"
#include "recording.h"

enum { LEEWAY_MOVES_MAX = 64, LEEWAY_WAYS_LEAST = 3 };

struct leeway {
    struct place at; /* the cursor's last */
    enum verdict verdict;
    int32_t places;  /* of 25 */
    int32_t moments; /* of 8. Both count the move as it was made */
};

/* Returns how many moves there are, up to LEEWAY_MOVES_MAX. */
int32_t leeway_measure(struct leeway *leeways, const struct level *level,
                       const struct recording *recording);

static inline int32_t leeway_ways(const struct leeway *leeway) {
    return leeway->places + leeway->moments - 1;
}

#endif
