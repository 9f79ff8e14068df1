/* Plays Firefly on the ROM by its keys alone. Whatever goes wrong is a cmocka failure. */
#ifndef FIREFLY_PLAYER_H
#define FIREFLY_PLAYER_H

#include "cave.h"
#include "checks.h"
#include "support.h"

/* Powers on, and goes through the title to the level select. */
console *player_power_on(const uint8_t *sram);

/* A variable of 32 bits. */
int32_t player_read(console *gba, const char *name);
struct fly player_fly(console *gba);

/* Runs with no keys until the cave is on screen and in this phase. */
void player_await(console *gba, enum cave_phase phase);

/* From a level's result or the level select, presses A until the next level has begun. */
void player_go_on(console *gba);

/* From any of the game's screens, goes straight to the start of a level, whether it is open or not.
 */
void player_jump(console *gba, int32_t level);

/* Plays a level's recording from its first frame, checks each frame against the host's logic, and
 * calls `watch`, if there is one, after each. It ends with the result on screen. */
void player_replay(console *gba, int32_t level,
                   void (*watch)(console *, int32_t level, int32_t frame));

#endif
