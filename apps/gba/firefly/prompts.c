#include "prompts.h"

#include "actors.h"
#include "hud.h"

#include <stdlib.h>

enum { NEAR = HAND_REACH - 1 /* cells */, IDLE_FRAMES = 75, HURRY_LEARNT = 20 /* frames */ };
enum { ABOVE = 18, BESIDE = 7 };

static struct {
    uint32_t to_teach; /* EVENT_TAKE and EVENT_PLACE, until each has happened */
    int32_t idle, hurried;
} prompts;

void prompts_enter(bool teaches) {
    prompts.to_teach = teaches ? EVENTS_MOVE : 0;
    prompts.idle = prompts.hurried = 0;
}

void prompts_react(const struct game *game, uint32_t events) {
    prompts.to_teach &= ~events;
    prompts.idle = game->fly.held == 0 ? prompts.idle + 1 : 0;
    prompts.hurried += (game->fly.held & (PAD_HURRY | PAD_AIM)) == PAD_HURRY;
}

static bool near_a_cell(const struct game *game) {
    const struct place at = body_cell(&game->fly.body);
    const struct level *level = game_level(game);
    uint64_t touchable = 0;
    for (int32_t y = at.y - NEAR; y <= at.y + NEAR; y++) {
        if (cells_inside(0, y)) {
            touchable |= life_now(&game->room.life)->rows[y] & ~level->mist.rows[y];
        }
    }
    const uint64_t span = (1U << (2 * NEAR + 1)) - 1;
    return (touchable & (at.x < NEAR ? span >> (NEAR - at.x) : span << (at.x - NEAR))) != 0;
}

static bool near_a_mark(const struct game *game) {
    const struct place at = body_cell(&game->fly.body);
    const struct level *level = game_level(game);
    for (int32_t i = 0; i < level->mark_count; i++) {
        if (room_mark_shows(&game->room, i) && abs(level->marks[i].x - at.x) <= NEAR &&
            abs(level->marks[i].y - at.y) <= NEAR) {
            return true;
        }
    }
    return false;
}

static bool wants_aim(const struct game *game) {
    const int32_t carried = game->hand.carried;
    return ((prompts.to_teach & EVENT_PLACE) != 0 && carried > 0 && near_a_mark(game)) ||
           (prompts.to_teach == EVENTS_MOVE && carried < game_level(game)->hand &&
            near_a_cell(game));
}

static bool wants_hurry(const struct game *game) {
    return prompts.idle > IDLE_FRAMES && prompts.hurried < HURRY_LEARNT &&
           game->cells_changed > 0 && !game_level(game)->endless && !room_at_rest(&game->room);
}

void prompts_draw_cap(enum cap cap, struct point at) {
    scenery_sprite(&sheet_key, cap, at.x, at.y, 0);
}

static void draw_pair(enum cap first, enum cap second, struct point fly, int32_t bob) {
    const int32_t y = (fly.y < HUD_HEIGHT + ABOVE + CELL ? fly.y + ABOVE : fly.y - ABOVE) + bob;
    prompts_draw_cap(first, (struct point){fly.x - BESIDE, y});
    prompts_draw_cap(second, (struct point){fly.x + BESIDE + 1, y});
}

/* The cap keeps to the side of the cursor that is away from the firefly. */
static void draw_touch(const struct game *game, struct point camera, int32_t bob) {
    const struct hand *hand = &game->hand;
    const enum touch touch = hand_touch(hand, &game->fly, &game->room);
    const uint32_t event = touch == TOUCH_TAKE ? EVENT_TAKE : EVENT_PLACE;
    if (touch <= TOUCH_PLACE && !hand->touched && hand->tool == TOOL_CELL &&
        (prompts.to_teach & event) != 0) {
        const struct point at = place_on_screen(hand->cursor, camera);
        const int32_t side = hand->cursor.y > hand->centre.y ? 1 : -1;
        prompts_draw_cap(CAP_A, (struct point){at.x, at.y + side * ABOVE + bob});
    }
}

void prompts_draw(const struct game *game, struct point camera, uint32_t clock) {
    const struct point fly = fly_on_screen(&game->fly, camera);
    const int32_t bob = (int32_t)(clock / 16 % 2);
    if (game->hand.aiming) {
        if (prompts.to_teach != 0) {
            draw_touch(game, camera, bob);
        }
    } else if (wants_aim(game)) {
        draw_pair(CAP_HOLD, CAP_B, fly, bob);
    } else if (wants_hurry(game)) {
        draw_pair(CAP_R, CAP_FASTER, fly, bob);
    }
}
