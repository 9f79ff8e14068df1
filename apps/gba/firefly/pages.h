/* The pages that cover a cave: the pause menu, and the result of a win or a loss. */
#ifndef FIREFLY_PAGES_H
#define FIREFLY_PAGES_H

#include "hw/keys.h"
#include "logic/game.h"
#include "placard.h"

enum choice {
    CHOICE_NONE,
    CHOICE_RESUME,
    CHOICE_REWIND,
    CHOICE_RETRY,
    CHOICE_SKIP,
    CHOICE_ONWARD,
    CHOICE_LEAVE
};

/* The level's number and name. `chosen` is as chosen_level, here and below. */
void pages_add_title(enum placard placard, const struct game *game, int32_t chosen);

void pause_open(const struct game *game, int32_t chosen);
enum choice pause_update(const key_state *keys);
void pause_draw(const struct game *game, uint32_t clock);

/* Call it at the start of a game, and after each of its frames: it stores what is won at once. */
void result_enter(int32_t chosen);
void result_follow(const struct game *game, uint32_t events);

void result_open(const struct game *game);
enum choice result_update(const struct game *game, const key_state *keys);
void result_draw(const struct game *game);

#endif
