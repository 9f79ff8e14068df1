/* A clock's face, in the built-in font. */
#include "glow_private/need.h"

enum {
    DIGIT_COLUMNS = 5,
    DIGIT_ROWS = 7,
    DIGIT_PITCH = 7,
    COLON_X = 14,
    MINUTES_X = 17,
    STACKED_MINUTES_Y = 9
};

glow_rect glow_clock_part(int32_t index, bool stacked) {
    if (index < 0 || index >= GLOW_CLOCK_DIGITS) {
        return stacked ? (glow_rect){0, 0, 0, 0} : (glow_rect){COLON_X, 0, 1, DIGIT_ROWS};
    }
    const int32_t minutes = index / 2;
    return (glow_rect){index % 2 * DIGIT_PITCH + (stacked ? 0 : minutes * MINUTES_X),
                       stacked ? minutes * STACKED_MINUTES_Y : 0, DIGIT_COLUMNS, DIGIT_ROWS};
}

void glow_clock_draw(const char digits[GLOW_CLOCK_DIGITS], bool stacked, glow_grid *grid, int32_t x,
                     int32_t y) {
    GLOW_NEED(digits && glow_can_reach(grid, x, y));
    for (int32_t i = 0; i < GLOW_CLOCK_DIGITS && digits[i] != '\0'; i++) {
        const char digit[] = {digits[i], '\0'};
        const glow_rect part = glow_clock_part(i, stacked);
        glow_text_draw(digit, grid, x + part.x, y + part.y);
    }
    /* The font's own colon stands on the baseline; this one is in the middle of the digits. */
    if (!stacked) {
        glow_grid_set(grid, x + COLON_X, y + DIGIT_ROWS / 2 - 1, true);
        glow_grid_set(grid, x + COLON_X, y + DIGIT_ROWS / 2 + 1, true);
    }
}
