/* What the button and the console control: the settings, the screen, and what is on it. */
#ifndef CYD_DEVICE_H
#define CYD_DEVICE_H

#include "playlist.h"
#include "timing.h"

#define DEVICE_NAME_US (2 * SECOND_US)

/* It points into itself: do not copy or move it. */
struct device {
    struct settings settings, saved;
    struct screen screen;
    struct playlist playlist;
    uint32_t name_ends_in_us; /* the variant's */
};

/* From all zero, takes up the saved settings and wakes the screen. Follow with playlist_start(). */
void device_start(struct device *device);

/* Changes to a variant, and names it on the screen for a while. */
void device_try_variant(struct device *device, int32_t variant);

void device_rotate(struct device *device, uint8_t turns);

/* Writes the settings to flash, if they have changed. */
void device_save(struct device *device);

#endif
