/* Turns the raw state of buttons into presses, releases and long presses. */
#include "glow_private/need.h"

enum { LONG_PRESS_DEFAULT_MS = 800 };

void glow_buttons_update(glow_buttons *buttons, uint32_t elapsed_us, uint16_t down) {
    GLOW_NEED(buttons);
    const uint32_t long_us =
        1000U * (buttons->long_press_ms ? buttons->long_press_ms : LONG_PRESS_DEFAULT_MS);
    const uint32_t busy = (uint32_t)(down | buttons->held | buttons->settling);
    buttons->pressed = buttons->released = buttons->long_pressed = 0;
    for (uint32_t i = 0; busy >> i != 0; i++) {
        const uint16_t bit = (uint16_t)(1U << i);
        const uint32_t before = buttons->since_edge_us[i];
        uint32_t since = before + elapsed_us < before ? UINT32_MAX : before + elapsed_us;
        if (since >= 1000U * buttons->debounce_ms) {
            buttons->settling &= (uint16_t)~bit;
        }
        /* The first edge counts at once, and the bounce after it falls in the deaf time. */
        if (((down ^ buttons->held) & bit) && !(buttons->settling & bit)) {
            buttons->held ^= bit;
            buttons->settling |= bit;
            buttons->pressed |= down & bit;
            buttons->released |= (uint16_t)(~down & bit);
            since = 0;
        } else if (before < long_us && since >= long_us) {
            buttons->long_pressed |= buttons->held & bit;
        }
        buttons->since_edge_us[i] = since;
    }
}
