/* The endless cave: a seeded soup, sparks that come back elsewhere, wild seeds that keep the soup
 * from settling, and a pace that quickens with the score. For game.c. */
#ifndef FIREFLY_ENDLESS_H
#define FIREFLY_ENDLESS_H

#include "state.h"

enum { ENDLESS_HEAL_EVERY = 10 /* sparks */ };

void endless_start(struct game *game);

/* Called after each spark. Returns EVENT_ bits. */
uint32_t endless_reward(struct game *game);

/* `events` are the room's, of this frame. */
void endless_step(struct game *game, uint32_t events);

#endif
