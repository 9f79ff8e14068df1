#include "room.h"

#include <string.h>

enum { INTERLUDE_FRAMES = 144 };

/* Opens or shuts these doors. */
static void move_doors(struct room *room, uint32_t doors) {
    const struct level *level = room->life.level;
    for (int32_t door = 0; door < LEVEL_DOORS; door++) {
        for (int32_t y = 0; y < level->height && ((doors >> door) & 1) != 0; y++) {
            room->walls.rows[y] ^= level->doors[door].rows[y];
        }
    }
}

static void find_barren(struct room *room) {
    const struct level *level = room->life.level;
    cells *barren = &room->life.barren;
    if (room->interlude > 0) {
        memset(barren, 0xFF, sizeof *barren);
    }
    for (int32_t y = 0; y < level->height && room->interlude == 0; y++) {
        barren->rows[y] = level->rock.rows[y] | (room->walls.rows[y] & ~level->bounds.rows[y]);
    }
    life_foresee(&room->life);
}

void room_start(struct room *room, const struct level *level) {
    memset(room, 0, sizeof *room);
    life_start(&room->life, level, &level->phases[0].seeds);
    room->walls = level->bounds;
    move_doors(room, (1U << LEVEL_DOORS) - 1);
    find_barren(room);
}

/* Whether this generation counts towards the sensor's wait. */
static bool is_met(const struct room *room, const struct sensor *sensor) {
    const cells *now = life_now(&room->life);
    if (sensor->kind == SENSOR_HEART) {
        return sensor_covers(sensor, &room_phase(room)->seeds, now);
    }
    return sensor_covers(sensor, now, NULL) != (sensor->kind == SENSOR_SHADE);
}

static uint32_t changes(uint32_t before, uint32_t after, uint32_t on_event, uint32_t off_event) {
    return ((after & ~before) != 0 ? on_event : 0) | ((before & ~after) != 0 ? off_event : 0);
}

static uint32_t read_sensors(struct room *room) {
    const struct phase *phase = room_phase(room);
    const uint32_t before = room->sensors_on;
    uint32_t events = 0;
    room->sensors_on = 0;
    for (int32_t i = 0; i < phase->sensor_count; i++) {
        const struct sensor *sensor = &phase->sensors[i];
        uint8_t *count = &room->counts[i];
        const bool latches = sensor->kind != SENSOR_PLATE && sensor->kind != SENSOR_SHADE;
        if (latches && *count == sensor->wait) {
            room->sensors_on |= (uint16_t)((sensor->kind != SENSOR_NEST) << i);
            continue;
        }
        *count = (uint8_t)(is_met(room, sensor) ? *count + (*count < sensor->wait) : 0);
        if (*count == sensor->wait && sensor->kind == SENSOR_NEST) {
            room->spoilt = true;
            events |= EVENT_NEST;
        } else if (*count == sensor->wait) {
            room->sensors_on |= (uint16_t)(1U << i);
        }
    }
    return events | changes(before, room->sensors_on, EVENT_SENSOR_ON, EVENT_SENSOR_OFF);
}

/* Bit d: door d has a sensor that is on, or off. Bit NO_DOOR is for those of no door. */
static uint32_t doors_with(const struct room *room, bool on) {
    const struct phase *phase = room_phase(room);
    uint32_t doors = 0;
    for (int32_t i = 0; i < phase->sensor_count; i++) {
        if (phase->sensors[i].kind != SENSOR_NEST && ((room->sensors_on >> i) & 1) == on) {
            doors |= 1U << phase->sensors[i].door;
        }
    }
    return doors;
}

static void end_phase(struct room *room) {
    const struct level *level = room->life.level;
    room->doors_kept = room->doors_open;
    room->beaten = room->phase == level->phase_count - 1;
    if (!room->beaten) {
        room->phase++;
        room->interlude = (uint8_t)(INTERLUDE_FRAMES / (level->beats * world_beat(level->world)));
        room->sensors_on = 0;
        memset(room->counts, 0, sizeof room->counts);
    }
}

static uint32_t wait_for_phase(struct room *room) {
    if (--room->interlude > 0) {
        return 0;
    }
    *life_edit(&room->life) = room_phase(room)->seeds;
    room->life.generation = 0;
    find_barren(room);
    return EVENT_PHASE_BEGINS;
}

static uint32_t answer_generation(struct room *room) {
    if (room->interlude > 0) {
        return EVENT_GENERATION | wait_for_phase(room);
    }
    uint32_t events = room->beaten ? 0 : read_sensors(room);
    if ((events & (EVENT_SENSOR_ON | EVENT_SENSOR_OFF)) == 0) {
        return EVENT_GENERATION | events;
    }
    const uint32_t before = room->doors_open;
    const uint32_t waiting = doors_with(room, false);
    room->doors_open =
        (uint8_t)((doors_with(room, true) & ~waiting & ~(1U << NO_DOOR)) | room->doors_kept);
    events |= changes(before, room->doors_open, EVENT_DOOR_OPENS, EVENT_DOOR_SHUTS);
    if (waiting == 0 && level_is_boss(room->life.level)) {
        end_phase(room);
        events |= EVENT_PHASE_ENDS;
    }
    if (room->doors_open != before || room->interlude > 0) {
        move_doors(room, room->doors_open ^ before);
        find_barren(room);
    }
    return EVENT_GENERATION | events;
}

uint32_t room_tick(struct room *room, enum pace pace) {
    return life_tick(&room->life, pace) ? answer_generation(room) : 0;
}

uint32_t room_advance(struct room *room) {
    life_advance(&room->life);
    return answer_generation(room);
}

bool room_at_rest(const struct room *room) {
    const struct phase *phase = room_phase(room);
    bool counting = false;
    for (int32_t i = 0; i < phase->sensor_count && !room->beaten; i++) {
        counting |= room->counts[i] > 0 && room->counts[i] < phase->sensors[i].wait;
    }
    return room->life.calm > 1 && room->interlude == 0 && !counting;
}
