/* The hue and age of each cell in and around the view, kept up through every generation.
 *
 * Where it has missed generations it runs them again, as far as a bounded effort allows. Cells that
 * it knows nothing of are old, and have the hue of their place. */
#ifndef PLAY_LINEAGE_H
#define PLAY_LINEAGE_H

#include "excerpt.h"
#include "timeline.h"

struct tints {
    struct region area; /* of no width: there are none */
    struct buffer memory;
};

/* All zero is closed. */
struct lineage {
    struct tints now, next; /* of the step that was last seen */
    struct region lively;   /* holds every cell whose light changes in that step */

    /* Private */
    uint64_t generation;      /* of `now` */
    struct tints round_start; /* in a loop's first round */
    bool continues;           /* the source is not new */
};

/* For a new source; and for one that is too far away to have tints. */
void lineage_forget(struct lineage *lineage);
void lineage_look_away(struct lineage *lineage);
void lineage_close(struct lineage *lineage);

/* Reads the step on show into the excerpt, for an area that holds `seen`, and makes its tints.
 * False is a lack of memory. */
bool lineage_see(struct lineage *lineage, struct excerpt *excerpt, const struct source *source,
                 const struct timeline *timeline, struct region seen);

/* The step that was last seen has ended. */
void lineage_pass(struct lineage *lineage);

#endif
