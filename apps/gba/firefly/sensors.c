#include "sensors.h"

#include "hues.h"
#include "hw/fixed.h"
#include "hw/sprites.h"
#include "motes.h"

enum { OUTSIDE = 2 /* pixels from the cells to the frame's outer edge */, LONG = 4 /* cells */ };
enum { KIND_WIDTH = 12 };

static uint32_t were_on;

/* Pixels of the screen. */
struct box {
    int32_t left, top, right, bottom;
};

void sensors_react(const struct room *room, uint32_t events) {
    const uint32_t lit = (events & EVENT_SENSOR_ON) != 0 ? room->sensors_on & ~were_on : 0;
    were_on = room->sensors_on;
    for (int32_t i = 0; lit >> i != 0; i++) {
        const struct sensor *sensor = &room_phase(room)->sensors[i];
        const struct body middle = {{(2 * sensor->at.x + sensor->width) * CELL * GLOW_SUBPX / 2,
                                     (2 * sensor->at.y + sensor->height) * CELL * GLOW_SUBPX / 2},
                                    {0, 0}};
        if ((lit >> i & 1) != 0) {
            motes_add(&sheet_ripple, &middle);
        }
    }
}

/* Dashes repeat every half cell, so the pieces of a frame may overlap. */
static void draw_frame(const struct sensor *sensor, struct box box, uint32_t on, uint32_t look) {
    if (sensor->width == 1 && sensor->height == 1) {
        scenery_sprite(&sheet_socket, on, box.left + CELL / 2, box.top + CELL / 2, look);
        return;
    }
    const struct sheet *corner =
        sensor->width > 1 && sensor->height > 1 ? &sheet_wide_corner : &sheet_corner;
    const int32_t in = corner->side / 2 - OUTSIDE;
    scenery_sprite(corner, on, box.left + in, box.top + in, look);
    scenery_sprite(corner, on, box.right - in, box.top + in, look | SPRITE_FLIP_X);
    scenery_sprite(corner, on, box.left + in, box.bottom - in, look | SPRITE_FLIP_Y);
    scenery_sprite(corner, on, box.right - in, box.bottom - in,
                   look | SPRITE_FLIP_X | SPRITE_FLIP_Y);
    const int32_t arm = corner->side - CELL / 2;
    const uint32_t across = look + sheet_top.first_tile + on * LONG;
    const int32_t wide = sensor->width < LONG ? CELL : LONG * CELL;
    for (int32_t x = box.left + arm; x < box.right - arm; x += wide) {
        const sprite_size size = wide == CELL ? SPRITE_8X8 : SPRITE_32X8;
        const int32_t left = clamp(x, box.left, box.right - wide);
        sprites_add(left, box.top - OUTSIDE, size, across);
        sprites_add(left, box.bottom + OUTSIDE - CELL, size, across | SPRITE_FLIP_Y);
    }
    const uint32_t down = look + sheet_side.first_tile + on * LONG;
    const int32_t tall = sensor->height < LONG ? CELL : LONG * CELL;
    for (int32_t y = box.top + arm; y < box.bottom - arm; y += tall) {
        const sprite_size size = tall == CELL ? SPRITE_8X8 : SPRITE_8X32;
        const int32_t top = clamp(y, box.top, box.bottom - tall);
        sprites_add(box.left - OUTSIDE, top, size, down);
        sprites_add(box.right + OUTSIDE - CELL, top, size, down | SPRITE_FLIP_X);
    }
}

void sensors_draw_gauge(const struct sheet *sheet, struct point left, int32_t length, int32_t part,
                        int32_t whole, uint32_t look) {
    const int32_t filled = (part * length * CELL + whole - 1) / whole;
    for (int32_t x = 0; x < length * CELL; x += CELL) {
        scenery_sprite(sheet, (uint32_t)clamp(filled - x, 0, CELL), left.x + x + CELL / 2, left.y,
                       look);
    }
}

/* A sensor that lies over live cells wears its picture on its top edge, and any other in its
 * middle, behind the glow. The middle is that of the part in view. */
static void draw_badge(const struct sensor *sensor, struct box box, int32_t count, uint32_t on,
                       uint32_t look) {
    const bool on_edge = sensor->kind == SENSOR_SHADE || sensor->kind == SENSOR_HEART;
    const bool has_door = sensor->door != NO_DOOR && sensor->kind != SENSOR_NEST;
    const int32_t x =
        (clamp(box.left, 0, box.right - CELL) + clamp(box.right, box.left + CELL, SCREEN_WIDTH)) /
        2;
    const int32_t above = box.top - OUTSIDE - CELL / 2;
    const int32_t beside = on_edge && has_door ? KIND_WIDTH / 2 : 0;
    const uint32_t picture = 2U * sensor->kind + on;
    if (has_door) {
        scenery_sprite(&sheet_tag, sensor->door, x + beside + 1, above + 1, look);
    }
    if (on_edge) {
        scenery_sprite(&sheet_kind, picture, x - beside, above - 1, look);
    } else {
        scenery_sprite(&sheet_kind, picture, x, (box.top + box.bottom) / 2 + 1,
                       look | SPRITE_PRIORITY(SCENERY_BEHIND));
    }
    if (sensor->wait > 1 && count < sensor->wait) {
        const int32_t length = sensor->width < 3 ? 2 : 3;
        sensors_draw_gauge(&sheet_gauge,
                           (struct point){x - length * CELL / 2, box.bottom + OUTSIDE + 1}, length,
                           count, sensor->wait, look);
    }
}

void sensors_draw(const struct room *room, uint32_t foreseen, struct point camera, uint32_t clock) {
    const struct phase *phase = room_phase(room);
    const uint32_t lit = room->sensors_on | (clock % 32 < 16 ? foreseen : 0);
    for (int32_t i = 0; i < phase->sensor_count; i++) {
        const struct sensor *sensor = &phase->sensors[i];
        const int32_t left = sensor->at.x * CELL - camera.x;
        const int32_t top = sensor->at.y * CELL - camera.y;
        const struct box box = {left, top, left + sensor->width * CELL,
                                top + sensor->height * CELL};
        if (box.right < -2 * CELL || box.left > SCREEN_WIDTH + 2 * CELL || box.bottom < -CELL ||
            box.top > SCREEN_HEIGHT + 2 * CELL) {
            continue;
        }
        const bool is_nest = sensor->kind == SENSOR_NEST;
        const uint32_t on = is_nest ? room->counts[i] == sensor->wait : lit >> i & 1;
        const uint32_t bank = is_nest || sensor->kind == SENSOR_HEART ? BANK_DANGER : 0;
        const uint32_t look =
            SPRITE_BANK(sensor->door == NO_DOOR ? bank : BANK_DOORS + (uint32_t)sensor->door);
        draw_frame(sensor, box, on, look);
        draw_badge(sensor, box, room->counts[i], on, look);
    }
}
