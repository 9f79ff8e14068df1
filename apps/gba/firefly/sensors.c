#include "sensors.h"

#include "hud.h"
#include "hues.h"
#include "hw/fixed.h"
#include "hw/sprites.h"
#include "motes.h"
#include "sound/sound.h"

enum { OUTSIDE = 2 /* pixels from the cells to the frame's outer edge */, LONG = 4 /* cells */ };
enum { KIND_WIDTH = 12, THROB = 4 /* frames */ };

static struct {
    uint32_t were_on, have_been_on, tagged; /* a bit each */
    struct picture {
        const struct sheet *sheet;
        uint32_t frame;
        struct point at;
        uint32_t look;
    } behind[2 * PHASE_SENSORS_MAX];
    int32_t behind_count;
} sensors;

/* Pixels of the screen. */
struct box {
    int32_t left, top, right, bottom;
};

static struct box box_of(const struct sensor *sensor, struct point camera) {
    const int32_t left = sensor->at.x * CELL - camera.x;
    const int32_t top = sensor->at.y * CELL - camera.y;
    return (struct box){left, top, left + sensor->width * CELL, top + sensor->height * CELL};
}

static bool is_seen(struct box box) {
    return box.right > -CELL && box.left < SCREEN_WIDTH + CELL && box.bottom > -CELL &&
           box.top < SCREEN_HEIGHT + 2 * CELL;
}

/* Not if the tag would lie on another sensor of the same door, which then wears it for both. */
static bool needs_tag(const struct phase *phase, const struct sensor *sensor) {
    const int32_t x = sensor->at.x + sensor->width / 2;
    for (int32_t i = 0; i < phase->sensor_count; i++) {
        const struct sensor *other = &phase->sensors[i];
        const int32_t gap = sensor->at.y - other->at.y - other->height;
        if (other->door == sensor->door && gap >= 0 && gap < 2 && x >= other->at.x - 1 &&
            x <= other->at.x + other->width) {
            return false;
        }
    }
    return sensor->door != NO_DOOR && sensor->kind != SENSOR_NEST;
}

void sensors_reset(const struct room *room) {
    const struct phase *phase = room_phase(room);
    sensors.were_on = sensors.have_been_on = room->sensors_on;
    sensors.tagged = 0;
    for (int32_t i = 0; i < phase->sensor_count; i++) {
        sensors.tagged |= (uint32_t)needs_tag(phase, &phase->sensors[i]) << i;
    }
}

/* One that keeps coming on is heard out of view only once. */
void sensors_react(const struct room *room, struct point camera) {
    const uint32_t lit = room->sensors_on & ~sensors.were_on;
    bool heard = (lit & ~sensors.have_been_on) != 0;
    for (int32_t i = 0; lit >> i != 0; i++) {
        const struct box box = box_of(&room_phase(room)->sensors[i], camera);
        if ((lit >> i & 1) != 0 && is_seen(box)) {
            const struct body middle = {{((box.left + box.right) / 2 + camera.x) * GLOW_SUBPX,
                                         ((box.top + box.bottom) / 2 + camera.y) * GLOW_SUBPX},
                                        {0, 0}};
            motes_add(&sheet_ripple, &middle);
            heard = true;
        }
    }
    if (heard) {
        sound_play(EFFECT_SENSOR);
    }
    sensors.were_on = room->sensors_on;
    sensors.have_been_on |= lit;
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

static void draw_picture(struct picture picture, bool behind) {
    if (behind) {
        sensors.behind[sensors.behind_count++] = picture;
    } else {
        scenery_sprite(picture.sheet, picture.frame, picture.at.x, picture.at.y, picture.look);
    }
}

/* Whether what a sensor wears about this cell would lie on the glow, and not on a wall. */
static bool hides_a_cell(const struct life *life, int32_t x, int32_t y) {
    return cells_inside(x - 1, y) && !cells_has(&life->level->rock, x, y) &&
           ((life_now(life)->rows[y] | life_next(life)->rows[y]) >> (x - 1) & 7) != 0;
}

/* A sensor that lies over live cells wears its picture on its top edge, and any other in its
 * middle, behind the glow. What it wears slides along to stay in view, and hides no cell. */
static void draw_sensor(const struct room *room, int32_t index, struct box box, struct point camera,
                        uint32_t on) {
    const struct sensor *sensor = &room_phase(room)->sensors[index];
    const bool is_red = sensor->kind == SENSOR_NEST || sensor->kind == SENSOR_HEART;
    const uint32_t doorless = is_red ? SPRITE_BANK(BANK_DANGER) : 0;
    const uint32_t look =
        sensor->door == NO_DOOR ? doorless : SPRITE_BANK(BANK_DOORS + sensor->door);
    const bool on_edge = sensor->kind == SENSOR_SHADE || sensor->kind == SENSOR_HEART;
    const bool tagged = (sensors.tagged >> index & 1) != 0;
    const int32_t x =
        (clamp(box.left, 0, box.right - CELL) + clamp(box.right, box.left + CELL, SCREEN_WIDTH)) /
        2;
    const int32_t slide = sensor->height > LONG ? (sensor->height - LONG) * CELL : 0;
    const int32_t top = clamp(HUD_HEIGHT + CELL + OUTSIDE, box.top, box.top + slide);
    const int32_t above = top - OUTSIDE - CELL / 2;
    const int32_t beside = on_edge && tagged ? KIND_WIDTH / 2 : 0;
    const uint32_t picture = 2U * sensor->kind + on;
    const bool yields = hides_a_cell(&room->life, (x + camera.x) / CELL, (above + camera.y) / CELL);
    if (tagged) {
        draw_picture((struct picture){&sheet_tag, sensor->door, {x + beside + 1, above + 1}, look},
                     yields);
    }
    if (on_edge) {
        const bool throbs = sensor->kind == SENSOR_HEART && !on && room->life.beat_frame < THROB;
        draw_picture((struct picture){&sheet_kind, picture, {x - beside, above - 1 - throbs}, look},
                     yields);
    } else {
        draw_picture(
            (struct picture){&sheet_kind, picture, {x, (box.top + box.bottom) / 2 + 1}, look},
            true);
    }
    /* A heart's count is in the boss's bar. */
    if (sensor->wait > 1 && room->counts[index] < sensor->wait && sensor->kind != SENSOR_HEART) {
        const int32_t length = sensor->width < 3 ? 2 : 3;
        /* It lies between two rows of cells, so that it hides the middle of none. */
        const int32_t bottom = clamp(SCREEN_HEIGHT - CELL / 2 - (camera.y + CELL / 2) % CELL,
                                     box.bottom - slide, box.bottom);
        hud_draw_gauge(
            &sheet_gauge,
            (struct point){x - length * CELL / 2, bottom + (bottom == box.bottom ? OUTSIDE : 0)},
            length, room->counts[index], sensor->wait, look);
    }
    draw_frame(sensor, box, on, look);
}

void sensors_draw(const struct room *room, uint32_t foreseen, struct point camera, uint32_t clock) {
    const struct phase *phase = room_phase(room);
    const uint32_t lit = room->sensors_on | (clock % 32 < 16 ? foreseen : 0);
    sensors.behind_count = 0;
    for (int32_t i = 0; i < phase->sensor_count; i++) {
        const struct sensor *sensor = &phase->sensors[i];
        const struct box box = box_of(sensor, camera);
        if (is_seen(box)) {
            draw_sensor(room, i, box, camera,
                        sensor->kind == SENSOR_NEST ? room->counts[i] == sensor->wait
                                                    : lit >> i & 1);
        }
    }
}

void sensors_draw_behind(void) {
    for (int32_t i = 0; i < sensors.behind_count; i++) {
        const struct picture *picture = &sensors.behind[i];
        scenery_sprite(picture->sheet, picture->frame, picture->at.x, picture->at.y,
                       picture->look | SPRITE_PRIORITY(SCENERY_BEHIND));
    }
}

glow_rect sensors_spoilt(const struct room *room) {
    const struct phase *phase = room_phase(room);
    for (int32_t i = 0; i < phase->sensor_count; i++) {
        const struct sensor *nest = &phase->sensors[i];
        if (nest->kind == SENSOR_NEST && room->counts[i] == nest->wait) {
            return (glow_rect){nest->at.x, nest->at.y, nest->width, nest->height};
        }
    }
    return (glow_rect){0};
}
