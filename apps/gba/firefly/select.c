/* The level select: a path of lanterns for each world, and a page for the endless cave and the
 * tales. A stop on the path is a level, or story_cave_count plus an extra. */
#include "actors.h"
#include "cave.h"
#include "hw/fixed.h"
#include "hw/video.h"
#include "placard.h"
#include "progress.h"
#include "select_text.h"
#include "sound/sound.h"

enum { PAGE_EXTRAS = WORLDS, PAGES };
enum { LANTERN_PITCH = 28, EXTRA_PITCH = 56, BOSS_ROOM = 6, STEPS_BETWEEN = 4 };
enum { BADGE_PITCH = 5, BADGES_BELOW = 12, FLY_ABOVE = 15, GEAR_REACH = 7 };

static const struct point view = {CELL, CELL};

/* Each path keeps clear of its scene's Life. */
static const struct {
    const struct cave *scene;
    uint8_t heights[WORLD_LEVELS_MAX];
} pages[PAGES] = {{&cave_moss, {56, 46, 52, 42, 50, 42, 50, 48}},
                  {&cave_crystal, {58, 48, 38, 34, 34, 36, 44, 50}},
                  {&cave_tide, {38, 42, 44, 40, 36, 36, 40, 42}},
                  {&cave_ember, {36, 36, 38, 44, 50, 56, 60, 64}},
                  {&cave_beyond, {44, 44, 44}}};

static struct {
    int32_t number, first, count;
    struct stop {
        struct point at;
        uint8_t lantern, medals;
        bool boss;
    } stops[WORLD_LEVELS_MAX];
    int32_t choice; /* of those */
    fixed fly_x, fly_y;
    bool leftward;
    uint32_t clock;
    int32_t opening;
    screen_id destination; /* SCREEN_NONE until the shutter starts to close */
} page;

static int32_t page_of(int32_t stop) {
    return stop < story_cave_count ? story_caves[stop].level->world : PAGE_EXTRAS;
}

static struct stop make_stop(int32_t index) {
    const bool extra = page.number == PAGE_EXTRAS;
    const int32_t pitch = extra ? EXTRA_PITCH : LANTERN_PITCH;
    struct stop stop = {.at = {SCREEN_WIDTH / 2 + (2 * index - (page.count - 1)) * pitch / 2,
                               pages[page.number].heights[index]}};
    if (extra) {
        const bool locked = index == EXTRA_ENDING && !progress_finished();
        stop.lantern = locked ? LANTERN_LOCKED : LANTERN_OPEN;
    } else {
        stop.lantern = (uint8_t)progress_lantern(page.first + index);
        stop.medals = (uint8_t)progress_medals(page.first + index);
        stop.boss = level_is_boss(story_caves[page.first + index].level);
        stop.at.x -= stop.boss ? 0 : BOSS_ROOM;
    }
    return stop;
}

static struct point perch(void) {
    const struct stop *stop = &page.stops[page.choice];
    return (struct point){stop->at.x, stop->at.y - FLY_ABOVE - (stop->boss ? GEAR_REACH : 0)};
}

static bool choice_is_locked(void) {
    return page.stops[page.choice].lantern == LANTERN_LOCKED;
}

static void describe_choice(void) {
    if (page.number == PAGE_EXTRAS) {
        select_text_extra((enum extra)page.choice, choice_is_locked());
    } else {
        select_text_level(chosen_level);
    }
}

static void lay_out_page(void) {
    page.number = page_of(chosen_level);
    page.choice = page.number == PAGE_EXTRAS ? EXTRA_ENDLESS : level_position(chosen_level);
    page.first = chosen_level - page.choice;
    page.count = 0;
    while (page.first + page.count < story_cave_count + EXTRAS &&
           page_of(page.first + page.count) == page.number) {
        page.count++;
    }
    for (int32_t i = 0; i < page.count; i++) {
        page.stops[i] = make_stop(i);
    }
}

static void enter(void) {
    if (!save_get_flag(SAVE_OPENING_SEEN)) {
        next_screen = SCREEN_OPENING;
        return;
    }
    chosen_level = chosen_level < 0 ? progress_frontier() : chosen_level;
    lay_out_page();
    page.fly_x = fixed_from_int(perch().x);
    page.fly_y = fixed_from_int(perch().y);
    page.opening = 0;
    page.destination = SCREEN_NONE;
    const struct cave *scene = pages[page.number].scene;
    game_start(&firefly_game, scene->level, page.clock);
    scenery_enter(scene, &firefly_game.room.life, view);
    placards_enter();
    select_text_heading(page.number, page.first, page.count);
    describe_choice();
    sound_play_music((sound_music)(MUSIC_WORLD_1 + scene->level->world));
    life_find_beat(&firefly_game.room.life, (int32_t)sound_beat_frame());
}

/* Past either end it comes round to the other. */
static void choose(int32_t stop, bool leftward) {
    stop = stop < 0 ? story_cave_count : stop;
    stop = stop >= story_cave_count + EXTRAS ? 0 : stop;
    sound_play(EFFECT_MOVE);
    chosen_level = clamp(stop, 0, story_cave_count);
    page.leftward = leftward;
    if (page_of(stop) != page.number) {
        next_screen = SCREEN_LEVELS;
    } else {
        page.choice = stop - page.first;
        describe_choice();
    }
}

static void leave_for(screen_id destination, sound_effect effect) {
    page.destination = destination;
    sound_play(effect);
}

static void accept(void) {
    static const screen_id extras[EXTRAS] = {SCREEN_CAVE, SCREEN_OPENING, SCREEN_ENDING};
    if (choice_is_locked()) {
        sound_play(EFFECT_REFUSE);
    } else {
        leave_for(page.number == PAGE_EXTRAS ? extras[page.choice] : SCREEN_CAVE, EFFECT_ACCEPT);
    }
}

static void read_keys(const key_state *keys) {
    if ((keys->pressed & KEY_A) != 0) {
        accept();
    } else if ((keys->pressed & KEY_B) != 0) {
        leave_for(SCREEN_TITLE, EFFECT_BACK);
    } else if ((keys->pressed & KEY_SELECT) != 0) {
        leave_for(SCREEN_ALBUM, EFFECT_ACCEPT);
    } else if ((keys->pressed & KEY_START) != 0) {
        leave_for(SCREEN_MENU, EFFECT_ACCEPT);
    } else if ((keys->repeated & KEY_RIGHT) != 0) {
        choose(page.first + page.choice + 1, false);
    } else if ((keys->repeated & KEY_LEFT) != 0) {
        choose(page.first + page.choice - 1, true);
    } else if ((keys->pressed & KEY_R) != 0) {
        choose(page.first + page.count, false);
    } else if ((keys->pressed & KEY_L) != 0) {
        const int32_t last = page.first - 1;
        choose(last < 0 ? last : last - level_position(last), false);
    }
}

static void update(const key_state *keys) {
    if (next_screen == SCREEN_OPENING) {
        return;
    }
    page.clock++;
    if (life_tick(&firefly_game.room.life, PACE_BEAT)) {
        scenery_set_cells(&firefly_game.room.life);
    }
    page.fly_x += (fixed_from_int(perch().x) - page.fly_x) / 4;
    page.fly_y += (fixed_from_int(perch().y) - page.fly_y) / 4;
    if (page.destination == SCREEN_NONE) {
        page.opening += page.opening < SCENERY_SHUTTER_FRAMES;
        read_keys(keys);
    } else if (--page.opening < 0) {
        next_screen = page.destination;
    }
}

static void draw_extra(enum extra extra, const struct stop *stop) {
    if (extra == EXTRA_ENDLESS) {
        scenery_sprite(&sheet_spark, page.clock / 8 % 4, stop->at.x, stop->at.y, 0);
    } else {
        scenery_sprite(stop->lantern == LANTERN_LOCKED ? &sheet_lantern : &sheet_book, 0,
                       stop->at.x, stop->at.y, 0);
    }
}

static void draw_lantern(const struct stop *stop) {
    const struct point at = stop->at;
    const int32_t badges_y = at.y + BADGES_BELOW + (stop->boss ? GEAR_REACH : 0);
    scenery_sprite(&sheet_lantern, stop->lantern, at.x, at.y, 0);
    if (stop->boss) {
        scenery_sprite(&sheet_gear, stop->lantern >= LANTERN_LIT, at.x, at.y, 0);
    }
    for (int32_t medal = 0; stop->lantern >= LANTERN_LIT && medal < MEDALS; medal++) {
        const bool won = (stop->medals >> medal & 1) != 0;
        scenery_sprite(&sheet_badge, won ? (uint32_t)medal : MEDALS,
                       at.x + (medal - 1) * BADGE_PITCH, badges_y, 0);
    }
}

/* It is lit as far as the player can go. */
static void draw_path(const struct stop *from, const struct stop *to) {
    for (int32_t step = 1; step < STEPS_BETWEEN; step++) {
        scenery_sprite(&sheet_path, to->lantern != LANTERN_LOCKED,
                       from->at.x + (to->at.x - from->at.x) * (step + 2) / 8,
                       from->at.y + (to->at.y - from->at.y) * (step + 2) / 8 + 2, 0);
    }
}

static void draw_world(void) {
    for (int32_t i = 0; i < page.count; i++) {
        draw_lantern(&page.stops[i]);
    }
    for (int32_t i = 1; i < page.count; i++) {
        draw_path(&page.stops[i - 1], &page.stops[i]);
    }
    for (const struct stop *stop = page.stops; stop < page.stops + page.count; stop++) {
        if (stop->lantern >= LANTERN_LIT) {
            actors_draw_light(HALO_LARGE, stop->at);
        }
    }
}

static void draw(void) {
    const struct point fly = {fixed_round(page.fly_x), fixed_round(page.fly_y)};
    actors_draw_fly(fly, page.leftward, page.clock);
    select_text_draw();
    if (page.number == PAGE_EXTRAS) {
        for (enum extra extra = 0; extra < EXTRAS; extra++) {
            draw_extra(extra, &page.stops[extra]);
        }
    } else {
        draw_world();
    }
    scenery_shutter(page.opening, fly);
    scenery_draw(&firefly_game.room.life, view, (int32_t)(page.clock / 4 % 1024));
}

const screen play_screen = {.enter = enter, .update = update, .draw = draw};
