/* What the player is told during play: a hint, or word that the cave may be lost. */
#ifndef FIREFLY_NOTICE_H
#define FIREFLY_NOTICE_H

#include "logic/outlook.h"
#include "scenery.h"

enum topic { TOPIC_NONE, TOPIC_HINT, TOPIC_DOUBT, TOPIC_DEAD_END };
extern uint32_t notice_topic;

/* The hint of the phase that the game is in, under its title. */
void notice_hint(const struct game *game, int32_t chosen);

/* Takes it away at once: call it when something else has used the strip. */
void notice_clear(void);

/* Call it after each frame of flight. */
void notice_prospect(enum prospect prospect);

/* It keeps to the edge that the firefly is not near. */
void notice_draw(const struct game *game, struct point fly);

/* The first row of the screen that it covers from below, or the screen's height. */
int32_t notice_floor(void);

#endif
