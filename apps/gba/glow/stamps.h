/* The innermost drawing, in stamps.S, and what the renderers share. */
#ifndef GLOW_STAMPS_H
#define GLOW_STAMPS_H

#include "glow/baked.h"
#include "hw/memory.h"

/* A route is the places at which to add one stamp: the offset in bytes of the first, a hop to each
 * of the others, then ROUTE_END. A hop starts where the adding left off, which is so many bytes on
 * from the last place: */
enum { BITMAP_DRIFT = BITMAP_STRIDE, TILE_DRIFT = 0 };
#define ROUTE_END INT32_MIN

/* Each chunk is loaded into registers once, and added all along the route. */
void stamp_bitmap(void *pixels, const uint32_t *stamp, const int32_t *route);
void stamp_flipped(void *pixels, const uint32_t *stamp, const int32_t *route);
void stamp_tiles(void *tiles, const uint32_t *stamp, const int32_t *route);

/* Adds a stamp once to a bitmap. Any number can pile up: sums stay below 128. */
void stamp_dot(void *pixels, const uint32_t *stamp);

/* Clears rows of a bitmap. */
void clear_rows(void *pixels, uint32_t rows);

/* Copies an 8-bit tile, and leaves the source clear. */
void move_tile(void *to, void *from);

/* IWRAM for whichever renderer the screen uses. */
enum { SCRATCH_WORDS = 2272 };
extern uint32_t light_scratch[SCRATCH_WORDS];

extern const uint8_t bit_by_hash[32];

/* This processor has no instruction for it. Times a de Bruijn number, each single bit gives
 * another top five. `bits` must not be zero. */
ALWAYS_INLINE int32_t lowest_bit(uint32_t bits) {
    return bit_by_hash[((bits & (0U - bits)) * 0x077CB531U) >> 27];
}

#endif
