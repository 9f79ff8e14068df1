#include "aim.h"

#include "actors.h"
#include "foresight.h"
#include "hud.h"
#include "hw/sprites.h"
#include "labels.h"
#include "prompts.h"

enum { CURSOR_TAKE = 0, CURSOR_PLACE = 2, CURSOR_REFUSED = 4, PIECE_READY = 0, PIECE_REFUSED };
enum { COUNT_ON_CELL = 9 };
enum { MARGIN = 2, CAP_WIDTH = 14, WORDS_HEIGHT = LABEL_HEIGHT + MARGIN };

static int32_t neighbours(const struct game *game) {
    const struct place at = game->hand.cursor;
    const cells *now = life_now(&game->room.life);
    int32_t count = 0;
    for (int32_t y = at.y - 1; y <= at.y + 1; y++) {
        const uint32_t three = (uint32_t)(now->rows[y] >> (at.x - 1));
        count += (int32_t)((three & 1) + (three >> 2 & 1) + (y != at.y ? three >> 1 & 1 : 0));
    }
    return count;
}

static void draw_figure(const struct figure *tool, struct point at, bool allowed, uint32_t clock) {
    for (int32_t i = 0; i < tool->count; i++) {
        scenery_sprite(&sheet_piece, allowed ? PIECE_READY : PIECE_REFUSED,
                       at.x + tool->cells[i].x * CELL, at.y + tool->cells[i].y * CELL, 0);
    }
    const struct point way = {tool->way[AXIS_X], tool->way[AXIS_Y]};
    if (way.x != 0 || way.y != 0) {
        const int32_t cells_out = way.x != 0 && way.y != 0 ? 2 : 3;
        const int32_t out = cells_out * CELL + (int32_t)(clock / 6 % 4);
        hud_draw_arrow(&sheet_arrow, (struct point){at.x + way.x * out, at.y + way.y * out}, way);
    }
}

/* Returns where it ends. */
static int32_t draw_touch(const struct game *game, enum touch touch, int32_t y) {
    static const char *const texts[] = {
        [TOUCH_TAKE] = "Take",         [TOUCH_PLACE] = "Place",
        [TOUCH_FULL] = "Hand is full", [TOUCH_EMPTY] = "Hand is empty",
        [TOUCH_FAR] = "Out of reach",  [TOUCH_MIST] = "Mist stops you",
        [TOUCH_CROWDED] = "No room",   [TOUCH_BARREN] = "Not yet"};
    const bool allowed = touch <= TOUCH_PLACE;
    const char *text =
        touch == TOUCH_EMPTY && game->hand.carried > 0 ? "Too few cells" : texts[touch];
    if (allowed) {
        prompts_draw_cap(CAP_A, (struct point){MARGIN + CAP_WIDTH / 2, y + LABEL_HEIGHT / 2 + 1});
    }
    const int32_t x = MARGIN + (allowed ? CAP_WIDTH : 0);
    const int32_t width = label_set(LABEL_TOUCH, allowed && game->hand.touched ? "Undo" : text,
                                    allowed ? TONE_PLAIN : TONE_BAD);
    label_draw(LABEL_TOUCH, x, y);
    return x + width;
}

/* If there is room: the cursor shows the number too. */
static void draw_neighbours(int32_t count, int32_t left, int32_t right, int32_t y) {
    static const char *const texts[] = {"0 neighbours", "1 neighbour",  "2 neighbours",
                                        "3 neighbours", "4 neighbours", "5 neighbours",
                                        "6 neighbours", "7 neighbours", "8 neighbours"};
    const int32_t width = label_set(LABEL_NEIGHBOURS, texts[count],
                                    count == 2 || count == 3 ? TONE_GOOD : TONE_QUIET);
    if (left + width <= right) {
        label_draw(LABEL_NEIGHBOURS, left, y);
    }
}

/* Returns where it begins. */
static int32_t draw_verdict(int32_t y) {
    const enum verdict verdict = foresight.verdict;
    if (verdict == VERDICT_NONE && !foresight.thinking) {
        return SCREEN_WIDTH;
    }
    const enum tone safe = verdict >= VERDICT_SENSOR ? TONE_GOLD : TONE_PLAIN;
    const int32_t width =
        label_set(LABEL_VERDICT, foresight.thinking ? ". . ." : verdict_texts[verdict],
                  verdict >= VERDICT_EXPLODES ? TONE_BAD : safe);
    label_draw(LABEL_VERDICT, SCREEN_WIDTH - MARGIN - width, y);
    return SCREEN_WIDTH - MARGIN - width;
}

static void draw_tool(const struct figure *tool, int32_t y) {
    const int32_t width = label_set(LABEL_TOOL, tool->name, TONE_PLAIN);
    const int32_t middle = y + LABEL_HEIGHT / 2 + 1;
    prompts_draw_cap(CAP_L, (struct point){MARGIN + CAP_WIDTH / 2, middle});
    prompts_draw_cap(CAP_R, (struct point){MARGIN + width + CAP_WIDTH * 3 / 2 + 1, middle});
    label_draw(LABEL_TOOL, MARGIN + CAP_WIDTH, y);
}

void aim_draw(const struct game *game, struct point camera, int32_t floor, uint32_t clock) {
    const struct hand *hand = &game->hand;
    const struct point at = place_on_screen(hand->cursor, camera);
    const enum touch touch = hand_touch(hand, &game->fly, &game->room);
    const bool has_tools = game_level(game)->tools > 1U << TOOL_CELL;
    /* The words go to the top if the cursor comes near them. */
    const bool on_top = at.y + CELL > floor - (has_tools ? 2 : 1) * WORDS_HEIGHT;
    const int32_t y = on_top ? HUD_HEIGHT + 1 : floor - WORDS_HEIGHT;
    const int32_t left = hand->tool == TOOL_CELL || !hand->touched ? draw_touch(game, touch, y) : 0;
    const int32_t right = draw_verdict(y);
    if (hand->tool == TOOL_CELL) {
        const int32_t count = neighbours(game);
        const uint32_t allowed = touch == TOUCH_TAKE ? CURSOR_TAKE : CURSOR_PLACE;
        scenery_sprite(&sheet_cursor,
                       (touch <= TOUCH_PLACE ? allowed : CURSOR_REFUSED) + clock / 16 % 2, at.x,
                       at.y, 0);
        if (touch != TOUCH_FAR) {
            const bool lit = cells_has(life_now(&game->room.life), hand->cursor.x, hand->cursor.y);
            scenery_sprite(&sheet_count, (uint32_t)count + (lit ? COUNT_ON_CELL : 0U), at.x, at.y,
                           0);
            draw_neighbours(count, left + MARGIN, right, y);
        }
    } else {
        draw_figure(&tools[hand->tool], at, touch == TOUCH_PLACE || hand->touched, clock);
    }
    if (has_tools) {
        draw_tool(&tools[hand->tool], on_top ? y + WORDS_HEIGHT : y - WORDS_HEIGHT);
    }
}
