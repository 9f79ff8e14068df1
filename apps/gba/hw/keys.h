/* The ten keys. */
#ifndef HW_KEYS_H
#define HW_KEYS_H

#include <stdint.h>

enum {
    KEY_A = 1 << 0,
    KEY_B = 1 << 1,
    KEY_SELECT = 1 << 2,
    KEY_START = 1 << 3,
    KEY_RIGHT = 1 << 4,
    KEY_LEFT = 1 << 5,
    KEY_UP = 1 << 6,
    KEY_DOWN = 1 << 7,
    KEY_R = 1 << 8,
    KEY_L = 1 << 9,
    KEY_ALL = (1 << 10) - 1
};

typedef struct key_state {
    uint16_t held;
    uint16_t pressed;  /* for one frame */
    uint16_t repeated; /* pressed, and then again and again while held */
    uint16_t frames_unchanged;
} key_state;

/* Call it once a frame. All zero is a valid start. */
void keys_read(key_state *keys);

/* -1, 0 or 1, for a pair of keys that pull against each other. */
static inline int32_t keys_axis(uint16_t keys, uint16_t less, uint16_t more) {
    return ((keys & more) != 0) - ((keys & less) != 0);
}

#endif
