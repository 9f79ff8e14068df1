/* What the main loop measures of itself. The tests and benchmarks read it from memory. */
#ifndef METER_H
#define METER_H

#include <stdint.h>

typedef struct meter_counts {
    uint32_t frames;      /* finished */
    uint32_t dropped;     /* VBlanks that found a frame unfinished; entering a screen is not one */
    uint32_t cycles;      /* of the last frame, from VBlank to its end, interrupts included */
    uint32_t glow_frames; /* finished: a renderer adds one for each */
} meter_counts;

extern meter_counts meter;

/* Call these right after the wait for VBlank, and right before the next. Once a second the rate of
 * glow frames goes to the log. */
void meter_begin_frame(void);
void meter_end_frame(void);

/* Cycles since this frame's VBlank began. */
uint32_t meter_cycles(void);

#endif
