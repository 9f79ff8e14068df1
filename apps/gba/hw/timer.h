/* The four timers. 0 and 1 can pace Direct Sound; 2 and 3 are joined into a clock of cycles. */
#ifndef HW_TIMER_H
#define HW_TIMER_H

#include "hw/memory.h"

#define CYCLES_PER_SECOND 16777216U
#define CYCLES_PER_FRAME 280896U
#define FRAME_US 16743U

#define REG_TIMER_COUNT(timer) IO16(0x100 + 4 * (timer)) /* a write sets the reload value */
#define REG_TIMER_CONTROL(timer) IO16(0x102 + 4 * (timer))

enum {
    TIMER_CASCADE = 1 << 2, /* count the overflows of the timer before, not cycles */
    TIMER_IRQ = 1 << 6,
    TIMER_ENABLE = 1 << 7
};

/* Overflows every `period` counts, from 1 to 65536. */
ALWAYS_INLINE void timer_start(uint32_t timer, uint32_t period, uint16_t control) {
    REG_TIMER_CONTROL(timer) = 0;
    REG_TIMER_COUNT(timer) = (uint16_t)(0U - period);
    REG_TIMER_CONTROL(timer) = control | TIMER_ENABLE;
}

ALWAYS_INLINE void timer_start_clock(void) {
    timer_start(3, 1U << 16, TIMER_CASCADE);
    timer_start(2, 1U << 16, 0);
}

/* Cycles since timer_start_clock(). It wraps after 256 seconds, so use differences. */
ALWAYS_INLINE uint32_t timer_cycles(void) {
    for (;;) {
        const uint32_t high = REG_TIMER_COUNT(3);
        const uint32_t low = REG_TIMER_COUNT(2);
        if (high == REG_TIMER_COUNT(3)) {
            return high << 16 | low;
        }
    }
}

#endif
