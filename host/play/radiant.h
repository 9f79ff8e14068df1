/* The radiant look: the subject as the library's radiant frames, with all that they can have. */
#ifndef PLAY_RADIANT_H
#define PLAY_RADIANT_H

#include "lineage.h"
#include "sparks.h"

/* A frame of the library's, and the memory that it borrows. */
struct kept_frame {
    glow_radiant frame;
    struct buffer stamps, halo;
};

/* All zero is closed. Its functions are look.h's, and false is a lack of memory. */
struct radiant {
    glow_wheel wheel;
    glow_format format;     /* of whole bytes for each channel */
    const uint32_t *colors; /* for each light, of which the first is the ground */
    glow_kernel kernel;
    struct lineage lineage;

    /* Private */
    struct sparks sparks;
    const struct rule *rule;
    glow_land far_land;
    struct kept_frame near, far;
    /* Sparks lack a cell's age and embers. So a morph fades from a photograph of what it leaves,
     * and to one of what is to come; with no dots, from the one to the other. */
    enum passage { PASSAGE_NONE, PASSAGE_TO_SLIDE, PASSAGE_FLIGHT, PASSAGE_DISSOLVE } passage;
    glow_q16 passage_t;
    struct buffer leaving, arriving, exposing;
    glow_rect photographed; /* the screen, as it was then */
};

/* Scratch that radiant_draw() needs. */
#define RADIANT_SCRATCH_BYTES (GLOW_RADIANT_SCRATCH_BYTES(512, 64) + 4 * 512 * 64)

void radiant_close(struct radiant *radiant);

bool radiant_see_cells(struct radiant *radiant, struct subject *subject,
                       const struct source *source, const struct timeline *timeline);
bool radiant_pass(struct radiant *radiant, struct subject *subject, const struct source *source,
                  const struct timeline *timeline);
bool radiant_see_dots(struct radiant *radiant, const struct flight *flight, int32_t span);

/* Gives a piece, which has a dot for each live cell of the excerpt, their colours. */
bool radiant_dye(struct radiant *radiant, const struct subject *subject, struct piece *piece);

bool radiant_leave(struct radiant *radiant, struct subject *subject);
bool radiant_arrive(struct radiant *radiant, struct subject *subject);

void radiant_mark(const struct radiant *radiant, const struct subject *subject,
                  glow_changes *changes);
bool radiant_prepare(struct radiant *radiant, const struct subject *subject);
void radiant_draw(const struct radiant *radiant, const struct subject *subject, glow_rect area,
                  glow_target target);

#endif
