/* The tune that a pattern plays: notes from its births, on the PSG's wave channel, with an echo on
 * the plain square. */
#ifndef GBA_SOUND_CHIMES_H
#define GBA_SOUND_CHIMES_H

#include <stdint.h>

#include "glowlife.h"

/* Up to three notes, a byte each from the lowest; 0 ends it. One word, so that the interrupt never
 * sees half of one. */
typedef uint32_t chime_phrase;

/* The same births always give the same phrase. */
chime_phrase chimes_compose(const glow_grid *now, const glow_grid *next);

void chimes_start(void);

/* Suits the notes and their echo to a piece. Both are as in sound_clip. */
void chimes_follow(uint32_t key, uint32_t tick_frames);

/* Replaces what is left of the last phrase. */
void chimes_queue(chime_phrase phrase);

/* Call on each tick of the music, to play the next note. */
void chimes_tick(void);

/* Call every frame. */
void chimes_fade(void);

#endif
