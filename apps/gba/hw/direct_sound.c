#include "hw/direct_sound.h"

#include <stdbool.h>

#include "hw/dma.h"
#include "hw/timer.h"

#define REG_SOUNDCNT_H IO16(0x082)
#define REG_FIFO(channel) IO32(0x0A0 + 4 * (channel))

enum {
    PSG_AT_HALF = 1,
    FIFO_A_BOTH_SIDES = 3 << 8,
    FIFO_A_RESET = 1 << 11,
    FIFO_B_BOTH_SIDES = 3 << 12,
    FIFO_B_RESET = 1 << 15,
    CHANNELS = 2,
    FIRST_DMA = 1,
    TIMER = 0,
    /* DMA moves 16 samples at a time. With this late start, one move comes shortly before each
     * VBlank, so the swap can be late by most of the time until the next. */
    START_DELAY_SAMPLES = 9
};

_Static_assert(CYCLES_PER_FRAME == DIRECT_SOUND_FRAME_SAMPLES * DIRECT_SOUND_SAMPLE_CYCLES,
               "a frame is a whole number of samples");
_Static_assert(DIRECT_SOUND_FRAME_SAMPLES % 16 == 0, "a frame is a whole number of DMA moves");

/* The halves lie end to end, so DMA runs from one into the other by itself. While it first fills
 * the FIFO it reads past them, into more silence. */
IWRAM_DATA static struct {
    uint32_t halves[CHANNELS][2][DIRECT_SOUND_FRAME_WORDS];
    uint32_t padding[8];
} buffers;

IWRAM_DATA static uint32_t back;
IWRAM_DATA static bool playing;

void direct_sound_start(void) {
    REG_SOUNDCNT_H =
        PSG_AT_HALF | FIFO_A_BOTH_SIDES | FIFO_A_RESET | FIFO_B_BOTH_SIDES | FIFO_B_RESET;
}

IWRAM_CODE static void restart_dma(void) {
    for (uint32_t channel = 0; channel < CHANNELS; channel++) {
        dma_stop(FIRST_DMA + channel);
        dma_start(FIRST_DMA + channel, &REG_FIFO(channel), buffers.halves[channel],
                  DMA_TO_FIXED | DMA_REPEAT | DMA_WORDS | DMA_AT_FIFO);
    }
}

void direct_sound_swap(void) {
    back ^= 1;
    if (back == 0) {
        return;
    }
    restart_dma();
    if (!playing) {
        playing = true;
        timer_start(TIMER, START_DELAY_SAMPLES * DIRECT_SOUND_SAMPLE_CYCLES, 0);
        /* A new period takes effect at the next overflow. */
        REG_TIMER_COUNT(TIMER) = (uint16_t)-DIRECT_SOUND_SAMPLE_CYCLES;
    }
}

uint32_t *direct_sound_back(direct_sound_channel channel) {
    return buffers.halves[channel][back];
}
