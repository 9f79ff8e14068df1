#include "indexer.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHANNELS = 3,
    INDEX = 3,        /* the byte of a known colour that holds it */
    DITHER_LEVELS = 3 /* either way: about half the gap between the colours of a halo */
};

void swatches_init(struct swatches *swatches, const uint32_t colors[256]) {
    for (size_t i = 0; i < 256; i++) {
        const uint8_t *levels = (const uint8_t *)&colors[i];
        swatches->red[i] = levels[0];
        swatches->green[i] = levels[1];
        swatches->blue[i] = levels[2];
    }
}

uint8_t swatches_nearest(const struct swatches *swatches, uint32_t color) {
    const uint8_t *levels = (const uint8_t *)&color;
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < 256; i++) {
        const int16_t red = (int16_t)(swatches->red[i] - levels[0]);
        const int16_t green = (int16_t)(swatches->green[i] - levels[1]);
        const int16_t blue = (int16_t)(swatches->blue[i] - levels[2]);
        const int32_t rank = (red * red + green * green + blue * blue) << 8 | i;
        best = rank < best ? rank : best;
    }
    return (uint8_t)best;
}

static uint32_t *slot_for(struct indexer *indexer, uint32_t color) {
    return &indexer->known[color * 0x9E3779B1U >> (32 - INDEXER_BITS)];
}

static uint8_t learn(struct indexer *indexer, uint32_t color) {
    uint8_t *known = (uint8_t *)slot_for(indexer, color);
    memcpy(known, &color, sizeof color);
    return known[INDEX] = swatches_nearest(&indexer->swatches, color);
}

static uint8_t index_of(struct indexer *indexer, uint32_t color) {
    const uint8_t *known = (const uint8_t *)slot_for(indexer, color);
    return memcmp(known, &color, CHANNELS) == 0 ? known[INDEX] : learn(indexer, color);
}

void indexer_init(struct indexer *indexer, const uint32_t colors[256], bool dithers) {
    swatches_init(&indexer->swatches, colors);
    indexer->ground = colors[0];
    indexer->dithers = dithers;
    uint32_t black;
    memcpy(&black, (const uint8_t[]){0, 0, 0, UINT8_MAX}, sizeof black);
    (void)learn(indexer, black); /* which an empty slot seems to hold */
}

/* Moves a colour along the line from the ground: so its hue stays, and the ground does. */
static uint32_t dither(uint32_t color, uint32_t ground, int32_t x, int32_t y) {
    static const int8_t bayer[4][4] = {
        {-15, 1, -11, 5}, {9, -7, 13, -3}, {-9, 7, -13, 3}, {15, -1, 11, -5}};
    uint8_t *levels = (uint8_t *)&color;
    const uint8_t *base = (const uint8_t *)&ground;
    int32_t way = 0;
    for (int c = 0; c < CHANNELS; c++) {
        way = abs(levels[c] - base[c]) > way ? abs(levels[c] - base[c]) : way;
    }
    const int32_t share = bayer[y & 3][x & 3] * DITHER_LEVELS * 16 / (way + 4);
    for (int c = 0; c < CHANNELS; c++) {
        const int32_t level = levels[c] + (((levels[c] - base[c]) * share + 128) >> 8);
        levels[c] = (uint8_t)(level < 0 ? 0 : level < UINT8_MAX ? level : UINT8_MAX);
    }
    return color;
}

void indexer_run(struct indexer *indexer, uint8_t *indices, const uint32_t *pixels, int32_t width,
                 int32_t top, int32_t rows) {
    for (int32_t y = top; y < top + rows; y++) {
        const size_t start = (size_t)y * (size_t)width;
        for (int32_t x = 0; x < width; x++) {
            const uint32_t color = pixels[start + (size_t)x];
            indices[start + (size_t)x] =
                color == indexer->ground
                    ? 0
                    : index_of(indexer,
                               indexer->dithers ? dither(color, indexer->ground, x, y) : color);
        }
    }
}
