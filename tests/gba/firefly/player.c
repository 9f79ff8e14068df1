#include "player.h"

enum { PATIENCE = 300, RESULT_FRAMES = 60, TITLE_LEAVES = 40 /* frames */ };

console *player_power_on(const uint8_t *sram) {
    console *gba = console_open(sram);
    console_set_video(gba, false);
    console_await_screen(gba, "title_screen");
    console_tap(gba, KEY_START);
    console_run(gba, 0, TITLE_LEAVES);
    if (console_on_screen(gba, "opening_screen")) {
        console_tap(gba, KEY_START);
    }
    console_await_screen(gba, "play_screen");
    return gba;
}

int32_t player_read(console *gba, const char *name) {
    return (int32_t)console_read32(gba, console_symbol(gba, name));
}

/* It comes first in the game and holds no pointer, so it is laid out as on the host. */
struct fly player_fly(console *gba) {
    struct fly fly;
    console_read(gba, console_symbol(gba, "firefly_game"), &fly, sizeof fly);
    return fly;
}

void player_await(console *gba, enum cave_phase phase) {
    for (int32_t waited = 0;
         !console_on_screen(gba, "cave_screen") || player_read(gba, "cave_phase") != (int32_t)phase;
         waited++) {
        assert_true(waited < PATIENCE);
        console_run(gba, 0, 1);
    }
}

void player_go_on(console *gba) {
    if (console_on_screen(gba, "cave_screen")) {
        console_tap(gba, KEY_A);
        for (int32_t waited = 0; console_on_screen(gba, "cave_screen") &&
                                 player_read(gba, "cave_phase") == CAVE_CLOSING;
             waited++) {
            assert_true(waited < PATIENCE);
            console_run(gba, 0, 1);
        }
    }
    if (console_on_screen(gba, "play_screen")) {
        console_run(gba, 0, 30);
        console_tap(gba, KEY_A);
    }
    player_await(gba, CAVE_PLAYING);
}

void player_jump(console *gba, int32_t level) {
    const uint8_t destination = SCREEN_CAVE;
    console_write(gba, console_symbol(gba, "chosen_level"), &level, sizeof level);
    console_write(gba, console_symbol(gba, "next_screen"), &destination, sizeof destination);
    player_await(gba, CAVE_OPENING);
    player_await(gba, CAVE_PLAYING);
}

void player_replay(console *gba, int32_t level,
                   void (*watch)(console *, int32_t level, int32_t frame)) {
    const struct recording *recording = story_recording(level);
    struct game game;
    game_start(&game, story_level(level), 0);
    assert_int_equal(player_read(gba, "chosen_level"), level);
    for (int32_t frame = 0; frame < recording->frames; frame++) {
        console_run(gba, recording->pads[frame], 1);
        game_step(&game, recording->pads[frame]);
        const struct fly fly = player_fly(gba);
        assert_memory_equal(fly.body.at, game.fly.body.at, sizeof fly.body.at);
        assert_int_equal(fly.health, FLY_HEALTH);
        if (watch != NULL) {
            watch(gba, level, frame);
        }
    }
    assert_int_equal(player_read(gba, "cave_phase"), CAVE_OVER);
    player_await(gba, CAVE_RESULT);
    for (int32_t frame = 0; frame < RESULT_FRAMES; frame++) {
        console_run(gba, 0, 1);
        if (watch != NULL) {
            watch(gba, level, recording->frames + frame);
        }
    }
}
