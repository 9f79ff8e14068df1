/* Takes the ground out of a picture. Each pixel gets the least alpha at which some colour, laid
 * over the ground, gives what it was. So light that fades keeps its full colour, and has no dark
 * fringe over anything else. */
#ifndef EXPORT_ALPHA_H
#define EXPORT_ALPHA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct alpha {
    /* Private */
    uint32_t ground;
    bool is_one_bit;
    uint8_t needs[3][256]; /* the alpha that a level of a channel does */
};

/* Colours are GLOW_RGBA. With one bit, a pixel is all zero or opaque. */
void alpha_init(struct alpha *alpha, uint32_t ground, bool is_one_bit);

/* The colours that it leaves are not multiplied by their alpha. */
void alpha_lift(const struct alpha *alpha, uint32_t *pixels, size_t count);

/* Where alpha is faint, the dither of a halo has become wild colours, on which a lossy codec would
 * spend most of its bytes. This evens them out. */
void alpha_calm(uint32_t *pixels, int32_t width, int32_t rows);

#endif
