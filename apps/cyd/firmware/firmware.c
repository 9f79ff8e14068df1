#include "firmware.h"

#include <string.h>

#include "serial.h"
#include "timing.h"

enum {
    SAVE_DELAY_US = 2 * SECOND_US, /* so that a run of presses wears the flash once */
    NAME_US = 2 * SECOND_US
};

static void choose_screen(struct firmware *firmware) {
    screen_choose(&firmware->screen, variant_at(firmware->settings.variant),
                  firmware->settings.turns);
}

static void log_variant(const struct firmware *firmware) {
    const struct variant *variant = firmware->screen.variant;
    serial_log("Panel: %s (%s)", variant->name, variant->description);
}

static void log_memory(const struct firmware *firmware) {
    const size_t strips = screen_strip_memory(&firmware->screen);
    const size_t show =
        sizeof firmware->playlist.show + sizeof firmware->playlist.memory + sizeof firmware->screen;
    serial_log("RAM: %u bytes for the show and its strips, %u for the rest",
               (unsigned)(show + strips), (unsigned)(sizeof *firmware - show));
}

void firmware_start(struct firmware *firmware) {
    memset(firmware, 0, sizeof *firmware);
    serial_log("Glowlife " GLOW_VERSION ". Type help, or hold BOOT if the picture is wrong.");
    button_init(&firmware->button);
    firmware->settings = settings_load();
    firmware->saved = firmware->settings;
    choose_screen(firmware);
    log_variant(firmware);
    screen_wake(&firmware->screen, 0); /* the strips have first claim on memory */
    log_memory(firmware);
    playlist_init(&firmware->playlist, &firmware->settings, &firmware->screen);
    firmware->playlist.pasted = pattern_record_load();
    playlist_cut(&firmware->playlist);
    pacer_start(&firmware->pacer);
    firmware->last_frame_at = board_micros();
}

void firmware_try_variant(struct firmware *firmware, int32_t variant) {
    firmware->settings.variant = (uint8_t)variant;
    choose_screen(firmware);
    log_variant(firmware);
    playlist_name_variant(&firmware->playlist);
    firmware->name_ends_in_us = NAME_US;
}

void firmware_rotate(struct firmware *firmware, uint8_t turns) {
    firmware->settings.turns = turns;
    choose_screen(firmware);
    playlist_cut(&firmware->playlist);
}

void firmware_save(struct firmware *firmware) {
    if (!settings_equal(&firmware->settings, &firmware->saved)) {
        settings_save(&firmware->settings);
        firmware->saved = firmware->settings;
    }
}

static void obey_button(struct firmware *firmware, uint32_t elapsed_us) {
    const struct button_events events = button_poll(&firmware->button);
    for (uint32_t i = 0; i < events.presses; i++) {
        playlist_next(&firmware->playlist);
        firmware->save_in_us = SAVE_DELAY_US;
    }
    /* A stuck button, or a serial port that holds the pin low, ends where it began. */
    const uint32_t steps = firmware->button.hold_steps;
    if (events.hold_step && steps <= (uint32_t)variant_count()) {
        firmware_try_variant(firmware, (firmware->settings.variant + 1) % variant_count());
    }
    if (events.hold_step || (steps > 0 && steps < (uint32_t)variant_count())) {
        firmware->name_ends_in_us = NAME_US;
        firmware->save_in_us = SECOND_US / 10; /* once it is let go */
    } else {
        if (count_down(&firmware->save_in_us, elapsed_us)) {
            firmware_save(firmware);
        }
        if (count_down(&firmware->name_ends_in_us, elapsed_us) &&
            firmware->playlist.naming_variant) {
            playlist_resume(&firmware->playlist);
        }
    }
}

void firmware_frame(struct firmware *firmware) {
    struct playlist *playlist = &firmware->playlist;
    struct screen *screen = &firmware->screen;
    const uint32_t now = board_micros();
    const uint32_t elapsed_us = now - firmware->last_frame_at;
    firmware->last_frame_at = now;

    obey_button(firmware, elapsed_us);
    console_poll(&firmware->console, firmware, elapsed_us);
    screen_wake(screen, elapsed_us);
    finger_apply(&firmware->finger, screen, firmware->settings.touch, &playlist->show, elapsed_us);
    playlist_update(playlist, elapsed_us);
    const glow_frame *frame = glow_show_frame(&playlist->show);

    const uint32_t brightness = playlist->naming_variant ? 100 : firmware->settings.brightness;
    const bool shown = screen_settle(screen, brightness);
    finger_sense(&firmware->finger, screen);
    screen_draw(screen, frame);
    if (!screen_is_lit(screen) && screen_settle(screen, brightness)) {
        pacer_start(&firmware->pacer); /* the show is seen from here on */
    } else {
        pacer_end_frame(&firmware->pacer, shown);
    }
}
