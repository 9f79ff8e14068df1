#include "life.h"

#include "hw/fixed.h"

#include <string.h>

enum { BAND_ROWS = 7, ROW_WORDS_MAX = LEVEL_WIDTH_MAX / 32 };
_Static_assert((LEVEL_PERIOD_MIN - 1) * BAND_ROWS >= LEVEL_HEIGHT_MAX,
               "the shortest generation has a frame for each band");

enum { BURNS_FLOWN = 1 << 0, BURNS_FADING = 1 << 1, BURNS_BORN = 1 << 2 };

/* With their tails this far along, even three diagonal comets light their cell over half. */
#define ARRIVED (GLOW_ONE * 3 / 5)
#define LIT (GLOW_ONE * 9 / 16)

static int32_t stride_of(const struct level *level) {
    return (int32_t)GLOW_ROW_WORDS(level->width);
}

static glow_grid view(const struct life *life, uint8_t which) {
    const struct level *level = life->level;
    return (glow_grid){(uint32_t *)life->words[which], level->width, level->height,
                       stride_of(level), false};
}

glow_grid life_now(const struct life *life) {
    return view(life, life->now);
}

glow_grid life_next(const struct life *life) {
    return view(life, life->next);
}

/* Steps up to BAND_ROWS rows, as a small torus of their own with one more row on either side. */
static void step_band(const struct level *level, uint32_t *to, const uint32_t *from, int32_t top,
                      int32_t rows) {
    uint32_t before[(BAND_ROWS + 2) * ROW_WORDS_MAX];
    uint32_t after[(BAND_ROWS + 2) * ROW_WORDS_MAX];
    const int32_t stride = stride_of(level);
    const int32_t above = (top == 0 ? level->height : top) - 1;
    const int32_t below = top + rows == level->height ? 0 : top + rows;
    const int32_t words = rows * stride;
    uint32_t any = 0;
    for (int32_t w = 0; w < stride; w++) {
        any |= before[w] = from[above * stride + w];
        any |= before[stride + words + w] = from[below * stride + w];
    }
    for (int32_t i = 0; i < words; i++) {
        any |= before[stride + i] = from[top * stride + i];
    }
    const glow_grid band = {before, level->width, rows + 2, stride, true};
    glow_grid stepped = {.words = after};
    if (any != 0) {
        glow_grid_step(&stepped, &band, (glow_rule)GLOW_RULE_LIFE);
    }
    for (int32_t i = 0; i < words; i++) {
        to[top * stride + i] = any != 0 ? after[stride + i] & ~level->rock[top * stride + i] : 0;
    }
}

static void find_burning(struct life *life) {
    const glow_curves curves = glow_curves_at(life->t);
    life->burning = (uint8_t)((curves.residue >= LIT ? BURNS_FLOWN : 0) |
                              (curves.fade >= LIT ? BURNS_FADING : 0) |
                              (curves.tail >= ARRIVED ? BURNS_BORN : 0));
}

static void begin_generation(struct life *life) {
    if (life->period != life->coming_period) {
        life->period = life->coming_period;
        life->t_step = GLOW_ONE / life->period;
    }
    life->frame = 0;
    life->rows_done = 0;
    life->t = 0;
}

void life_start(struct life *life, const struct level *level, const uint32_t *cells) {
    *life = (struct life){.level = level, .next = 1, .later = 2, .coming_period = level->period};
    memcpy(life->words[life->now], cells, sizeof life->words[0]);
    for (int32_t top = 0; top < level->height; top += BAND_ROWS) {
        step_band(level, life->words[life->next], cells, top,
                  clamp(BAND_ROWS, 0, level->height - top));
    }
    begin_generation(life);
    find_burning(life);
}

static void plant(struct life *life, const struct seed *seed) {
    glow_grid now = life_now(life);
    for (int32_t dy = -1; dy <= 1; dy++) {
        for (int32_t dx = -1; dx <= 1; dx++) {
            if (seed_has(seed->cells, dx, dy)) {
                glow_grid_set(&now, seed->at.x + dx, seed->at.y + dy, true);
            }
        }
    }
    step_band(life->level, life->words[life->next], now.words, seed->at.y - 2, 5);
}

/* One seed a generation at most, which bounds the work of that frame. */
static void plant_due_seed(struct life *life) {
    for (struct seed *seed = life->seeds; seed < life->seeds + SEED_SLOTS; seed++) {
        if (seed->wait > 0) {
            seed->wait--;
        } else if (seed->cells != 0) {
            plant(life, seed);
            seed->cells = 0;
            return;
        }
    }
}

static void work_ahead(struct life *life) {
    const int32_t frames_left = life->period - life->frame;
    const int32_t rows_left = life->level->height - life->rows_done;
    int32_t rows = rows_left < 3 ? rows_left : 3;
    while (rows * frames_left < rows_left) {
        rows++;
    }
    if (rows > 0) {
        step_band(life->level, life->words[life->later], life->words[life->next], life->rows_done,
                  rows);
        life->rows_done = (uint8_t)(life->rows_done + rows);
    }
}

bool life_tick(struct life *life) {
    const bool begins = ++life->frame == life->period;
    if (begins) {
        const uint8_t spare = life->now;
        life->now = life->next;
        life->next = life->later;
        life->later = spare;
        life->generation++;
        begin_generation(life);
        plant_due_seed(life);
    } else {
        life->t += life->t_step;
        work_ahead(life);
    }
    find_burning(life);
    return begins;
}

static bool alive(const struct life *life, uint8_t which, int32_t x, int32_t y) {
    const struct level *level = life->level;
    return (uint32_t)x < level->width && (uint32_t)y < level->height &&
           ((life->words[which][y * stride_of(level) + (x >> 5)] >> (x & 31)) & 1U) != 0;
}

static bool beside_birth(const struct life *life, int32_t x, int32_t y) {
    for (int32_t row = y - 1; row <= y + 1; row++) {
        for (int32_t column = x - 1; column <= x + 1; column++) {
            if (alive(life, life->next, column, row) && !alive(life, life->now, column, row)) {
                return true;
            }
        }
    }
    return false;
}

bool life_burns(const struct life *life, int32_t x, int32_t y) {
    const bool will_live = alive(life, life->next, x, y);
    if (!alive(life, life->now, x, y)) {
        return will_live && (life->burning & BURNS_BORN) != 0;
    }
    if (will_live || (life->burning & BURNS_FLOWN) != 0) {
        return true;
    }
    return (life->burning & BURNS_FADING) != 0 && !beside_birth(life, x, y);
}

uint16_t seed_glider(int32_t dx, int32_t dy) {
    /* In octal each digit is a row, the bottom one first. */
    static const uint16_t gliders[2][2] = {{0217, 0247}, {0712, 0742}};
    return gliders[dy > 0][dx > 0];
}
