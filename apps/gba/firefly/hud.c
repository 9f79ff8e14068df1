#include "hud.h"

#include "actors.h"
#include "hw/sprites.h"
#include "progress.h"
#include "text.h"

#include <stdlib.h>

enum { ROW = 8, MARGIN = 8, PITCH = 8, DIGIT_PITCH = 6, MARK_PITCH = 4, COLON = 10, POINT = 11 };
enum { ARROW_ACROSS, ARROW_UP, ARROW_SLANT };
enum { ARROW_REACH_X = SCREEN_WIDTH / 2 - 8, ARROW_REACH_Y = SCREEN_HEIGHT / 2 - 18 };

static void draw_digits(const char *text, int32_t x) {
    for (; *text != '\0'; text++) {
        if (*text == ':' || *text == '.') {
            scenery_sprite(&sheet_digit, *text == ':' ? COLON : POINT, x, ROW, 0);
            x += MARK_PITCH;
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

void hud_draw(const struct game *game, uint32_t clock) {
    const struct level *level = game_level(game);
    const struct fly *fly = &game->fly;
    char text[TIME_TEXT_BYTES];
    for (int32_t i = 0; i < FLY_HEALTH; i++) {
        const bool blinks = i == fly->health && fly->health > 0 && (fly->safe & 8) != 0;
        const int32_t beat = i == 0 && fly->health == 1 && clock % 32 < 6;
        scenery_sprite(&sheet_heart, i >= fly->health && !blinks, MARGIN + i * (PITCH + 1),
                       ROW - beat, 0);
    }
    draw_plate(MARGIN - PITCH + 1, MARGIN + FLY_HEALTH * PITCH);
    if (level->endless) {
        scenery_sprite(&sheet_pip, 0, SCREEN_WIDTH / 2 - PITCH, ROW, 0);
        const int32_t digits = (int32_t)(text_number(text, game->score, 2) - text);
        draw_digits(text, SCREEN_WIDTH / 2);
        draw_plate(SCREEN_WIDTH / 2 - 2 * PITCH + 1, SCREEN_WIDTH / 2 + digits * DIGIT_PITCH);
    } else {
        const int32_t left = (SCREEN_WIDTH - (level->spark_count - 1) * PITCH) / 2;
        for (int32_t i = 0; i < level->spark_count; i++) {
            scenery_sprite(&sheet_pip, i >= game->score, left + i * PITCH, ROW, 0);
        }
        draw_plate(left - PITCH, SCREEN_WIDTH - left + PITCH);
    }
    const int32_t clock_left = SCREEN_WIDTH - MARGIN - 3 * DIGIT_PITCH - 2 * MARK_PITCH;
    draw_digits(time_text(text, game->frames), clock_left);
    draw_plate(clock_left - DIGIT_PITCH - 1, SCREEN_WIDTH - 1);
}

/* From the middle of the screen to the nearest goal. Returns false if a goal is in view. */
static bool find_goal(const struct game *game, struct point camera, struct point *way) {
    const struct level *level = game_level(game);
    const bool leaving = game_exit_open(game);
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < (leaving ? 1 : level->spark_count); i++) {
        if (!leaving && !game_spark_shows(game, i)) {
            continue;
        }
        const struct point at = place_on_screen(leaving ? level->exit : game->sparks[i], camera);
        const struct point to = {at.x - SCREEN_WIDTH / 2, at.y - SCREEN_HEIGHT / 2};
        if (abs(to.x) < SCREEN_WIDTH / 2 && abs(to.y) < SCREEN_HEIGHT / 2) {
            return false;
        }
        if (abs(to.x) + abs(to.y) < nearest) {
            nearest = abs(to.x) + abs(to.y);
            *way = to;
        }
    }
    return nearest != INT32_MAX;
}

void hud_draw_arrow(const struct game *game, struct point camera, uint32_t clock) {
    struct point way = {0, 0};
    if (game->outcome != OUTCOME_PLAYING || !find_goal(game, camera, &way)) {
        return;
    }
    const bool across = abs(way.x) > ARROW_REACH_X;
    const bool up = abs(way.y) > ARROW_REACH_Y;
    const int32_t nudge = (int32_t)(clock / 8 % 3);
    const int32_t x = across ? ARROW_REACH_X + nudge : abs(way.x);
    const int32_t y = up ? ARROW_REACH_Y + nudge : abs(way.y);
    const uint32_t straight = across ? ARROW_ACROSS : ARROW_UP;
    scenery_sprite(game_exit_open(game) ? &sheet_exit_arrow : &sheet_arrow,
                   across && up ? ARROW_SLANT : straight, SCREEN_WIDTH / 2 + (way.x < 0 ? -x : x),
                   SCREEN_HEIGHT / 2 + (way.y < 0 ? -y : y),
                   (way.x < 0 ? SPRITE_FLIP_X : 0) | (way.y > 0 ? SPRITE_FLIP_Y : 0));
}
