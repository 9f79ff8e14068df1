/* The level that is chosen and the game that is played, which the game's screens share. */
#ifndef FIREFLY_CAVE_H
#define FIREFLY_CAVE_H

#include "art.h"
#include "logic/game.h"
#include "screen.h"

/* An index of story_caves, or story_cave_count for the endless cave. -1 at power-on. */
extern int32_t chosen_level;

/* The game on show. Behind the menus only its Life runs. */
extern struct game firefly_game;

enum cave_phase {
    CAVE_OPENING,
    CAVE_PLAYING,
    CAVE_PAUSED,
    CAVE_OVER,
    CAVE_RESULT,
    CAVE_CLOSING,
    CAVE_REWINDING
};
extern uint32_t cave_phase;

#endif
