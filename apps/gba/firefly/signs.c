#include "signs.h"

#include "hues.h"
#include "hw/fixed.h"
#include "hw/video.h"
#include "lighting.h"
#include "meter.h"
#include "scenery.h"

#include <string.h>

/* art/room.txt starts with the trail's two colours, the outline's and the mark's. */
enum { FIRST_CHANGING = 1 };

/* Half a row. `low` and `high` are the two bits of each cell's enum sign. */
struct planes {
    uint32_t grid, low, high;
};

static struct {
    const struct level *level;
    struct planes wanted[CELLS_HEIGHT][2], shown[CELLS_HEIGHT][2];
    cells hidden_marks;
    uint64_t stale, used; /* rows, a bit each */
} signs;

void signs_enter(const struct level *level) {
    memset(&signs, 0, sizeof signs);
    signs.level = level;
}

void signs_set_row(int32_t y, const struct sign_row *row) {
    const uint64_t bit = (uint64_t)1 << y;
    const bool blank = (row->grid | row->trail | row->gained | row->lost) == 0;
    if (blank && (signs.used & bit) == 0) {
        return;
    }
    const uint64_t low = row->lost | (row->trail & ~row->gained);
    const uint64_t high = row->lost | row->gained;
    signs.wanted[y][0] = (struct planes){(uint32_t)row->grid, (uint32_t)low, (uint32_t)high};
    signs.wanted[y][1] =
        (struct planes){(uint32_t)(row->grid >> 32), (uint32_t)(low >> 32), (uint32_t)(high >> 32)};
    signs.used = blank ? signs.used & ~bit : signs.used | bit;
    signs.stale |= bit;
}

void signs_clear(void) {
    memset(signs.wanted, 0, sizeof signs.wanted);
    signs.stale |= signs.used;
    signs.used = 0;
}

static uint32_t bare_entry(int32_t x, int32_t y) {
    return cells_has(&signs.hidden_marks, x, y) ? TILE_SIGNS | MAP_BANK(ART_ROOM_BANK) : 0;
}

void signs_follow_marks(const struct room *room) {
    for (int32_t i = 0; i < signs.level->mark_count; i++) {
        const int32_t x = signs.level->marks[i].x;
        const int32_t y = signs.level->marks[i].y;
        if (room_mark_shows(room, i) == cells_has(&signs.hidden_marks, x, y)) {
            const struct planes *shown = &signs.shown[y][x / 32];
            cells_flip(&signs.hidden_marks, x, y);
            if (((shown->low | shown->high) >> x % 32 & 1) == 0) {
                scenery_cover(x, y, bare_entry(x, y));
            }
        }
    }
}

static void draw_half(int32_t y, int32_t half) {
    const struct planes wanted = signs.wanted[y][half];
    struct planes *shown = &signs.shown[y][half];
    uint32_t changes =
        (wanted.grid ^ shown->grid) | (wanted.low ^ shown->low) | (wanted.high ^ shown->high);
    const uint32_t mist = signs.level->mist.words[2 * y + half];
    for (*shown = wanted; changes != 0; changes &= changes - 1) {
        const int32_t x = __builtin_ctz(changes);
        const uint32_t sign = (wanted.low >> x & 1) | (wanted.high >> x & 1) << 1;
        const uint32_t grid = wanted.grid >> x & 1;
        const uint32_t backing = (mist >> x & 1) != 0 ? BACKING_MIST : grid;
        scenery_cover(32 * half + x, y,
                      (sign | grid) == 0
                          ? bare_entry(32 * half + x, y)
                          : (TILE_SIGNS + backing * SIGNS + sign) | MAP_BANK(ART_ROOM_BANK));
    }
}

void signs_draw(uint32_t deadline) {
    for (; signs.stale != 0 && meter_cycles() < deadline; signs.stale &= signs.stale - 1) {
        const int32_t y = __builtin_ctzll(signs.stale);
        draw_half(y, 0);
        draw_half(y, 1);
    }
}

void signs_color(enum mood mood, uint32_t clock) {
    static const struct {
        uint16_t light, dark;
    } moods[] = {[MOOD_CALM] = {RGB15(14, 26, 31), RGB15(6, 16, 23)},
                 [MOOD_GOOD] = {RGB15(31, 28, 8), RGB15(22, 17, 4)},
                 [MOOD_DANGER] = {RGB15(31, 10, 10), RGB15(22, 5, 7)}};
    const int32_t swell = (fixed_sin(clock * 4) + FIXED_ONE) >> 6; /* 0 to 8 */
    const uint16_t changing[] = {moods[mood].light, moods[mood].dark,
                                 hues_mix(moods[mood].light, RGB15(31, 31, 31), swell),
                                 hues_mix(RGB15(31, 31, 15), RGB15(14, 12, 2), swell)};
    lighting_load(BG_PALETTE + ART_ROOM_BANK * BANK_COLORS + FIRST_CHANGING, changing,
                  sizeof changing / sizeof changing[0]);
}
