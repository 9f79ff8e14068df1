/* The ending and the credits: three fireflies make a fourth, and plant the opening's hollow anew.
 */
#include "cave.h"
#include "hw/fixed.h"
#include "hw/video.h"
#include "progress.h"
#include "sound/sound.h"
#include "tale.h"

#include <string.h>

enum { PARENTS = 3, NEWBORN = PARENTS, SEED_CELLS = 4, FRAMES_A_CELL = 8, FRAMES_A_BIRTH = 12 };

/* Where the four hover: as the cells of the block below them. */
static const struct point square[TALE_ACTORS] = {{108, 52}, {132, 52}, {108, 32}, {132, 32}};

/* One for each firefly. A row grows into a beehive, and a T into a traffic light. */
static const struct place seeds[TALE_ACTORS][SEED_CELLS] = {
    {{9, 14}, {10, 14}, {11, 14}, {12, 14}},
    {{20, 14}, {19, 14}, {18, 14}, {17, 14}},
    {{5, 8}, {6, 8}, {7, 8}, {6, 7}},
    {{24, 8}, {23, 8}, {22, 8}, {23, 7}}};

static char record[sizeof "Lanterns 32/32     Medals 96/96"];

static void come_home(int32_t frame) {
    for (int32_t i = 0; i < PARENTS; i++) {
        if (frame == tale_beats(i == 0 ? 0 : 3 + i)) {
            tale_put_actor(i, (struct point){SCREEN_WIDTH + CELL, 8 * CELL});
            tale_send_actor(i, (struct point){164 + 22 * i, 76 + i % 2 * 14});
        }
    }
    if (frame % tale_beats(2) == tale_beats(1) && tale_stage.lanterns_lit < TALE_LANTERNS) {
        sound_play_spark((uint32_t)tale_stage.lanterns_lit++);
    }
}

static void gather(int32_t actor, int32_t frame) {
    if (frame == 0) {
        tale_send_actor(actor, square[actor]);
    }
}

static void gather_one(int32_t frame) {
    gather(0, frame);
}

static void gather_two(int32_t frame) {
    gather(1, frame);
}

static void gather_three(int32_t frame) {
    gather(2, frame);
    if (frame == tale_beats(4)) {
        tale_put_actor(NEWBORN, square[NEWBORN]);
        tale_burst(square[NEWBORN]);
        sound_play(EFFECT_EXIT_OPEN);
    }
}

/* They take turns, a cell at a time. */
static void plant(int32_t frame) {
    const int32_t turn = (frame - tale_beats(3)) / FRAMES_A_CELL;
    tale_stage.pace = PACE_WAIT;
    for (int32_t i = 0; frame == 0 && i < TALE_ACTORS; i++) {
        tale_send_actor(i, tale_above(seeds[i][SEED_CELLS - 1]));
    }
    if (frame % FRAMES_A_CELL == 0 && turn >= 0 && turn < TALE_ACTORS * SEED_CELLS) {
        tale_place_cell(seeds[turn % TALE_ACTORS][turn / TALE_ACTORS]);
    }
}

static void bloom(int32_t frame) {
    static const struct point rests[TALE_ACTORS] = {{104, 96}, {136, 96}, {104, 48}, {136, 48}};
    for (int32_t i = 0; frame == 0 && i < TALE_ACTORS; i++) {
        tale_send_actor(i, rests[i]);
    }
    tale_stage.pace = PACE_BEAT;
    tale_stage.swarm = clamp(frame / FRAMES_A_BIRTH, 0, TALE_SWARM);
}

static const struct tale_page pages[] = {
    {"The last engine fell still. Behind it,", "two small lights had been waiting.", INK_WHITE, 12,
     come_home},
    {"One light alone would die.", "", INK_WHITE, 5, gather_one},
    {"So would two.", "", INK_WHITE, 4, gather_two},
    {"But three...", "", INK_WHITE, 8, gather_three},
    {"And now they knew how a light is born,", "and what it needs to last.", INK_WHITE, 11, plant},
    {"Once more, the hollow", "was full of lights.", INK_WHITE, 14, bloom},
    {"FIREFLY", "Game, art and music by the Glowlife project", INK_GOLD, 10, NULL},
    {"THE GAME OF LIFE, by John Conway", "The glider gun is Bill Gosper's", INK_GOLD, 10, NULL},
    {"THE FLOWING LIGHT", "after jef-sure's cyd-life-morphing", INK_GOLD, 10, NULL},
    {"THANK YOU FOR PLAYING", record, INK_GOLD, 0, NULL}};

static void add_to_record(const char *label, int32_t won, int32_t all) {
    char text[TIME_TEXT_BYTES];
    strncat(record, label, sizeof record - 1 - strlen(record));
    strncat(record, fraction_text(text, won, all), sizeof record - 1 - strlen(record));
}

static void enter(void) {
    const struct totals totals = progress_totals(0, story_cave_count);
    record[0] = '\0';
    add_to_record("Lanterns ", totals.lanterns, story_cave_count);
    add_to_record("     Medals ", totals.medals, story_cave_count * MEDALS);
    chosen_level = story_cave_count;
    tale_enter(&cave_ending, pages, sizeof pages / sizeof pages[0]);
    sound_play_music(MUSIC_ENDING);
}

const screen ending_screen = {.enter = enter, .update = tale_update, .draw = tale_draw};
