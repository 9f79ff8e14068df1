/* What each key and mouse button does, and the help that says so. */
#ifndef WINDOW_KEYS_H
#define WINDOW_KEYS_H

#include "play/player.h"

#include "sdl_loader.h"

#define KEYS_HINT "Press H for help"

enum command {
    COMMAND_NONE,
    /* For the player. */
    COMMAND_PAUSE,
    COMMAND_STEP,
    COMMAND_STEP_BACK,
    COMMAND_FASTER,
    COMMAND_SLOWER,
    COMMAND_NEXT,
    COMMAND_PREVIOUS,
    COMMAND_RESTART,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_PALETTE,
    COMMAND_LOOK,
    COMMAND_FIT,
    COMMAND_PAN_LEFT,
    COMMAND_PAN_RIGHT,
    COMMAND_PAN_UP,
    COMMAND_PAN_DOWN,
    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    /* For the window itself. */
    COMMAND_GO_TO,
    COMMAND_STATUS,
    COMMAND_PASTE,
    COMMAND_FULL_SCREEN,
    COMMAND_FPS,
    COMMAND_HELP,
    COMMAND_BACK,
    COMMAND_QUIT
};

struct help_line {
    const char *keys, *action;
    enum { HELP_ALWAYS, HELP_CELLS /* only while there are cells to point at */ } when;
};

/* Ends with a line of NULLs. */
extern const struct help_line keys_help[];

enum command keys_command(const SDL_KeyboardEvent *event);

/* `buttons` is a mask of SDL_BUTTON(). */
enum pen keys_pen(uint32_t buttons);
bool keys_pan(uint32_t buttons, uint16_t modifiers);

#endif
