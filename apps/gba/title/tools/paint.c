/* Paints the title's lake, from the back to the front, and prints title/painting.h's two pictures.
 * Colours are red, green and blue from 0 to 255. */
#include <math.h>
#include <stdbool.h>

#include "hw/video.h"
#include "tools/finish.h"

enum { SHORE = 104 };

typedef struct color {
    double red, green, blue;
} color;

static color picture[SCREEN_HEIGHT][SCREEN_WIDTH];

static color mix(color from, color to, double share) {
    const double t = fmin(fmax(share, 0), 1);
    return (color){from.red + (to.red - from.red) * t, from.green + (to.green - from.green) * t,
                   from.blue + (to.blue - from.blue) * t};
}

static void cover(int x, int y, color paint, double share) {
    if (x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT) {
        picture[y][x] = mix(picture[y][x], paint, share);
    }
}

/* From 0 to 1, and the same for the same two numbers. */
static double chance(int a, int b) {
    uint32_t hash = (uint32_t)a * 0x9E3779B1U + (uint32_t)b * 0x85EBCA77U;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 12) * 0x297A2D39U;
    return (hash >> 8) / (double)(1 << 24);
}

static double noise(double x, int seed) {
    const int left = (int)floor(x);
    return chance(left, seed) + (chance(left + 1, seed) - chance(left, seed)) * (x - left);
}

static void glow(int x, int y, double wide, double high, color paint, double strength) {
    for (int row = 0; row < SCREEN_HEIGHT; row++) {
        for (int column = 0; column < SCREEN_WIDTH; column++) {
            const double far = hypot((column - x) / wide, (row - y) / high);
            cover(column, row, paint, strength * exp(-far * far));
        }
    }
}

static void star(int x, int y, double light) {
    static const color white = {225, 235, 255};
    cover(x, y, white, light);
    for (int side = -1; side <= 1 && light > 0.75; side += 2) {
        cover(x + side, y, white, light / 3);
        cover(x, y + side, white, light / 3);
    }
}

static void sky(void) {
    static const color stops[] = {
        {6, 4, 28}, {12, 10, 48}, {26, 22, 80}, {44, 58, 120}, {70, 140, 150}};
    for (int y = 0; y < SHORE; y++) {
        const double along = 4.0 * y / SHORE;
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            picture[y][x] = mix(stops[(int)along], stops[(int)along + 1], along - floor(along));
        }
    }
    glow(120, 34, 95, 20, (color){70, 44, 140}, 0.45);
    glow(124, SHORE - 4, 62, 24, (color){255, 214, 150}, 0.85);
    for (int i = 0; i < 150; i++) {
        const int x = (int)(chance(i, 1) * SCREEN_WIDTH);
        const int y = (int)(chance(i, 2) * 84);
        const bool behind_name = x > 20 && x < 220 && y > 12 && y < 56;
        star(x, y, (0.12 + 0.85 * pow(chance(i, 3), 3)) * (behind_name ? 0.3 : 1));
    }
}

/* A range that opens in the middle, where the last of the light is. Mist lies at its foot. */
static void mountains(double height, int seed, color rock, color rim, color mist) {
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        const double opening = 0.22 + fmin(fabs(x - 124.0) / 95, 1);
        const double jags = noise(x / 23.0, seed) * 0.6 + noise(x / 9.0, seed + 1) * 0.22 +
                            noise(x / 3.0, seed + 2) * 0.05;
        const int top = SHORE - (int)(height * opening * (0.42 + jags));
        for (int y = top; y < SHORE; y++) {
            cover(x, y, mix(rock, mist, pow((y - top + 1.0) / (SHORE - top), 2)), 1);
        }
        cover(x, top, rim, 0.65 - fabs(x - 124.0) / 260);
    }
}

/* Each tier of boughs widens downwards, and starts narrower than the one above ends. */
static void pine(int x, int foot, int height, color needles) {
    const int tier = 3 + height / 14;
    for (int down = 0; down < height; down++) {
        const double reach = down * 0.2 * (0.55 + 0.6 * (down % tier) / tier);
        const int y = foot - height + down;
        const int left = (int)(reach * (0.85 + 0.4 * chance(y, x)));
        const int right = (int)(reach * (0.85 + 0.4 * chance(y, x + 1)));
        for (int across = -left; across <= right; across++) {
            cover(x + across, y, needles, 1);
        }
    }
}

static void far_woods(void) {
    for (int x = 0; x < SCREEN_WIDTH; x += 3) {
        const double from_gap = fabs(x - 124.0) - 22;
        if (from_gap > 0) {
            pine(x + (int)(2 * chance(x, 4)), SHORE,
                 (int)((4 + from_gap / 6) * (0.6 + 0.6 * chance(x, 5))), (color){14, 30, 58});
        }
    }
}

/* It mirrors all above it, and darkens toward the near bank, where words stand on it. */
static void lake(void) {
    for (int y = SHORE; y < SCREEN_HEIGHT; y++) {
        const int down = y - SHORE;
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            const double ripple = noise(x / (7.0 + down), y) - 0.5;
            const int from = (int)fmin(fmax(x + ripple * (3 + down), 0), SCREEN_WIDTH - 1);
            const int row = (int)fmax(SHORE - 1 - 1.25 * down, 0);
            picture[y][x] =
                mix(picture[row][from], (color){8, 18, 48}, 0.2 + down / 42.0 + ripple / 4);
        }
    }
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        cover(x, SHORE, (color){150, 210, 210}, 0.45 * noise(x / 6.0, 6));
    }
}

static const color foreground = {3, 6, 18};

static int bank_top(int x) {
    return (int)(146 - 20 * pow(fabs(x - 120.0) / 120, 2.5) - 2 * noise(x / 11.0, 7));
}

static void near_bank(void) {
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        for (int y = bank_top(x); y < SCREEN_HEIGHT; y++) {
            cover(x, y, foreground, 1);
        }
        const double blade = pow(chance(x, 8), 3) * (4 + pow(fabs(x - 120.0) / 120, 1.5) * 15);
        const double lean = (chance(x, 9) - 0.5) * 0.07;
        for (int up = 0; up < blade; up++) {
            cover(x + (int)(lean * up * up), bank_top(x) - up, foreground, 1);
        }
    }
    pine(21, 134, 66, (color){6, 14, 34});
    pine(220, 134, 60, (color){6, 14, 34});
    pine(2, 132, 112, foreground);
    pine(238, 132, 104, foreground);
}

static void mushroom(int x, int foot, int radius, color cap) {
    static const color white = {240, 255, 245};
    const int brim = foot - radius - 2;
    glow(x, brim, 2.6 * radius, 2.2 * radius, cap, 0.33);
    for (int y = brim; y <= foot; y++) {
        for (int across = 0; across <= radius / 4; across++) {
            cover(x + across, y, mix(cap, white, 0.5), 0.75 - 0.6 * (y - brim) / (foot - brim));
        }
    }
    for (int up = 0; up < radius; up++) {
        const int half = (int)(sqrt(radius * radius - up * up) + 0.3);
        for (int across = -half; across <= half; across++) {
            const bool spot = up > 0 && chance(x + across, up) > 0.86;
            cover(x + across, brim - up, mix(cap, white, spot ? 0.9 : 0.4 * up / radius),
                  up == 0 ? 0.6 : 1);
        }
    }
}

static void mushrooms(void) {
    static const color teal = {40, 210, 200};
    static const color rose = {235, 90, 190};
    mushroom(20, 143, 6, teal);
    mushroom(33, 145, 3, teal);
    mushroom(9, 147, 3, rose);
    mushroom(218, 142, 5, rose);
    mushroom(229, 147, 3, teal);
    mushroom(207, 144, 2, rose);
}

/* To five bits, with an ordered dither. A gamma under 1 lifts the shadows. */
static int level(double value, double gamma, int x, int y) {
    static const int order[2][2] = {{1, 5}, {7, 3}};
    return (int)fmin(31 * pow(value / 255, gamma) + order[y % 2][x % 2] / 8.0, 31);
}

static void print(double gamma) {
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            const color at = picture[y][x];
            const uint16_t pixel = RGB15(level(at.red, gamma, x, y), level(at.green, gamma, x, y),
                                         level(at.blue, gamma, x, y));
            putchar(pixel & 0xFF);
            putchar(pixel >> 8);
        }
    }
}

int main(void) {
    sky();
    mountains(34, 10, (color){48, 56, 116}, (color){230, 200, 190}, (color){84, 122, 150});
    mountains(21, 20, (color){26, 38, 84}, (color){150, 170, 190}, (color){46, 84, 118});
    far_woods();
    lake();
    near_bank();
    mushrooms();
    print(1);
    print(0.6);
    return finish_printing(0);
}
