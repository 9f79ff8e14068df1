#include "doors.h"

#include "actors.h"
#include "hud.h"
#include "hues.h"
#include "hw/sprites.h"
#include "labels.h"
#include "motes.h"
#include "sound/sound.h"
#include "text.h"

enum { WHITE = 2 /* among door_colors */, STAGES = 5, STAGE_FRAMES = 2, NEWS_FRAMES = 150 };
enum { OPEN = STAGES * STAGE_FRAMES };

static struct {
    struct door {
        struct place middle;
        uint8_t opening; /* from 0, shut, to OPEN */
    } each[LEVEL_DOORS];
    uint32_t were_open, have_opened;
    int32_t news, news_frames; /* the door that has opened out of view */
} doors;

static int32_t stage_of(const struct door *door) {
    return (door->opening + STAGE_FRAMES - 1) / STAGE_FRAMES;
}

/* It flashes, shrinks to its middle, and leaves a speck at each corner. */
static void draw_tile(int32_t door) {
    const uint32_t *shut = room_tiles + door * TILE_WORDS;
    const uint32_t dark = (hues_of_door(door) + 1) * EVERY_PIXEL;
    const int32_t stage = stage_of(&doors.each[door]);
    const int32_t inset = stage > 0 ? stage - 1 : 0;
    const uint32_t within = stage < STAGES ? UINT32_MAX >> 8 * inset << 4 * inset : 0;
    uint32_t *tile = scenery_tile(TILE_DOORS + door);
    for (int32_t y = 0; y < CELL; y++) {
        const uint32_t shown = y >= inset && y < CELL - inset ? within : 0;
        const uint32_t specks = y == 1 || y == CELL - 2 ? dark & 0x0F0000F0U & ~shown : 0;
        tile[y] = ((stage == 1 ? WHITE * EVERY_PIXEL : shut[y]) & shown) | specks;
    }
}

/* Half way along the middle one of its rows. */
static struct place middle_of(const cells *door) {
    uint8_t rows[CELLS_HEIGHT] = {0};
    int32_t count = 0;
    for (int32_t y = 0; y < CELLS_HEIGHT; y++) {
        if (door->rows[y] != 0) {
            rows[count++] = (uint8_t)y;
        }
    }
    const uint8_t y = rows[count / 2];
    const uint64_t row = door->rows[y] | (count == 0);
    return (struct place){(uint8_t)((__builtin_ctzll(row) + 63 - __builtin_clzll(row)) / 2), y};
}

void doors_enter(const struct level *level) {
    for (int32_t door = 0; door < LEVEL_DOORS; door++) {
        doors.each[door] = (struct door){middle_of(&level->doors[door]), 0};
    }
}

static bool is_seen(const cells *door, struct point camera) {
    uint64_t columns = 0;
    for (int32_t y = camera.y / CELL; y < (camera.y + SCREEN_HEIGHT) / CELL; y++) {
        columns |= door->rows[y];
    }
    return (columns >> (camera.x / CELL) & ((1U << SCREEN_WIDTH / CELL) - 1)) != 0;
}

/* A door that keeps opening and shutting is news only once, and is then heard only in view. */
static void announce(int32_t door, bool opens, bool seen) {
    const bool first = opens && (doors.have_opened >> door & 1) == 0;
    doors.have_opened |= (uint32_t)opens << door;
    if (first && seen) {
        motes_burst_at(&sheet_frost, doors.each[door].middle, 2 * GLOW_SUBPX);
    } else if (first) {
        doors.news = door;
        doors.news_frames = NEWS_FRAMES;
    }
    if (first || seen) {
        sound_play(opens ? EFFECT_DOOR : EFFECT_SHUT);
    }
}

void doors_reset(const struct room *room) {
    doors.were_open = doors.have_opened = room->doors_open;
    doors.news_frames = 0;
}

void doors_react(const struct game *game, struct point camera) {
    const struct room *room = &game->room;
    /* What opens before the player has touched a cell is no news. */
    doors.have_opened |= game->cells_changed == 0 ? room->doors_open : 0U;
    const uint32_t moved = room->doors_open ^ doors.were_open;
    doors.were_open = room->doors_open;
    for (int32_t door = 0; moved >> door != 0; door++) {
        if ((moved >> door & 1) != 0) {
            announce(door, (room->doors_open >> door & 1) != 0,
                     is_seen(&room->life.level->doors[door], camera));
        }
    }
}

static void draw_news(struct point camera, uint32_t clock) {
    const struct point door = place_on_screen(doors.each[doors.news].middle, camera);
    if (is_in_view(door)) {
        doors.news_frames = 0;
        return;
    }
    const struct point arrow = hud_point_to(&sheet_exit_arrow, door, clock);
    const int32_t width = label_set(LABEL_NEWS, "Door open", TONE_GOLD);
    const int32_t inward = arrow.x > SCREEN_WIDTH / 2 ? -1 : 1;
    const int32_t x = arrow.x + inward * (CELL + 3);
    scenery_sprite(&sheet_tag, (uint32_t)doors.news, x, arrow.y,
                   SPRITE_BANK(BANK_DOORS + doors.news));
    label_draw(LABEL_NEWS, x + inward * (CELL - 2) - (inward < 0 ? width : 0),
               arrow.y - LABEL_HEIGHT / 2);
}

void doors_draw(const struct room *room, struct point camera, uint32_t clock) {
    for (int32_t i = 0; i < LEVEL_DOORS; i++) {
        struct door *door = &doors.each[i];
        const bool open = (room->doors_open >> i & 1) != 0;
        if (door->opening != (open ? OPEN : 0)) {
            const int32_t stage = stage_of(door);
            door->opening = (uint8_t)(open ? door->opening + 1 : (stage - 1) * STAGE_FRAMES);
            if (stage_of(door) != stage) {
                draw_tile(i);
            }
        }
    }
    if (doors.news_frames > 0 && (room->doors_open >> doors.news & 1) != 0) {
        doors.news_frames--;
        draw_news(camera, clock);
    }
}
