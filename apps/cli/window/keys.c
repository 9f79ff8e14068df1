#include "keys.h"

const struct help_line keys_help[] = {
    {"Space", "Pause or play", HELP_ALWAYS},
    {"Enter", "Step one generation", HELP_ALWAYS},
    {"Backspace / J", "Step back, jump in time", HELP_CELLS},
    {"Up / Down", "Faster or slower", HELP_ALWAYS},
    {"Right / Left", "Next or previous scene", HELP_ALWAYS},
    {"R", "Restart", HELP_ALWAYS},
    {"P / L", "Next palette, other look", HELP_ALWAYS},
    {"Left / right button", "Draw or erase", HELP_CELLS},
    {"Ctrl-Z / Ctrl-Y", "Undo or redo a stroke", HELP_CELLS},
    {"Shift-drag, WASD", "Pan", HELP_CELLS},
    {"Wheel, + / -, 0", "Zoom, fit", HELP_CELLS},
    {"Drop a file, Ctrl-V", "Play a pattern", HELP_ALWAYS},
    {"G", "Generation and population", HELP_CELLS},
    {"I", "Frames a second", HELP_ALWAYS},
    {"F", "Full screen", HELP_ALWAYS},
    {"H / Q", "Help, quit", HELP_ALWAYS},
    {NULL, NULL, HELP_ALWAYS},
};

static const struct binding {
    SDL_Keycode key;
    enum command command;
    bool repeats; /* while the key is held */
} bindings[] = {
    {SDLK_SPACE, COMMAND_PAUSE, false},    {SDLK_RETURN, COMMAND_STEP, true},
    {SDLK_KP_ENTER, COMMAND_STEP, true},   {SDLK_PERIOD, COMMAND_STEP, true},
    {SDLK_UP, COMMAND_FASTER, true},       {SDLK_DOWN, COMMAND_SLOWER, true},
    {SDLK_RIGHT, COMMAND_NEXT, false},     {SDLK_n, COMMAND_NEXT, false},
    {SDLK_LEFT, COMMAND_PREVIOUS, false},  {SDLK_r, COMMAND_RESTART, false},
    {SDLK_p, COMMAND_PALETTE, false},      {SDLK_l, COMMAND_LOOK, false},
    {SDLK_f, COMMAND_FULL_SCREEN, false},  {SDLK_F11, COMMAND_FULL_SCREEN, false},
    {SDLK_i, COMMAND_FPS, false},          {SDLK_h, COMMAND_HELP, false},
    {SDLK_F1, COMMAND_HELP, false},        {SDLK_ESCAPE, COMMAND_BACK, false},
    {SDLK_q, COMMAND_QUIT, false},         {SDLK_BACKSPACE, COMMAND_STEP_BACK, true},
    {SDLK_COMMA, COMMAND_STEP_BACK, true}, {SDLK_a, COMMAND_PAN_LEFT, true},
    {SDLK_d, COMMAND_PAN_RIGHT, true},     {SDLK_w, COMMAND_PAN_UP, true},
    {SDLK_s, COMMAND_PAN_DOWN, true},      {SDLK_PLUS, COMMAND_ZOOM_IN, true},
    {SDLK_EQUALS, COMMAND_ZOOM_IN, true},  {SDLK_KP_PLUS, COMMAND_ZOOM_IN, true},
    {SDLK_MINUS, COMMAND_ZOOM_OUT, true},  {SDLK_KP_MINUS, COMMAND_ZOOM_OUT, true},
    {SDLK_0, COMMAND_FIT, false},          {SDLK_KP_0, COMMAND_FIT, false},
    {SDLK_HOME, COMMAND_FIT, false},       {SDLK_g, COMMAND_STATUS, false},
    {SDLK_j, COMMAND_GO_TO, false},
};

/* On a layout with no Latin letters, a key means what it would on a US one. */
static SDL_Keycode latin_key(const SDL_Keysym *key) {
    const bool letter = key->scancode >= SDL_SCANCODE_A && key->scancode <= SDL_SCANCODE_Z;
    return letter && key->sym > SDLK_DELETE ? SDLK_a + (SDL_Keycode)key->scancode - SDL_SCANCODE_A
                                            : key->sym;
}

enum command keys_command(const SDL_KeyboardEvent *event) {
    const SDL_Keycode key = latin_key(&event->keysym);
    const uint16_t modifiers = event->keysym.mod;
    if ((modifiers & KMOD_ALT) != 0) {
        return COMMAND_NONE;
    }
    if ((modifiers & (KMOD_CTRL | KMOD_GUI)) != 0) {
        if (key == SDLK_z || key == SDLK_y) {
            return key == SDLK_z && (modifiers & KMOD_SHIFT) == 0 ? COMMAND_UNDO : COMMAND_REDO;
        }
        return key == SDLK_v && event->repeat == 0 ? COMMAND_PASTE : COMMAND_NONE;
    }
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        if (bindings[i].key == key && (bindings[i].repeats || event->repeat == 0)) {
            return bindings[i].command;
        }
    }
    return COMMAND_NONE;
}

bool keys_pan(uint32_t buttons, uint16_t modifiers) {
    return (buttons & SDL_BUTTON_MMASK) != 0 ||
           ((buttons & SDL_BUTTON_LMASK) != 0 && (modifiers & KMOD_SHIFT) != 0);
}

enum pen keys_pen(uint32_t buttons) {
    if ((buttons & SDL_BUTTON_RMASK) != 0) {
        return PEN_ERASE;
    }
    return (buttons & SDL_BUTTON_LMASK) != 0 ? PEN_DRAW : PEN_UP;
}
