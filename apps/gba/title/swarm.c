#include "title/swarm.h"

#include "hw/fixed.h"
#include "menu/ui.h"

enum { LIGHTS = 8, FIRST_BANK = 2 /* after the menu's two */, SHADES = 6 };
enum { DRIFTERS = 14, DRIFT_TOP = 84 };
enum { COLUMNS = 72, ROWS = 8, CELL = 4, SHIP_LEFT = -24, SHIP_TOP = 55, SHIP_COLUMN = 12 };

/* clang-format off */
static const char *const cell_art[] = {
    ".44.....",
    "4664....",
    "4664....",
    ".44.....",
    "........",
    "........",
    "........",
    "........",
};

static const char *const drifter_art[] = {
    "..111...",
    ".12221..",
    "1235321.",
    "1256521.",
    "1235321.",
    ".12221..",
    "..111...",
    "........",
};
/* clang-format on */

static struct {
    uint32_t words[2][GLOW_GRID_WORDS(COLUMNS, ROWS)];
    glow_grid now, next;
    uint32_t cell, drifter, frame;
} swarm;

/* A bank for each light, from the dimmest. Dim ones are redder, or on blue they would look grey. */
static void load_colors(void) {
    static const uint8_t shades[SHADES][3] = {{3, 2, 0},   {7, 5, 0},   {13, 11, 0},
                                              {22, 16, 0}, {28, 24, 2}, {31, 31, 12}};
    for (int32_t light = 1; light <= LIGHTS; light++) {
        volatile uint16_t *bank = SPRITE_PALETTE + (FIRST_BANK + light - 1) * BANK_COLORS;
        for (int32_t i = 0; i < SHADES; i++) {
            bank[1 + i] = RGB15(shades[i][0] * light / LIGHTS,
                                shades[i][1] * light * (LIGHTS + light) / (2 * LIGHTS * LIGHTS),
                                shades[i][2] * light * light / (LIGHTS * LIGHTS));
        }
    }
}

void swarm_enter(void) {
    static const char spaceship[] = "o2bo$4bo$o3bo$b4o!";
    glow_pattern pattern;
    glow_pattern_read(&pattern, spaceship, sizeof spaceship - 1);
    glow_grid_init(&swarm.now, swarm.words[0], COLUMNS, ROWS);
    glow_grid_init(&swarm.next, swarm.words[1], COLUMNS, ROWS);
    swarm.now.torus = swarm.next.torus = true;
    glow_pattern_draw(&pattern, &swarm.next, SHIP_COLUMN, 1);
    swarm.frame = 0;
    swarm.cell = ui_take_art(cell_art, 8);
    swarm.drifter = ui_take_art(drifter_art, 8);
    load_colors();
}

static void shine(int32_t x, int32_t y, uint32_t tile, int32_t light) {
    if (light > 0) {
        sprites_add(x, y, SPRITE_8X8,
                    tile | SPRITE_TRANSLUCENT | SPRITE_BANK(FIRST_BANK + light - 1));
    }
}

/* A generation has two frames for each light, as its births brighten and its deaths dim. */
static void draw_ship(void) {
    const int32_t born = (int32_t)(swarm.frame / 2 % LIGHTS) + 1;
    if (swarm.frame % (2 * LIGHTS) == 0) {
        const glow_grid spare = swarm.now;
        swarm.now = swarm.next;
        swarm.next = spare;
        glow_grid_step(&swarm.next, &swarm.now, (glow_rule)GLOW_RULE_LIFE);
    }
    for (int32_t i = 0; i < ROWS * swarm.now.stride; i++) {
        uint32_t now = swarm.now.words[i], next = swarm.next.words[i];
        const int32_t y = SHIP_TOP + i / (int32_t)GLOW_ROW_WORDS(COLUMNS) * CELL;
        int32_t x = SHIP_LEFT + i % (int32_t)GLOW_ROW_WORDS(COLUMNS) * 32 * CELL;
        for (; now | next; now >>= 1, next >>= 1, x += CELL) {
            shine(x, y, swarm.cell, (now & 1U ? LIGHTS - born : 0) + (next & 1U ? born : 0));
        }
    }
}

/* Each has a home, and a loop and a blink of its own pace. */
static void draw_drifters(void) {
    for (uint32_t i = 0; i < DRIFTERS; i++) {
        const uint32_t seed = (i + 1) * 0x9E3779B1U;
        const uint32_t time = swarm.frame + (seed >> 12 & 0xFFF);
        const int32_t x = (int32_t)i * (SCREEN_WIDTH / DRIFTERS) +
                          fixed_round(14 * fixed_sin(time * (2 + (seed & 3)) / 8));
        const int32_t y = DRIFT_TOP + (int32_t)((seed >> 24) * 48 / 256) +
                          fixed_round(7 * fixed_sin(time * (4 + (seed >> 4 & 3)) / 8));
        const fixed blink = fixed_sin(time * (4 + (seed >> 8 & 3)) / 4);
        shine(x, y, swarm.drifter, clamp(LIGHTS / 2 + fixed_round(6 * blink), 0, LIGHTS));
    }
}

void swarm_draw(void) {
    draw_ship();
    draw_drifters();
    swarm.frame++;
}
