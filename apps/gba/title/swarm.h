/* The fireflies over the title's lake. Some drift, and some are the cells of a spaceship. */
#ifndef GBA_TITLE_SWARM_H
#define GBA_TITLE_SWARM_H

/* Takes tiles from menu/ui.h. Its sprites are translucent, to be added to what is below them. */
void swarm_enter(void);

/* Moves on by one frame, and lists the sprites. */
void swarm_draw(void);

#endif
