/* The level select: a page of lanterns for each world, and one for the endless cave. */
#include "actors.h"
#include "cave.h"
#include "hw/fixed.h"
#include "hw/sprites.h"
#include "placard.h"
#include "progress.h"
#include "save/save.h"
#include "sound/sound.h"
#include "text.h"

enum { PAGE_ENDLESS = WORLDS };
enum { LANTERN_LOCKED, LANTERN_OPEN, LANTERN_WON, LANTERN_GOLDEN };
enum { LOGO_ROW = 16, LOGO_PARTS = 4, HEADING_TOP = 26, LANTERN_ROW = 66, DETAILS_TOP = 122 };
enum { LANTERN_PITCH = 28, ENDLESS_DIM = 7 };

static const struct point view = {CELL, CELL};

static struct {
    int32_t first, count; /* the levels of this page */
    uint8_t lanterns[WORLD_LEVELS_MAX];
    fixed fly_x;
    bool leftward;
    uint32_t clock;
    int32_t opening;
    screen_id destination; /* SCREEN_NONE until the shutter starts to close */
} page;

static int32_t page_of(int32_t level) {
    return level < story_cave_count ? story_caves[level].level->world : PAGE_ENDLESS;
}

static struct point lantern_place(int32_t level) {
    const int32_t position = level - page.first;
    return (struct point){SCREEN_WIDTH / 2 + (2 * position - (page.count - 1)) * LANTERN_PITCH / 2,
                          LANTERN_ROW + position % 2 * 4};
}

static uint8_t lantern_of(int32_t level) {
    if (level == story_cave_count) {
        return save_get_progress()->high_score > 0 ? LANTERN_WON : LANTERN_OPEN;
    }
    if (progress_best(level) != 0) {
        return progress_unhurt(level) ? LANTERN_GOLDEN : LANTERN_WON;
    }
    return progress_open(level) ? LANTERN_OPEN : LANTERN_LOCKED;
}

static void describe_choice(void) {
    const uint8_t lantern = page.lanterns[chosen_level - page.first];
    char text[TIME_TEXT_BYTES];
    if (chosen_level == story_cave_count) {
        placard_clear_to_bar(PLACARD_PAGE);
        placard_line(PLACARD_PAGE, INK_GOLD, "How many sparks can you gather?");
        text_number(text, save_get_progress()->high_score, 1);
        placard_add(PLACARD_PAGE, INK_WHITE, "High score ", text, "");
    } else {
        placard_clear(PLACARD_PAGE);
        placard_add(PLACARD_PAGE, lantern == LANTERN_LOCKED ? INK_GREY : INK_GOLD,
                    level_number_text(text, chosen_level), story_caves[chosen_level].level->name,
                    "");
        if (lantern >= LANTERN_WON) {
            placard_add(PLACARD_PAGE, INK_WHITE, "Best ",
                        time_text(text, progress_best(chosen_level)),
                        lantern == LANTERN_GOLDEN ? "   Unhurt" : "");
        } else {
            placard_line(PLACARD_PAGE, INK_WHITE,
                         lantern == LANTERN_OPEN ? "Not lit yet"
                                                 : "Locked: win the level before it");
        }
    }
    placard_line(PLACARD_PAGE, INK_GREY,
                 lantern == LANTERN_LOCKED ? "L R: world   B: menu"
                                           : "A: play   L R: world   B: menu");
}

/* The first level that has not been won, or the endless cave. */
static int32_t frontier(void) {
    int32_t level = 0;
    while (level < story_cave_count && progress_best(level) != 0) {
        level++;
    }
    return level;
}

static void enter(void) {
    static const struct cave *const scenes[] = {&cave_moss, &cave_crystal, &cave_crystal,
                                                &cave_ember, &cave_endless};
    static const char *const names[] = {"Moss Hollow", "Crystal Deep", "Tide Vault", "Ember Core",
                                        "Endless"};
    chosen_level = chosen_level < 0 ? frontier() : chosen_level;
    const int32_t number = page_of(chosen_level);
    page.first =
        number == PAGE_ENDLESS ? chosen_level : chosen_level - level_position(chosen_level);
    for (page.count = 0;
         page.first + page.count <= story_cave_count && page_of(page.first + page.count) == number;
         page.count++) {
        page.lanterns[page.count] = lantern_of(page.first + page.count);
    }
    page.fly_x = fixed_from_int(lantern_place(chosen_level).x);
    page.opening = 0;
    page.destination = SCREEN_NONE;
    game_start(&firefly_game, scenes[number]->level, page.clock);
    scenery_enter(scenes[number], &firefly_game.room.life, view);
    scenery_dim(number == PAGE_ENDLESS ? ENDLESS_DIM : 0);
    placards_enter();
    placard_add(PLACARD_STRIP, INK_WHITE, "<  ", names[number], "  >");
    describe_choice();
    sound_play_music((sound_music)(MUSIC_WORLD_1 + scenes[number]->level->world));
}

/* Past either end it comes round to the other. */
static void choose(int32_t level, bool leftward) {
    level = level < 0 ? story_cave_count : level;
    level = level > story_cave_count ? 0 : level;
    const bool turns_page = page_of(level) != page_of(chosen_level);
    sound_play(EFFECT_MOVE);
    chosen_level = level;
    page.leftward = leftward;
    if (turns_page) {
        next_screen = SCREEN_LEVELS;
    } else {
        describe_choice();
    }
}

static void read_keys(const key_state *keys) {
    if ((keys->pressed & (KEY_A | KEY_START)) != 0) {
        const bool locked = page.lanterns[chosen_level - page.first] == LANTERN_LOCKED;
        sound_play(locked ? EFFECT_REFUSE : EFFECT_ACCEPT);
        page.destination = locked ? SCREEN_NONE : SCREEN_CAVE;
    } else if ((keys->pressed & KEY_B) != 0) {
        sound_play(EFFECT_BACK);
        page.destination = SCREEN_MENU;
    } else if ((keys->repeated & KEY_RIGHT) != 0) {
        choose(chosen_level + 1, false);
    } else if ((keys->repeated & KEY_LEFT) != 0) {
        choose(chosen_level - 1, true);
    } else if ((keys->pressed & KEY_R) != 0) {
        choose(page.first + page.count, false);
    } else if ((keys->pressed & KEY_L) != 0) {
        const int32_t last = page.first - 1;
        choose(last < 0 ? last : last - level_position(last), false);
    }
}

static void update(const key_state *keys) {
    page.clock++;
    if (life_tick(&firefly_game.room.life, PACE_BEAT)) {
        scenery_set_cells(&firefly_game.room.life);
    }
    page.fly_x += (fixed_from_int(lantern_place(chosen_level).x) - page.fly_x) / 4;
    if (page.destination == SCREEN_NONE) {
        page.opening += page.opening < SCENERY_SHUTTER_FRAMES;
        read_keys(keys);
    } else if (--page.opening < 0) {
        next_screen = page.destination;
    }
}

static void draw(void) {
    const struct point fly = {fixed_round(page.fly_x), lantern_place(chosen_level).y - 17};
    actors_draw_fly(fly, page.leftward, page.clock);
    placard_draw(PLACARD_STRIP, HEADING_TOP);
    placard_draw(PLACARD_PAGE, DETAILS_TOP);
    for (int32_t part = 0; part < LOGO_PARTS; part++) {
        scenery_sprite(&sheet_logo, (uint32_t)part,
                       SCREEN_WIDTH / 2 + (2 * part - (LOGO_PARTS - 1)) * sheet_logo.side / 2,
                       LOGO_ROW, 0);
    }
    for (int32_t i = 0; i < page.count; i++) {
        const struct point at = lantern_place(page.first + i);
        scenery_sprite(&sheet_lantern, page.lanterns[i], at.x, at.y, 0);
        if (page.lanterns[i] >= LANTERN_WON) {
            scenery_sprite(&sheet_halo, 2, at.x, at.y + 1,
                           SPRITE_PRIORITY(SCENERY_BEHIND) | SPRITE_TRANSLUCENT);
        }
    }
    scenery_shutter(page.opening, fly);
    scenery_draw(&firefly_game.room.life, view, (int32_t)(page.clock / 4 % 1024));
}

const screen play_screen = {.enter = enter, .update = update, .draw = draw};
