/* The tune that births play. */
#include "glow_private/need.h"

#define GOLDEN 0x9E3779B1U

/* The tune walks from a note that the first word picks, by steps that the others pick. */
int32_t glow_tune_compose(const glow_grid *now, const glow_grid *next,
                          glow_note notes[GLOW_TUNE_NOTES]) {
    static const uint8_t steps[] = {1, 2, GLOW_TUNE_DEGREES - 1, GLOW_TUNE_DEGREES - 2};
    GLOW_NEED_OR(now && next && notes && now->words && next->words && now->stride == next->stride &&
                     now->height == next->height,
                 0);
    const uint32_t *before = now->words;
    const uint32_t *after = next->words;
    uint32_t words = 0;
    for (int32_t at = now->height * now->stride; at-- > 0;) {
        words += (after[at] & ~before[at]) != 0;
    }
    const uint32_t count = words < GLOW_TUNE_NOTES ? words : GLOW_TUNE_NOTES;
    uint32_t hash = words;
    uint32_t degree = 0;
    for (uint32_t at = 0, seen = 0, i = 0; i < count; at++) {
        const uint32_t births = after[at] & ~before[at];
        if (births != 0 && seen++ == (i + 1 == count ? words - 1 : i * words / 2)) {
            hash = ((hash >> 7) + births) * GOLDEN;
            degree = i == 0 ? hash >> 29 : (degree + steps[hash >> 30]) % GLOW_TUNE_DEGREES;
            notes[i++] = (glow_note){(int32_t)degree, (int32_t)at, births};
        }
    }
    return (int32_t)count;
}
