#include "image.h"

#include <math.h>
#include <stdlib.h>

#include "picture_file.h"

enum {
    SAMPLES = 100000, /* pixels that are enough to judge a picture by */
    PROBES = 64,      /* along each side, in the search for pale parts */
    HALF = 128,
    NEAR = 24,     /* colours this close are one ground */
    BIN_BITS = 4,  /* of each channel, in a count of colours */
    FLAT_BINS = 8, /* a drawing has most of its ink in so many */
    HUELESS = 48,  /* a colour this near black or white has a hue that is only noise */
    DIMMEST = 70   /* the tone of the darkest part of a shape on a clear ground */
};

/* What a picture is, and so how its colours become light. */
struct reading {
    bool clear; /* it stands on transparency */
    bool drawing;
    struct pixel ground;        /* the commonest colour of its border */
    int32_t darkest, brightest; /* of its opaque pixels */
    int32_t mean;
    bool colorful;
    bool pale_parts; /* which stand by themselves, and so are no holes in a dark shape */
};

/* ---- From pixels to tones ---- */

static int32_t brightness(struct pixel pixel) {
    return (77 * pixel.red + 150 * pixel.green + 29 * pixel.blue) >> 8;
}

static int32_t difference(struct pixel a, struct pixel b) {
    const int32_t red = abs(a.red - b.red);
    const int32_t green = abs(a.green - b.green);
    const int32_t blue = abs(a.blue - b.blue);
    const int32_t larger = red > green ? red : green;
    return larger > blue ? larger : blue;
}

static int32_t highest(struct pixel pixel) {
    return difference(pixel, (struct pixel){0});
}

static int32_t lowest(struct pixel pixel) {
    return UINT8_MAX - difference(pixel, (struct pixel){UINT8_MAX, UINT8_MAX, UINT8_MAX, 0});
}

static int32_t chroma(struct pixel pixel) {
    return highest(pixel) - lowest(pixel);
}

static int32_t bin_of(struct pixel pixel) {
    enum { DROP = 8 - BIN_BITS };
    return (pixel.red >> DROP << BIN_BITS | pixel.green >> DROP) << BIN_BITS | pixel.blue >> DROP;
}

static void read_border(const struct pixels *pixels, struct reading *reading) {
    int32_t counts[1 << 3 * BIN_BITS] = {0};
    int32_t most = 0;
    int32_t clear = 0;
    int32_t all = 0;
    for (int32_t y = 0; y < pixels->height; y++) {
        const bool whole_row = y == 0 || y == pixels->height - 1 || pixels->width == 1;
        for (int32_t x = 0; x < pixels->width; x += whole_row ? 1 : pixels->width - 1, all++) {
            const struct pixel pixel = pixels->at[y * pixels->width + x];
            if (pixel.alpha < HALF) {
                clear++;
            } else if (++counts[bin_of(pixel)] > most) {
                most++;
                reading->ground = pixel;
            }
        }
    }
    reading->clear = clear > all / 8;
}

/* A badge fills its picture, and is of one colour but for what is cut out of it. */
static bool is_badge(const struct pixels *pixels, struct pixel ground) {
    bool cut = false;
    for (int32_t i = 0; i < pixels->width * pixels->height; i++) {
        if (pixels->at[i].alpha < HALF) {
            cut = true;
        } else if (difference(pixels->at[i], ground) > NEAR / 2) {
            return false;
        }
    }
    return cut;
}

static int descending(const void *a, const void *b) {
    return *(const int32_t *)b - *(const int32_t *)a;
}

/* A drawing is nearly all ground, or has its ink in a few flat colours: a photograph, even a grey
 * one, has many levels of brightness. */
static struct reading judge(const struct pixels *pixels) {
    struct reading reading = {.darkest = UINT8_MAX};
    read_border(pixels, &reading);
    reading.clear = reading.clear || is_badge(pixels, reading.ground);
    int32_t levels[UINT8_MAX + 1] = {0};
    int32_t seen = 0;
    int32_t ink = 0;
    int32_t sum = 0;
    const int32_t step =
        1 + (int32_t)sqrt((double)pixels->width * pixels->height / (double)SAMPLES);
    for (int32_t y = 0; y < pixels->height; y += step) {
        for (int32_t x = y / step % step; x < pixels->width; x += step, seen++) {
            const struct pixel pixel = pixels->at[y * pixels->width + x];
            if (pixel.alpha >= HALF &&
                (reading.clear || difference(pixel, reading.ground) > NEAR)) {
                const int32_t level = brightness(pixel);
                reading.darkest = level < reading.darkest ? level : reading.darkest;
                reading.brightest = level > reading.brightest ? level : reading.brightest;
                reading.colorful |= chroma(pixel) > HUELESS;
                levels[level]++;
                sum += level;
                ink++;
            }
        }
    }
    qsort(levels, UINT8_MAX + 1, sizeof *levels, descending);
    int32_t flat = 0;
    for (int i = 0; i < FLAT_BINS; i++) {
        flat += levels[i];
    }
    reading.mean = ink > 0 ? sum / ink : 0;
    reading.drawing = 2 * flat >= ink || (!reading.clear && 4 * ink < seen);
    return reading;
}

/* White within a dark shape is a hole in it, but a strong colour never is. */
static int32_t least_in_dark_shape(const struct reading *reading, struct pixel pixel) {
    if (reading->pale_parts) {
        return DIMMEST;
    }
    return chroma(pixel) > HUELESS ? (int32_t)fmin(chroma(pixel) / 2.0, DIMMEST) : 0;
}

/* The shape is what shows. Its main colour is the bright one, be that black or white. */
static int32_t tone_on_clear(const struct reading *reading, struct pixel pixel) {
    const int32_t range = reading->brightest - reading->darkest;
    if (range <= NEAR) {
        return UINT8_MAX;
    }
    const bool dark = 2 * reading->mean < reading->darkest + reading->brightest;
    const int32_t level =
        dark ? reading->brightest - brightness(pixel) : brightness(pixel) - reading->darkest;
    const int32_t tone = UINT8_MAX * level / range;
    const int32_t least = dark ? least_in_dark_shape(reading, pixel) : DIMMEST;
    return tone > UINT8_MAX ? UINT8_MAX : (int32_t)fmax(tone, least);
}

/* Whether all is too dim to show, from here to the end of the shape. */
static bool is_pale_along(const struct pixels *pixels, const struct reading *reading, int32_t x,
                          int32_t y, glow_point way) {
    for (; x >= 0 && x < pixels->width && y >= 0 && y < pixels->height; x += way.x, y += way.y) {
        const struct pixel pixel = pixels->at[y * pixels->width + x];
        if (pixel.alpha < HALF) {
            break;
        }
        if (tone_on_clear(reading, pixel) >= DIMMEST / 2) {
            return false;
        }
    }
    return true;
}

static bool has_pale_parts(const struct pixels *pixels, const struct reading *reading) {
    static const glow_point ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int32_t opaque = 0;
    int32_t pale = 0;
    for (int32_t i = 0; i < PROBES * PROBES; i++) {
        const int32_t x = i % PROBES * pixels->width / PROBES;
        const int32_t y = i / PROBES * pixels->height / PROBES;
        bool alone = pixels->at[y * pixels->width + x].alpha >= HALF;
        opaque += alone;
        for (size_t k = 0; alone && k < sizeof ways / sizeof *ways; k++) {
            alone = is_pale_along(pixels, reading, x, y, ways[k]);
        }
        pale += alone;
    }
    return pale > opaque / 100; /* more than stray specks */
}

static glow_rgb color_of(struct pixel pixel) {
    const int32_t lift =
        (int32_t)(fmax(HUELESS - highest(pixel), 0) - fmax(lowest(pixel) + HUELESS - UINT8_MAX, 0));
    return (glow_rgb){(uint8_t)(pixel.red + lift), (uint8_t)(pixel.green + lift),
                      (uint8_t)(pixel.blue + lift)};
}

static uint8_t tone_of(const struct reading *reading, struct pixel pixel, enum image_dots dots) {
    const int32_t tones[] = {brightness(pixel), highest(pixel), lowest(pixel)};
    int32_t tone = tones[dots];
    if (reading->drawing && reading->clear) {
        const int32_t vividness = dots != DOTS_OF_ONE_COLOR ? chroma(pixel) : 0;
        tone = (int32_t)fmax(tone_on_clear(reading, pixel), fmin(2 * vividness, UINT8_MAX));
    } else if (reading->drawing) {
        tone = difference(pixel, reading->ground);
        tone = tone > NEAR / 2 ? tone : 0;
    }
    return (uint8_t)(tone * pixel.alpha / UINT8_MAX);
}

/* ---- Images ---- */

void image_close(struct image *image) {
    free(image->tones);
    free(image->colors);
}

/* Makes one pixel of a box of them. Each one's colour counts by its tone. */
static void reduce(struct image *to, int32_t at, const struct image *from, glow_rect box) {
    double sum = 0;
    double red = 0;
    double green = 0;
    double blue = 0;
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t i = y * from->width + box.x, end = i + box.width; i < end; i++) {
            const glow_rgb color = from->colors != NULL ? from->colors[i] : (glow_rgb){0};
            sum += from->tones[i];
            red += color.red * (from->tones[i] + 1);
            green += color.green * (from->tones[i] + 1);
            blue += color.blue * (from->tones[i] + 1);
        }
    }
    const double weight = sum + box.width * box.height;
    to->tones[at] = (uint8_t)lround(sum / (box.width * box.height));
    if (to->colors != NULL) {
        to->colors[at] = (glow_rgb){(uint8_t)(red / weight), (uint8_t)(green / weight),
                                    (uint8_t)(blue / weight)};
    }
}

bool image_resample(struct image *to, const struct image *from, int32_t width, int32_t height,
                    struct failure *failure) {
    const size_t size = (size_t)width * (size_t)height;
    *to = (struct image){width, height, malloc(size),
                         from->colors != NULL ? malloc(size * sizeof(glow_rgb)) : NULL,
                         from->photograph};
    if (to->tones == NULL || (to->colors == NULL && from->colors != NULL)) {
        return fail(failure, "out of memory for a picture");
    }
    for (int32_t y = 0; y < height; y++) {
        const int32_t top = y * from->height / height;
        const int32_t bottom = (int32_t)fmax((y + 1) * from->height / (double)height, top + 1);
        for (int32_t x = 0; x < width; x++) {
            const int32_t left = x * from->width / width;
            const int32_t right = (int32_t)fmax((x + 1) * from->width / (double)width, left + 1);
            reduce(to, y * width + x, from, (glow_rect){left, top, right - left, bottom - top});
        }
    }
    return true;
}

/* The tone that this share of the lit pixels do not exceed. */
static int32_t percentile(const int32_t *counts, double share) {
    double wanted = 0;
    for (int32_t tone = 1; tone <= UINT8_MAX; tone++) {
        wanted += counts[tone] * share;
    }
    int32_t tone = 1;
    for (; tone < UINT8_MAX && counts[tone] < wanted; tone++) {
        wanted -= counts[tone];
    }
    return tone;
}

void image_stretch(struct image *image) {
    int32_t counts[UINT8_MAX + 1] = {0};
    const int32_t size = image->width * image->height;
    for (int32_t i = 0; i < size; i++) {
        counts[image->tones[i]]++;
    }
    const int32_t high = percentile(counts, image->photograph ? 0.99 : 0.9);
    const double low = image->photograph ? fmin(percentile(counts, 0.01), high * 0.8) : 0;
    for (int32_t i = 0; i < size; i++) {
        const double share = (image->tones[i] - low) / (high - low);
        image->tones[i] = (uint8_t)lround(UINT8_MAX * fmax(0, fmin(share, 1)));
    }
}

static bool take_tones(struct image *image, const struct pixels *pixels, enum image_dots dots,
                       struct failure *failure) {
    struct reading reading = judge(pixels);
    reading.pale_parts = reading.clear && reading.drawing && has_pale_parts(pixels, &reading);
    /* Each colour goes into memory whose pixel has already been read. */
    glow_rgb *colors = (glow_rgb *)pixels->at;
    const struct image whole = {
        pixels->width, pixels->height, calloc((size_t)pixels->width, (size_t)pixels->height),
        reading.colorful || !reading.drawing ? colors : NULL, !reading.drawing};
    if (whole.tones == NULL) {
        return fail(failure, "out of memory for a picture");
    }
    for (int32_t i = 0; i < whole.width * whole.height; i++) {
        const struct pixel pixel = pixels->at[i];
        whole.tones[i] = tone_of(&reading, pixel, dots);
        colors[i] = color_of(pixel);
    }
    const double scale = fmin(1, (double)PIXELS_USEFUL_SIDE / fmax(whole.width, whole.height));
    const bool taken = image_resample(image, &whole, (int32_t)ceil(whole.width * scale),
                                      (int32_t)ceil(whole.height * scale), failure);
    free(whole.tones);
    return taken;
}

bool image_read(struct image *image, const char *path, enum image_dots dots,
                struct failure *failure) {
    struct pixels pixels;
    const bool read =
        picture_file_read(&pixels, path, failure) && take_tones(image, &pixels, dots, failure);
    free(pixels.at);
    return read;
}
