#include "hand.h"

#include "hw/fixed.h"

enum { REPEAT_DELAY = 14, REPEAT_EVERY = 5, AHEAD = 2 /* cells */ };

static void find_reach(struct hand *hand, const struct room *room) {
    const int32_t left = hand->centre.x - HAND_REACH;
    uint32_t open[HAND_SIDE];
    for (int32_t v = 0; v < HAND_SIDE; v++) {
        const int32_t y = hand->centre.y - HAND_REACH + v;
        const uint64_t row = cells_inside(0, y) ? ~room->walls.rows[y] : 0;
        open[v] = (uint32_t)(left < 0 ? row << -left : row >> left) & ((1U << HAND_SIDE) - 1);
        hand->reach[v] = v == HAND_REACH ? 1U << HAND_REACH : 0;
    }
    for (bool grew = true; grew;) {
        grew = false;
        for (int32_t v = 0; v < HAND_SIDE; v++) {
            const uint32_t row = hand->reach[v];
            const uint32_t fresh = (row << 1 | row >> 1 | (v > 0 ? hand->reach[v - 1] : 0U) |
                                    (v < HAND_SIDE - 1 ? hand->reach[v + 1] : 0U)) &
                                   open[v] & ~row;
            hand->reach[v] = (uint16_t)(row | fresh);
            grew |= fresh != 0;
        }
    }
}

bool hand_reaches(const struct hand *hand, int32_t x, int32_t y) {
    const uint32_t u = (uint32_t)(x - hand->centre.x + HAND_REACH);
    const uint32_t v = (uint32_t)(y - hand->centre.y + HAND_REACH);
    return u < HAND_SIDE && v < HAND_SIDE && ((hand->reach[v] >> u) & 1) != 0;
}

static struct place within_square(const struct hand *hand, int32_t x, int32_t y) {
    return (struct place){
        (uint8_t)clamp(x, hand->centre.x - HAND_REACH, hand->centre.x + HAND_REACH),
        (uint8_t)clamp(y, hand->centre.y - HAND_REACH, hand->centre.y + HAND_REACH)};
}

static void move_cursor(struct hand *hand, const struct level *level, int32_t dx, int32_t dy) {
    hand->cursor = within_square(hand, clamp(hand->cursor.x + dx, 1, level->width - 2),
                                 clamp(hand->cursor.y + dy, 1, level->height - 2));
}

/* Moves the cursor to this cell if that is the nearest yet to `ahead`. */
static void consider(struct hand *hand, struct place ahead, int32_t *nearest, int32_t x,
                     int32_t y) {
    const int32_t distance = (x - ahead.x) * (x - ahead.x) + (y - ahead.y) * (y - ahead.y);
    if (distance < *nearest && hand_reaches(hand, x, y)) {
        *nearest = distance;
        hand->cursor = (struct place){(uint8_t)x, (uint8_t)y};
    }
}

static void snap(struct hand *hand, const struct room *room) {
    const struct life *life = &room->life;
    const struct level *level = life->level;
    const struct place ahead = hand->cursor;
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < level->mark_count && hand->carried > 0; i++) {
        if (room_mark_shows(room, i)) {
            consider(hand, ahead, &nearest, level->marks[i].x, level->marks[i].y);
        }
    }
    const bool may_take = hand->carried < level->hand && hand->tool == TOOL_CELL;
    /* First the cells that can be taken. Failing those, any but its own, to get out of a wall. */
    for (int32_t round = !may_take; round < 2 && nearest == INT32_MAX; round++) {
        for (int32_t y = hand->centre.y - HAND_REACH; y <= hand->centre.y + HAND_REACH; y++) {
            for (int32_t x = hand->centre.x - HAND_REACH; x <= hand->centre.x + HAND_REACH; x++) {
                if (round == 0 ? cells_has(life_now(life), x, y) && !cells_has(&level->mist, x, y)
                               : x != hand->centre.x || y != hand->centre.y) {
                    consider(hand, ahead, &nearest, x, y);
                }
            }
        }
    }
}

void hand_aim(struct hand *hand, const struct fly *fly, const struct room *room) {
    hand->aiming = true;
    hand->touched = false;
    hand->repeat = 0;
    hand->tool = hand->carried < tools[hand->tool].count ? TOOL_CELL : hand->tool;
    hand->centre = hand->cursor = body_cell(&fly->body);
    find_reach(hand, room);
    move_cursor(hand, room->life.level, fly->heading[AXIS_X] * AHEAD, fly->heading[AXIS_Y] * AHEAD);
    snap(hand, room);
}

static enum touch touch_cell(const struct hand *hand, const struct fly *fly,
                             const struct room *room, int32_t x, int32_t y) {
    /* A figure may stick out past the square that the cursor keeps to. */
    const struct place nearest = within_square(hand, x, y);
    if (!hand_reaches(hand, nearest.x, nearest.y) || !cells_inside(x, y) ||
        cells_has(&room->walls, x, y)) {
        return TOUCH_FAR;
    }
    if (cells_has(&room->life.level->mist, x, y)) {
        return TOUCH_MIST;
    }
    if (cells_has(life_now(&room->life), x, y)) {
        return hand->tool == TOOL_CELL ? TOUCH_TAKE : TOUCH_CROWDED;
    }
    const struct place place = {(uint8_t)x, (uint8_t)y};
    return fly_near(fly, place, FLY_HURT_HALF + HAZARD_HALF + 1) ? TOUCH_CROWDED : TOUCH_PLACE;
}

enum touch hand_touch(const struct hand *hand, const struct fly *fly, const struct room *room) {
    const struct figure *tool = &tools[hand->tool];
    enum touch touch = room->interlude > 0 ? TOUCH_BARREN : TOUCH_PLACE;
    for (int32_t i = 0; i < tool->count && touch == TOUCH_PLACE; i++) {
        touch = touch_cell(hand, fly, room, hand->cursor.x + tool->cells[i].x,
                           hand->cursor.y + tool->cells[i].y);
    }
    if (touch == TOUCH_TAKE && hand->carried == room->life.level->hand) {
        return TOUCH_FULL;
    }
    return touch == TOUCH_PLACE && hand->carried < tool->count ? TOUCH_EMPTY : touch;
}

void hand_change(const struct hand *hand, struct life *life) {
    const struct figure *tool = &tools[hand->tool];
    for (int32_t i = 0; i < tool->count; i++) {
        cells_flip(life_edit(life), hand->cursor.x + tool->cells[i].x,
                   hand->cursor.y + tool->cells[i].y);
    }
    life_foresee(life);
}

static uint32_t use(struct hand *hand, const struct fly *fly, struct room *room) {
    const enum touch touch = hand_touch(hand, fly, room);
    if (touch != TOUCH_TAKE && touch != TOUCH_PLACE) {
        return EVENT_REFUSE;
    }
    hand_change(hand, &room->life);
    hand->touched = !hand->touched;
    hand->carried = (uint8_t)(hand->carried + (touch == TOUCH_TAKE ? 1 : -tools[hand->tool].count));
    return touch == TOUCH_TAKE ? EVENT_TAKE : EVENT_PLACE;
}

static void turn_tool(struct hand *hand, const struct level *level, int32_t way) {
    do {
        hand->tool = (uint8_t)((hand->tool + way + TOOLS) % TOOLS);
    } while (hand->tool != TOOL_CELL && ((level->tools >> hand->tool) & 1) == 0);
}

/* A direction that was already down in flight does not count until it is pressed again. */
static uint16_t steering(struct hand *hand, uint16_t pad, uint16_t pressed) {
    if ((pressed & PAD_WAYS) != 0) {
        hand->repeat = REPEAT_DELAY;
        return pressed;
    }
    if (hand->repeat == 0 || --hand->repeat > 0) {
        return 0;
    }
    hand->repeat = REPEAT_EVERY;
    return pad;
}

uint32_t hand_step(struct hand *hand, const struct fly *fly, struct room *room, uint16_t pad) {
    const uint16_t pressed = pad & ~fly->held;
    const struct place from = hand->cursor;
    const uint8_t tool = hand->tool;
    const uint16_t way = steering(hand, pad, pressed);
    move_cursor(hand, room->life.level, keys_axis(way, KEY_LEFT, KEY_RIGHT),
                keys_axis(way, KEY_UP, KEY_DOWN));
    if (keys_axis(pressed, KEY_L, KEY_R) != 0) {
        turn_tool(hand, room->life.level, keys_axis(pressed, KEY_L, KEY_R));
    }
    const bool moved = hand->cursor.x != from.x || hand->cursor.y != from.y || hand->tool != tool;
    hand->touched &= !moved;
    return (moved ? EVENT_CURSOR : 0) | ((pressed & PAD_TOUCH) != 0 ? use(hand, fly, room) : 0);
}
