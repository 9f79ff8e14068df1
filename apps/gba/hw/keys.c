#include "hw/keys.h"

#include "hw/memory.h"

#define REG_KEYINPUT IO16(0x130) /* a bit is 0 while its key is down */

enum { REPEAT_DELAY_FRAMES = 14, REPEAT_FRAMES = 4 };

void keys_read(key_state *keys) {
    const uint16_t held = ~REG_KEYINPUT & KEY_ALL;
    keys->pressed = held & ~keys->held;
    keys->repeated = keys->pressed;
    if (held != keys->held) {
        keys->frames_unchanged = 0;
    } else if (++keys->frames_unchanged == REPEAT_DELAY_FRAMES) {
        keys->frames_unchanged -= REPEAT_FRAMES;
        keys->repeated = held;
    }
    keys->held = held;
}
