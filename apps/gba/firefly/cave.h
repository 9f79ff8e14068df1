/* The game's screens: play_screen chooses a level, cave_screen plays it, and the ending follows
 * the last. */
#ifndef FIREFLY_SCREENS_H
#define FIREFLY_SCREENS_H

#include "art.h"
#include "logic/game.h"
#include "screen.h"

extern const screen cave_screen, ending_screen;

/* An index of story_caves, or story_cave_count for the endless cave. */
extern int32_t chosen_level;

/* The game on show. Behind the menus only its Life runs. */
extern struct game firefly_game;

enum cave_phase { CAVE_OPENING, CAVE_PLAYING, CAVE_PAUSED, CAVE_OVER, CAVE_RESULT, CAVE_CLOSING };
extern uint32_t cave_phase;

#endif
