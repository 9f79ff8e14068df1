/* Tells the opening or the ending: pages of words over the hollow, in which real Life runs while
 * fireflies act. A hurries a page, and START or B leaves for the level select. */
#ifndef FIREFLY_TALE_H
#define FIREFLY_TALE_H

#include "hw/keys.h"
#include "placard.h"
#include "scenery.h"

enum { TALE_ACTORS = 4, TALE_LANTERNS = WORLDS, TALE_SWARM = 18 };

struct tale_page {
    const char *first, *second;
    enum ink ink;               /* of the first line */
    uint8_t beats;              /* how long it lasts; 0: until A is pressed */
    void (*act)(int32_t frame); /* optional: called on each of its frames, from 0 */
};

/* What a page's act may change. It starts as zeros. */
extern struct tale_stage {
    enum pace pace;
    int32_t lanterns_lit, swarm;
    bool shaking, logo;
} tale_stage;

extern uint32_t tale_page;

/* For a screen's functions. After the last page it leaves. */
void tale_enter(const struct cave *scene, const struct tale_page *pages, uint32_t count);
void tale_update(const key_state *keys);
void tale_draw(void);

/* Points and cells are counted from the screen's top left. An actor is unseen until it is put. */
void tale_put_actor(int32_t actor, struct point at);
void tale_send_actor(int32_t actor, struct point to);
void tale_burst(struct point at);

/* Life must be waiting. */
void tale_place_cell(struct place cell);

static inline int32_t tale_beats(int32_t beats) {
    return beats * world_beat(WORLD_MOSS);
}

static inline struct point tale_above(struct place cell) {
    return (struct point){cell.x * CELL + CELL / 2, (cell.y - 2) * CELL};
}

#endif
