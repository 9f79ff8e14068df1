/* The main loop. */
#include "hw/irq.h"
#include "hw/sprites.h"
#include "hw/timer.h"
#include "meter.h"
#include "save/save.h"
#include "screen.h"
#include "sound/sound.h"
#include "text.h"

const screen *current_screen;

static void enter_next_screen(void) {
    current_screen = screen_table[next_screen];
    next_screen = SCREEN_NONE;
    video_reset();
    current_screen->enter();
}

static void run_frame(key_state *keys) {
    sprites_commit();
    video_commit();
    if (current_screen->vblank) {
        current_screen->vblank();
    }
    meter_begin_frame();
    keys_read(keys);
    current_screen->update(keys);
    save_poll();
    if (next_screen == SCREEN_NONE) {
        current_screen->draw();
    }
    meter_end_frame();
}

int main(void) {
    key_state keys = {0};
    video_reset();
    timer_start_clock();
    save_start();
    sound_start();
    sound_set_volumes(save_get_settings()->music_volume, save_get_settings()->effects_volume);
    irq_init();
    irq_set_handler(IRQ_VBLANK, sound_vblank);
    text_init();
    for (;;) {
        if (next_screen != SCREEN_NONE) {
            irq_wait_vblank(); /* so that the last picture is not cut short */
            enter_next_screen();
        }
        irq_wait_vblank();
        run_frame(&keys);
    }
}
