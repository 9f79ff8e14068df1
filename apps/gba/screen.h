/* The cartridge shows one screen at a time. Each frame is VBlank, input, logic, drawing. */
#ifndef SCREEN_H
#define SCREEN_H

#include "hw/keys.h"

typedef struct screen {
    /* Sets up `video`, VRAM and the palettes. The display is black meanwhile, so it may take more
     * than a frame. The first update follows the next VBlank. A reset may have left the screen at
     * any moment. */
    void (*enter)(void);
    /* Optional: runs early in VBlank, for tiles and colours that must not change in view. */
    void (*vblank)(void);
    void (*update)(const key_state *keys);
    void (*draw)(void);
} screen;

/* A screen names another only by these. */
typedef enum screen_id {
    SCREEN_NONE,
    SCREEN_TITLE,
    SCREEN_GALLERY,
    SCREEN_MENU,
    SCREEN_EDITOR,
    SCREEN_ALBUM,
    SCREEN_LEVELS, /* this and the rest are Firefly's */
    SCREEN_CAVE,
    SCREEN_ENDING,
    SCREEN_OPENING
} screen_id;

extern const screen *const screen_table[];

/* Set it to change screen after this update, in place of its drawing. It may be the same screen. */
extern screen_id next_screen;

/* The one that was on show before this one. */
extern screen_id previous_screen;

#endif
