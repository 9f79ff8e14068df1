/* The opening: gliders put out the hollow, and the last firefly learns what a light needs. */
#include "hw/fixed.h"
#include "hw/video.h"
#include "save/save.h"
#include "screen.h"
#include "sound/sound.h"
#include "tale.h"

enum { FIREFLY = 0, RAID_BEATS = 13, FRAMES_A_CELL = 12 };

/* They become the block that still stands in the ending's scene. */
static const struct place corner[] = {{14, 10}, {15, 10}, {14, 9}};

static void shine(int32_t frame) {
    if (frame == 0) {
        tale_stage.lanterns_lit = TALE_LANTERNS;
        tale_stage.swarm = TALE_SWARM;
        tale_put_actor(FIREFLY, (struct point){-CELL, 3 * CELL});
        tale_send_actor(FIREFLY, (struct point){SCREEN_WIDTH / 2, 5 * CELL});
    }
}

static void raid(int32_t frame) {
    const int32_t left = tale_beats(RAID_BEATS - 1) - frame;
    const int32_t lanterns = clamp(left / tale_beats(2), 0, TALE_LANTERNS);
    if (frame == 0) {
        sound_play_music(MUSIC_BOSS);
        sound_play(EFFECT_BOSS);
    } else if (lanterns < tale_stage.lanterns_lit) {
        sound_play(EFFECT_SHUT);
    }
    tale_stage.pace = PACE_HURRY;
    tale_stage.shaking = frame < tale_beats(1);
    tale_stage.lanterns_lit = lanterns;
    tale_stage.swarm = clamp(left / 8, 0, TALE_SWARM);
}

/* The firefly places so many cells, and after a pause lets Life have them. */
static void try_cells(int32_t count, int32_t frame) {
    for (int32_t i = 0; i < count; i++) {
        if (frame == i * FRAMES_A_CELL) {
            tale_send_actor(FIREFLY, tale_above(corner[i]));
        } else if (frame == (i + 2) * FRAMES_A_CELL - 1) {
            tale_place_cell(corner[i]);
        }
    }
    tale_stage.pace = frame < tale_beats(count + 2) ? PACE_WAIT : PACE_BEAT;
}

static void try_one(int32_t frame) {
    sound_play_music(MUSIC_NONE);
    try_cells(1, frame);
}

static void try_two(int32_t frame) {
    try_cells(2, frame);
}

static void try_three(int32_t frame) {
    try_cells(3, frame);
    if (frame == tale_beats(6)) {
        sound_play_music(MUSIC_WORLD_1);
        sound_play(EFFECT_SPARK);
        tale_burst((struct point){15 * CELL + CELL / 2, 9 * CELL + CELL / 2});
    }
}

static void set_out(int32_t frame) {
    if (frame == tale_beats(2)) {
        tale_send_actor(FIREFLY, (struct point){SCREEN_WIDTH + 4 * CELL, 11 * CELL});
    } else if (frame == tale_beats(4)) {
        tale_stage.logo = true;
        sound_play(EFFECT_EXIT_OPEN);
    }
}

static const struct tale_page pages[] = {
    {"Once, the hollow", "was full of lights.", INK_WHITE, 8, shine},
    {"Then engines woke in the deep,", "and put them out.", INK_WHITE, RAID_BEATS, raid},
    {"One light alone dies.", "", INK_WHITE, 6, try_one},
    {"So do two.", "", INK_WHITE, 6, try_two},
    {"But three make a fourth,", "and together they last.", INK_WHITE, 9, try_three},
    {"So the last firefly", "went to look for two more.", INK_WHITE, 10, set_out}};

static void enter(void) {
    save_set_flag(SAVE_OPENING_SEEN, true);
    tale_enter(&cave_opening, pages, sizeof pages / sizeof pages[0]);
    sound_play_music(MUSIC_WORLD_1);
}

const screen opening_screen = {.enter = enter, .update = tale_update, .draw = tale_draw};
