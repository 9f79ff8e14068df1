/* The ending and the credits: the firefly comes home, and the others follow. */
#include "actors.h"
#include "cave.h"
#include "hw/fixed.h"
#include "hw/sprites.h"
#include "placard.h"
#include "progress.h"
#include "sound/sound.h"
#include "text.h"

enum { PAGE_FRAMES = 300, PAGE_LINES = 3, TEXT_TOP = 14, SWARM = 20, FRAMES_A_PIXEL = 8 };

static const char *const pages[][PAGE_LINES] = {
    {"Five cells raged, and came to rest.", "One small light outlived them,",
     "and flew home to the moss."},
    {"The lanterns shone behind it,", "and by their light, one by one,",
     "the lost ones found the way."},
    {"FIREFLY", "Game, art and music", "by the Glowlife project"},
    {"THE GAME OF LIFE", "by John Conway", "The glider gun is Bill Gosper's"},
    {"THE FLOWING LIGHT", "after jef-sure's", "cyd-life-morphing"}};
enum { FIRST_CREDIT = 2, LAST_PAGE = sizeof pages / sizeof pages[0] };

/* LAST_PAGE is the player's record, and waits for a key. */
uint32_t ending_page;

static struct {
    uint32_t clock, page_frames;
    int32_t opening;
    bool closing;
} ending;

static struct point view(void) {
    const uint32_t farthest = (cave_ending.level->width - 2U) * CELL - SCREEN_WIDTH;
    const uint32_t travelled = ending.clock / FRAMES_A_PIXEL;
    return (struct point){CELL + (int32_t)(travelled < farthest ? travelled : farthest), CELL};
}

static void write_record(void) {
    uint32_t golden = 0;
    for (int32_t level = 0; level < story_cave_count; level++) {
        golden += progress_unhurt(level);
    }
    char text[2 * TIME_TEXT_BYTES];
    char *end = text_number(text, golden, 1);
    *end++ = '/';
    text_number(end, (uint32_t)story_cave_count, 1);
    placard_line(PLACARD_PAGE, INK_GOLD, "THANK YOU FOR PLAYING");
    placard_add(PLACARD_PAGE, INK_WHITE, "Golden lanterns: ", text, "");
    placard_line(PLACARD_PAGE, INK_GREY, "A: on to the endless cave");
}

static void show_page(uint32_t number) {
    ending_page = number;
    ending.page_frames = 0;
    placard_clear(PLACARD_PAGE);
    if (number == LAST_PAGE) {
        write_record();
        return;
    }
    for (int32_t line = 0; line < PAGE_LINES; line++) {
        placard_line(PLACARD_PAGE, line == 0 && number >= FIRST_CREDIT ? INK_GOLD : INK_WHITE,
                     pages[number][line]);
    }
}

static void enter(void) {
    ending.clock = 0;
    ending.opening = 0;
    ending.closing = false;
    game_start(&firefly_game, cave_ending.level, 0);
    scenery_enter(&cave_ending, &firefly_game.room.life, view());
    placards_enter();
    show_page(0);
    sound_play_music(MUSIC_ENDING);
}

static void update(const key_state *keys) {
    const bool pressed = (keys->pressed & (KEY_A | KEY_START)) != 0;
    ending.clock++;
    if (life_tick(&firefly_game.room.life, PACE_BEAT)) {
        scenery_set_cells(&firefly_game.room.life);
    }
    if (ending.closing) {
        if (--ending.opening < 0) {
            chosen_level = story_cave_count;
            next_screen = SCREEN_LEVELS;
        }
        return;
    }
    ending.opening += ending.opening < SCENERY_SHUTTER_FRAMES;
    if (ending_page == LAST_PAGE) {
        ending.closing = pressed;
    } else if (pressed || ++ending.page_frames == PAGE_FRAMES) {
        show_page(ending_page + 1);
    }
}

/* Each joins from the left in its turn, and then wanders about a place of its own. */
static void draw_swarm(void) {
    enum { JOIN_FRAMES = 40, FLIGHT = 300 };
    for (uint32_t i = 0; i < SWARM && ending.clock > i * JOIN_FRAMES; i++) {
        const uint32_t age = ending.clock - i * JOIN_FRAMES;
        const int32_t way_left = age < FLIGHT ? FLIGHT - (int32_t)age : 0;
        const uint32_t turn = age / 2 + i * 57;
        const struct point at = {(int32_t)((96 + i * 79) % 192) + 24 - way_left * way_left / 256 +
                                     fixed_round(20 * fixed_sin(turn)),
                                 72 + (int32_t)(i * 23 % 32) +
                                     fixed_round(10 * fixed_sin(age + i * 91))};
        if (i % 3 == 0) {
            actors_draw_fly(at, way_left == 0 && fixed_sin(turn + 64) < 0, age);
        } else {
            scenery_sprite(&sheet_glint, 1 + age / 16 % 2, at.x, at.y, 0);
        }
    }
}

static void draw(void) {
    placard_draw(PLACARD_PAGE, TEXT_TOP);
    draw_swarm();
    scenery_shutter(ending.opening, (struct point){SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2});
    scenery_draw(&firefly_game.room.life, view(), 0);
}

const screen ending_screen = {.enter = enter, .update = update, .draw = draw};
