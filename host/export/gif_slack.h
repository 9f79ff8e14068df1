/* Spends a small error in colour on a shorter GIF: of the indices that are near enough, it takes
 * one that makes the LZW string in hand longer. */
#ifndef EXPORT_GIF_SLACK_H
#define EXPORT_GIF_SLACK_H

#include "lzw.h"

#define GIF_SLACK_CHOICES 24

struct gif_slack {
    /* Private */
    uint8_t error[256][256]; /* of showing the second index for the first; 255: too much */
    uint8_t choices[256][GIF_SLACK_CHOICES], counts[256]; /* those that will do, the best first */
    uint8_t rounded[256]; /* the few indices that strings are best made of */
};

/* No channel of a colour will be off by more than `tolerance`, and index 0 stays exact. */
void gif_slack_init(struct gif_slack *slack, const uint32_t palette[256], int32_t tolerance);

/* Codes some pixels, and brings those that are `shown` up to date. `spare` is the index that leaves
 * a pixel as it is, or -1; if that is wanted, the `stand_in` has its colour. */
void gif_slack_add(const struct gif_slack *slack, struct lzw *lzw, int32_t spare, uint8_t stand_in,
                   const uint8_t *wanted, uint8_t *shown, size_t count);

#endif
