/* The line in which a generation to go to is typed. */
#ifndef WINDOW_PROMPT_H
#define WINDOW_PROMPT_H

#include "sdl_loader.h"

/* All zero is closed. */
struct prompt {
    bool is_open;
    char typed[32];
};

void prompt_open(struct prompt *prompt);

/* Takes a key or text event while it is open. Returns whether the line was entered. */
bool prompt_take(struct prompt *prompt, const SDL_Event *event);

#endif
