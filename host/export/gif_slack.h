/* Spends a small error in colour on a shorter GIF. It follows the encoder's LZW dictionary, and of
 * the indices that are near enough it takes one that makes the string in hand longer. */
#ifndef EXPORT_GIF_SLACK_H
#define EXPORT_GIF_SLACK_H

#include <stdbool.h>
#include <stdint.h>

#define GIF_SLACK_CODES 4096

struct gif_slack {
    /* Private */
    uint8_t error[256][256]; /* of showing the second index for the first; 255: too much */
    uint8_t rounded[256];    /* the few indices that strings are best made of */
    int transparent;
    int string; /* the code of the one in hand, or -1 */
    uint16_t next_code;
    uint16_t child[GIF_SLACK_CODES], sibling[GIF_SLACK_CODES]; /* 0: none */
    uint8_t last_index[GIF_SLACK_CODES];
};

/* No channel of a colour will be off by more than `tolerance`, and index 0 stays exact. */
void gif_slack_init(struct gif_slack *slack, const uint8_t *palette, int tolerance);

bool gif_slack_allows(const struct gif_slack *slack, uint8_t wanted, uint8_t shown);

/* Starts an image. `transparent` is an index that no pixel needs, or -1. */
void gif_slack_begin(struct gif_slack *slack, int transparent);

/* Chooses the next pixels to write, and brings those that are `shown` up to date. */
void gif_slack_choose(struct gif_slack *slack, uint8_t *chosen, const uint8_t *wanted,
                      uint8_t *shown, int32_t count);

#endif
