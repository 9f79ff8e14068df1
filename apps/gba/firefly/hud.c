#include "hud.h"

#include "actors.h"
#include "hues.h"
#include "hw/fixed.h"
#include "hw/sprites.h"
#include "progress.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

enum { ROW = 8, MARGIN = 8, PITCH = 8, DIGIT_PITCH = 6, MARK_PITCH = 4, COLON = 10, POINT = 11 };
enum { HAND_PITCH = 6, BAR_MAX = 8 /* tiles */ };
enum { PULSE_FRAMES = 3, PULSE_FADED = 2, PULSE_WAITS, PULSE_HURRIES };
enum { ARROW_ACROSS, ARROW_UP, ARROW_SLANT };
enum { ARROW_REACH_X = SCREEN_WIDTH / 2 - 8, ARROW_REACH_Y = SCREEN_HEIGHT / 2 - 18 };

static void draw_digits(const char *text, int32_t x) {
    for (; *text != '\0'; text++) {
        if (*text == ':' || *text == '.') {
            scenery_sprite(&sheet_digit, *text == ':' ? COLON : POINT, x, ROW, 0);
            x += MARK_PITCH;
        } else if (*text == '/') {
            scenery_sprite(&sheet_slash, 0, x, ROW, 0);
            x += DIGIT_PITCH;
        } else {
            scenery_sprite(&sheet_digit, (uint32_t)(*text - '0'), x, ROW, 0);
            x += DIGIT_PITCH;
        }
    }
}

/* A dark ground, which keeps what is listed before it readable over the glow. */
static void draw_plate(int32_t left, int32_t right) {
    const int32_t side = sheet_plate.side;
    scenery_sprite(&sheet_plate, 0, left + side / 2, ROW, 0);
    for (int32_t x = left + side; x < right - side; x += side) {
        scenery_sprite(&sheet_plate, 1, x + side / 2 < right - side ? x + side / 2 : right - side,
                       ROW, 0);
    }
    scenery_sprite(&sheet_plate, 0, right - side / 2, ROW, SPRITE_FLIP_X);
}

/* Returns where it ends. */
static int32_t draw_firefly(const struct game *game, uint32_t clock) {
    const struct fly *fly = &game->fly;
    int32_t x = MARGIN;
    for (int32_t i = 0; i < FLY_HEALTH; i++, x += PITCH) {
        const bool blinks = i == fly->health && fly->health > 0 && (fly->safe & 8) != 0;
        const int32_t beat = i == 0 && fly->health == 1 && clock % 32 < 6;
        scenery_sprite(&sheet_heart, i >= fly->health && !blinks, x, ROW - beat, 0);
    }
    x += 2;
    for (int32_t i = 0; i < game_level(game)->hand; i++, x += HAND_PITCH) {
        scenery_sprite(&sheet_carried, i >= game->hand.carried, x, ROW, SPRITE_BANK(BANK_GLOW));
    }
    draw_plate(1, x);
    return x;
}

static uint32_t pulse_of(const struct game *game) {
    const uint32_t since = game->room.life.beat_frame;
    if (game->hand.aiming) {
        return PULSE_WAITS;
    }
    if ((game->fly.held & (PAD_HURRY | PAD_AIM)) == PAD_HURRY) {
        return PULSE_HURRIES;
    }
    return since < PULSE_FADED * PULSE_FRAMES ? since / PULSE_FRAMES : PULSE_FADED;
}

/* Returns where it begins. */
static int32_t draw_score(const struct game *game, uint32_t frames) {
    const struct level *level = game_level(game);
    char text[TIME_TEXT_BYTES];
    int32_t x = SCREEN_WIDTH - MARGIN - 3 * DIGIT_PITCH - 2 * MARK_PITCH;
    draw_digits(time_text(text, frames), x);
    x -= PITCH + 2;
    scenery_sprite(&sheet_pulse, pulse_of(game), x, ROW, 0);
    if (level->spark_count > 0) {
        if (level->endless) {
            text_number(text, game->score, 1);
        } else {
            fraction_text(text, game->score, level->spark_count);
        }
        x -= (int32_t)strlen(text) * DIGIT_PITCH + MARK_PITCH;
        draw_digits(text, x);
        x -= PITCH;
        scenery_sprite(&sheet_pip, 0, x, ROW, 0);
    }
    draw_plate(x - PITCH + 1, SCREEN_WIDTH - 1);
    return x - PITCH + 1;
}

void hud_draw_gauge(const struct sheet *sheet, struct point left, int32_t length, int32_t part,
                    int32_t whole, uint32_t look) {
    const int32_t filled = (part * length * CELL + whole - 1) / whole;
    for (int32_t x = 0; x < length * CELL; x += CELL) {
        scenery_sprite(sheet, (uint32_t)clamp(filled - x, 0, CELL), left.x + x + CELL / 2, left.y,
                       look);
    }
}

/* The bar drains as the phase's sensors count. */
static void draw_boss(const struct room *room, int32_t left, int32_t right) {
    const struct phase *phase = room_phase(room);
    const int32_t phases = room->life.level->phase_count;
    const int32_t length = clamp((right - left - PITCH - phases * HAND_PITCH) / CELL, 1, BAR_MAX);
    const int32_t width = phases * HAND_PITCH + 2 + length * CELL;
    int32_t x = clamp((SCREEN_WIDTH - width) / 2, left + 3, right - width - 3);
    int32_t whole = 0;
    int32_t counted = 0;
    for (int32_t i = 0; i < phase->sensor_count; i++) {
        const struct sensor *sensor = &phase->sensors[i];
        if (sensor->kind != SENSOR_NEST) {
            whole += sensor->wait - sensor->swing;
            counted += clamp(room->counts[i] - sensor->swing, 0, sensor->wait);
        }
    }
    for (int32_t i = phases; i-- > 0; x += HAND_PITCH) {
        scenery_sprite(&sheet_phase, i < room->phase, x + CELL / 2, ROW, 0);
    }
    hud_draw_gauge(&sheet_boss_bar, (struct point){x + 2, ROW}, length,
                   room->interlude > 0 ? 0 : whole - counted, whole + (whole == 0), 0);
}

void hud_draw(const struct game *game, uint32_t frames, uint32_t clock) {
    const int32_t left = draw_firefly(game, clock);
    const int32_t right = draw_score(game, frames);
    if (level_is_boss(game_level(game)) && !game->room.beaten) {
        draw_boss(&game->room, left, right);
    }
}

void hud_draw_arrow(const struct sheet *arrow, struct point at, struct point way) {
    const uint32_t straight = way.x != 0 ? ARROW_ACROSS : ARROW_UP;
    scenery_sprite(arrow, way.x != 0 && way.y != 0 ? ARROW_SLANT : straight, at.x, at.y,
                   (way.x < 0 ? SPRITE_FLIP_X : 0) | (way.y > 0 ? SPRITE_FLIP_Y : 0));
}

struct point hud_point_to(const struct sheet *arrow, struct point far, uint32_t clock) {
    const struct point from_middle = {far.x - SCREEN_WIDTH / 2, far.y - SCREEN_HEIGHT / 2};
    const struct point near = {clamp(from_middle.x, -ARROW_REACH_X, ARROW_REACH_X),
                               clamp(from_middle.y, -ARROW_REACH_Y, ARROW_REACH_Y)};
    const struct point way = {clamp(from_middle.x - near.x, -1, 1),
                              clamp(from_middle.y - near.y, -1, 1)};
    const struct point at = {SCREEN_WIDTH / 2 + near.x, SCREEN_HEIGHT / 2 + near.y};
    const int32_t nudge = (int32_t)(clock / 8 % 3);
    hud_draw_arrow(arrow, (struct point){at.x + way.x * nudge, at.y + way.y * nudge}, way);
    return at;
}

/* The exit once it is open. Else a boss's hearts that still beat, and failing those the sparks. */
static int32_t list_goals(const struct game *game, struct place *goals) {
    const struct level *level = game_level(game);
    const struct phase *phase = room_phase(&game->room);
    int32_t count = 0;
    if (game_exit_open(game)) {
        goals[count++] = level->exit;
    }
    for (int32_t i = 0; i < phase->sensor_count; i++) {
        const struct sensor *heart = &phase->sensors[i];
        if (heart->kind == SENSOR_HEART && (game->room.sensors_on >> i & 1) == 0) {
            goals[count++] = (struct place){(uint8_t)(heart->at.x + heart->width / 2),
                                            (uint8_t)(heart->at.y + heart->height / 2)};
        }
    }
    for (int32_t i = count > 0 ? level->spark_count : 0; i < level->spark_count; i++) {
        if (game_spark_shows(game, i)) {
            goals[count++] = game->sparks[i];
        }
    }
    return count;
}

void hud_point_to_goal(const struct game *game, struct point camera, uint32_t clock) {
    struct place goals[PHASE_SENSORS_MAX + LEVEL_SPARKS_MAX];
    const int32_t count = list_goals(game, goals);
    int32_t nearest = INT32_MAX;
    struct point goal = {0, 0};
    for (int32_t i = 0; i < count; i++) {
        const struct point at = place_on_screen(goals[i], camera);
        const int32_t distance = abs(at.x - SCREEN_WIDTH / 2) + abs(at.y - SCREEN_HEIGHT / 2);
        if (is_in_view(at)) {
            return;
        }
        if (distance < nearest) {
            nearest = distance;
            goal = at;
        }
    }
    if (nearest != INT32_MAX) {
        hud_point_to(game_exit_open(game) ? &sheet_exit_arrow : &sheet_arrow, goal, clock);
    }
}
