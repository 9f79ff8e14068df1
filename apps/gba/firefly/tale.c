#include "tale.h"

#include "actors.h"
#include "cave.h"
#include "hw/fixed.h"
#include "hw/video.h"
#include "motes.h"
#include "progress.h"
#include "sound/sound.h"

/* The scenes have room round the view, for what comes from outside it. */
enum { VIEW_COLUMN = 9, VIEW_ROW = 8 };
enum { HURRIED_STEPS = 4, ACTOR_SPEED_MAX = 2 * FIXED_ONE, BURST_SPEED = 2 * GLOW_SUBPX };
enum { LOGO_PARTS = 4, LOGO_MIDDLE = 46, CHAIN_LINK = 2 };

static const struct point view = {VIEW_COLUMN * CELL, VIEW_ROW *CELL};
static const struct point lanterns[TALE_LANTERNS] = {{20, 24}, {76, 16}, {164, 16}, {220, 24}};

struct tale_stage tale_stage;
uint32_t tale_page;

static struct tale {
    const struct tale_page *pages;
    uint32_t count, clock;
    int32_t frame, opening;
    bool hurried, closing;
    struct actor {
        fixed x, y;
        struct point goal;
        bool seen, leftward;
    } actors[TALE_ACTORS];
} tale;

static void turn_to(uint32_t number) {
    const struct tale_page *page = &tale.pages[number];
    tale_page = number;
    tale.frame = 0;
    tale.hurried = false;
    placard_clear_to_bar(PLACARD_PAGE);
    placard_line(PLACARD_PAGE, page->ink, page->first);
    placard_line(PLACARD_PAGE, INK_WHITE, page->second);
    placard_clear(PLACARD_STRIP);
    if (number == 0 || page->beats == 0) {
        placard_line(PLACARD_STRIP, INK_GREY, number == 0 ? "START: skip" : "A: onward");
    }
}

void tale_enter(const struct cave *scene, const struct tale_page *pages, uint32_t count) {
    tale = (struct tale){.pages = pages, .count = count};
    tale_stage = (struct tale_stage){0};
    game_start(&firefly_game, scene->level, 0);
    scenery_enter(scene, &firefly_game.room.life, view);
    motes_clear();
    placards_enter();
    turn_to(0);
}

void tale_put_actor(int32_t actor, struct point at) {
    tale.actors[actor] =
        (struct actor){fixed_from_int(at.x), fixed_from_int(at.y), at, .seen = true};
}

void tale_send_actor(int32_t actor, struct point to) {
    tale.actors[actor].goal = to;
    tale.actors[actor].leftward = fixed_from_int(to.x) < tale.actors[actor].x;
}

void tale_burst(struct point at) {
    const glow_subpx centre[AXES] = {(view.x + at.x) * GLOW_SUBPX, (view.y + at.y) * GLOW_SUBPX};
    motes_burst(&sheet_glint, centre, BURST_SPEED);
}

void tale_place_cell(struct place cell) {
    struct life *life = &firefly_game.room.life;
    cells_flip(life_edit(life), VIEW_COLUMN + cell.x, VIEW_ROW + cell.y);
    life_foresee(life);
    scenery_set_cells(life);
    sound_play(EFFECT_PLACE);
}

static fixed approach(fixed from, int32_t to) {
    return from + clamp((fixed_from_int(to) - from) / 8, -ACTOR_SPEED_MAX, ACTOR_SPEED_MAX);
}

/* Returns whether the cells have changed. */
static bool step(void) {
    const struct tale_page *page = &tale.pages[tale_page];
    if (page->act != NULL && !tale.closing) {
        page->act(tale.frame);
    }
    for (struct actor *actor = tale.actors; actor < tale.actors + TALE_ACTORS; actor++) {
        actor->x = approach(actor->x, actor->goal.x);
        actor->y = approach(actor->y, actor->goal.y);
    }
    if (++tale.frame == tale_beats(page->beats) && !tale.closing) {
        tale.closing = tale_page + 1 == tale.count;
        if (!tale.closing) {
            turn_to(tale_page + 1);
        }
    }
    return life_tick(&firefly_game.room.life, tale_stage.pace);
}

static void update_shutter(const key_state *keys) {
    const bool waits = tale.pages[tale_page].beats == 0;
    if (tale.closing) {
        next_screen = --tale.opening < 0 ? SCREEN_LEVELS : next_screen;
    } else if ((keys->pressed & (KEY_START | KEY_B | (waits ? KEY_A : 0))) != 0) {
        sound_play(EFFECT_ACCEPT);
        tale.closing = true;
    } else {
        tale.opening += tale.opening < SCENERY_SHUTTER_FRAMES;
    }
}

void tale_update(const key_state *keys) {
    update_shutter(keys);
    tale.clock++;
    tale.hurried |= (keys->pressed & KEY_A) != 0;
    bool changed = step();
    for (int32_t i = 1; i < HURRIED_STEPS && tale.hurried; i++) {
        changed |= step();
    }
    if (changed) {
        scenery_set_cells(&firefly_game.room.life);
    }
}

/* Each wanders about a place of its own. Most are so far off that they are only a glint. */
static void draw_swarm(void) {
    for (uint32_t i = 0; i < (uint32_t)tale_stage.swarm; i++) {
        const uint32_t turn = tale.clock / 2 + i * 57;
        const struct point at = {24 + (int32_t)((i * 157 & 255) * 3 / 4) +
                                     fixed_round(20 * fixed_sin(turn)),
                                 28 + (int32_t)((i * 47 & 63) * 5 / 4) +
                                     fixed_round(8 * fixed_sin(tale.clock + i * 91))};
        if (i % 4 == 3) {
            actors_draw_fly(at, fixed_sin(turn + 64) < 0, tale.clock + i * 5);
        } else {
            scenery_sprite(&sheet_glint, 1 + (tale.clock + i * 7) / 16 % 2, at.x, at.y, 0);
        }
    }
}

static struct point actor_point(const struct actor *actor) {
    return (struct point){fixed_round(actor->x), fixed_round(actor->y)};
}

static void draw_lights(void) {
    for (uint32_t i = 0; i < TALE_ACTORS; i++) {
        if (tale.actors[i].seen) {
            actors_draw_fly(actor_point(&tale.actors[i]), tale.actors[i].leftward,
                            tale.clock + i * 17);
        }
    }
    motes_draw(view);
    draw_swarm();
    for (int32_t i = 0; i < TALE_LANTERNS; i++) {
        const struct point at = lanterns[i];
        scenery_sprite(&sheet_lantern, i < tale_stage.lanterns_lit ? LANTERN_LIT : LANTERN_OPEN,
                       at.x, at.y, 0);
        for (int32_t y = at.y - CELL - CELL / 2; y > 0; y -= CELL) {
            scenery_sprite(&sheet_path, CHAIN_LINK, at.x, y, 0);
        }
    }
    for (int32_t i = 0; i < TALE_ACTORS; i++) {
        if (tale.actors[i].seen) {
            actors_draw_light(HALO_SMALL, actor_point(&tale.actors[i]));
        }
    }
    for (int32_t i = 0; i < tale_stage.lanterns_lit; i++) {
        actors_draw_light(HALO_LARGE, lanterns[i]);
    }
}

void tale_draw(void) {
    placard_draw(PLACARD_PAGE, SCREEN_HEIGHT - PLACARD_BAR_HEIGHT);
    placard_draw(PLACARD_STRIP, 0);
    for (int32_t part = 0; tale_stage.logo && part < LOGO_PARTS; part++) {
        scenery_sprite(&sheet_logo, (uint32_t)part,
                       SCREEN_WIDTH / 2 + (2 * part - (LOGO_PARTS - 1)) * sheet_logo.side / 2,
                       LOGO_MIDDLE, 0);
    }
    draw_lights();
    const int32_t shake = tale_stage.shaking ? (int32_t)(tale.clock & 2U) - 1 : 0;
    scenery_shutter(tale.opening, (struct point){SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2});
    scenery_draw(&firefly_game.room.life, (struct point){view.x, view.y + shake}, 0);
}
