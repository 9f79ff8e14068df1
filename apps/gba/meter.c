#include "meter.h"

#include "hw/irq.h"
#include "hw/log.h"
#include "hw/timer.h"
#include "text.h"

/* Cycles are counted in steps this large, so that the rate's product fits 32 bits. */
enum { RATE_SHIFT = 10 };

meter_counts meter;

static struct { uint32_t cycles, vblanks; } frame_start;

static struct { uint32_t cycles, glow_frames; } second_start;

uint32_t meter_cycles(void) {
    return timer_cycles() - frame_start.cycles;
}

static void log_rate(uint32_t frames, uint32_t cycles) {
    const uint32_t steps = cycles >> RATE_SHIFT;
    const uint32_t tenths = (frames * 10 * (CYCLES_PER_SECOND >> RATE_SHIFT) + steps / 2) / steps;
    char line[24] = "FPS: ";
    char *end = text_number(line + 5, tenths / 10, 1);
    *end++ = '.';
    text_number(end, tenths % 10, 1);
    log_line(line);
}

void meter_begin_frame(void) {
    frame_start.cycles = irq_vblank_cycles;
    frame_start.vblanks = irq_vblanks;
    const uint32_t elapsed = frame_start.cycles - second_start.cycles;
    if (elapsed >= CYCLES_PER_SECOND) {
        log_rate(meter.glow_frames - second_start.glow_frames, elapsed);
        second_start.cycles = frame_start.cycles;
        second_start.glow_frames = meter.glow_frames;
    }
}

void meter_end_frame(void) {
    meter.cycles = meter_cycles();
    meter.dropped += irq_vblanks - frame_start.vblanks;
    meter.frames++;
}
