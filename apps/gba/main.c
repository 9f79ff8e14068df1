/* The main loop. */
#include "hw/irq.h"
#include "hw/sprites.h"
#include "hw/timer.h"
#include "meter.h"
#include "save/save.h"
#include "screen.h"
#include "sound/sound.h"
#include "text.h"

enum { RESET_KEYS = KEY_A | KEY_B | KEY_SELECT | KEY_START };

const screen *current_screen;

static void enter_next_screen(void) {
    static screen_id shown;
    previous_screen = shown;
    shown = next_screen;
    current_screen = screen_table[shown];
    next_screen = SCREEN_NONE;
    video_reset();
    while (save_busy()) {
        save_poll();
    }
    current_screen->enter();
}

/* After a reset the title hears no key until all four have been let go. */
static void update(const key_state *keys) {
    static bool resetting;
    const uint16_t held = keys->held & RESET_KEYS;
    if (held == RESET_KEYS && !resetting) {
        resetting = true;
        next_screen = SCREEN_TITLE;
        return;
    }
    resetting &= held != 0;
    current_screen->update(resetting ? &(key_state){0} : keys);
}

static void run_frame(key_state *keys) {
    sprites_commit();
    video_commit();
    if (current_screen->vblank) {
        current_screen->vblank();
    }
    meter_begin_frame();
    keys_read(keys);
    update(keys);
    save_poll();
    if (next_screen == SCREEN_NONE) {
        current_screen->draw();
    }
    sound_work_ahead();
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
