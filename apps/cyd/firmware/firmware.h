/* The whole firmware, apart from the board: start it, then call firmware_frame() for ever. */
#ifndef CYD_FIRMWARE_H
#define CYD_FIRMWARE_H

#include "button.h"
#include "console.h"
#include "finger.h"
#include "pacer.h"
#include "playlist.h"

/* It points into itself: do not copy or move it. */
struct firmware {
    struct settings settings, saved;
    struct screen screen;
    struct playlist playlist;
    struct console console;
    struct button button;
    struct finger finger;
    struct pacer pacer;
    uint32_t last_frame_at;
    uint32_t save_in_us, name_ends_in_us;
};

void firmware_start(struct firmware *firmware);

/* Reads the controls, shows one frame, and sleeps until the next is due. */
void firmware_frame(struct firmware *firmware);

/* Changes to a variant, and names it on the screen for a while. */
void firmware_try_variant(struct firmware *firmware, int32_t variant);

void firmware_rotate(struct firmware *firmware, uint8_t turns);

/* Writes the settings to flash, if they have changed. */
void firmware_save(struct firmware *firmware);

#endif
