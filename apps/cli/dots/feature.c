#include "feature.h"

#include "slides/image_slides.h"
#include "slides/text_slides.h"

enum {
    CLOCK_FLIGHT_US = 600000, /* digits land as their second begins */
    CLOCK_SECONDS = 10,
    LIFE_SPEED = 4 * GLOW_SPEED_DEFAULT,
    LIFE_GENERATIONS = 24 /* in a file */
};

int64_t feature_now_us(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * SECOND_US + now.tv_nsec / 1000;
}

static uint32_t clock_seconds(const struct options *options) {
    return options->duration != 0 ? options->duration : CLOCK_SECONDS;
}

static bool has_dark_dots(const glow_palette *palette) {
    _Alignas(uint32_t) uint8_t colors[256][4];
    glow_palette_fill(palette, GLOW_RGBA, colors);
    enum { GREEN = 1 };
    return colors[UINT8_MAX][GREEN] < colors[0][GREEN];
}

bool feature_open(struct feature *feature, enum feature_kind kind, const struct options *options,
                  struct failure *failure) {
    *feature = (struct feature){.kind = kind, .options = options};
    if (kind == FEATURE_TEXT) {
        feature->slides =
            text_slides_open(options->words, options->word_count, options->font, failure);
    } else if (kind == FEATURE_IMAGES) {
        const struct images_desc images = {options->words, options->word_count, options->invert,
                                           has_dark_dots(glow_palette_at(options->palette))};
        feature->slides = image_slides_open(&images, failure);
    } else {
        feature->clock = (struct clock_desc){
            .start = options->has_time ? options->time : (time_t)(feature_now_us() / SECOND_US),
            .local = !options->has_time,
            .dated = !options->has_time || options->has_date,
            .twelve = options->twelve_hour,
            .count = options->then_life ? clock_seconds(options) : 0,
        };
        feature->slides = clock_slides_open(&feature->clock, failure);
    }
    return feature->slides != NULL;
}

void feature_close(struct feature *feature) {
    reel_close(&feature->reel);
    if (feature->slides != NULL) {
        feature->slides->close(feature->slides);
    }
}

bool feature_fit(struct feature *feature, int32_t width, int32_t height, struct failure *failure) {
    struct slides *slides = feature->slides;
    return slides->fit(slides, width, height, feature->options->cell, failure) &&
           feature_check_size(feature, width, height, failure);
}

bool feature_check_size(const struct feature *feature, int32_t width, int32_t height,
                        struct failure *failure) {
    const struct slides *slides = feature->slides;
    return (slides->width <= width && slides->height <= height) ||
           fail(failure, "the dots need %dx%d pixels and do not fit in %dx%d: give a %s",
                slides->width, slides->height, width, height,
                feature->options->cell != 0 ? "smaller --cell" : "larger --size");
}

static uint64_t period_us(uint32_t speed) {
    return 1000ULL * SECOND_US / speed;
}

bool feature_start(struct feature *feature, int32_t width, int32_t height,
                   struct failure *failure) {
    const struct options *options = feature->options;
    const bool must_end = options->output != NULL && options->generations == 0;
    struct reel_desc desc = {
        .slides = feature->slides,
        .width = width,
        .height = height,
        .hold_us = 1000ULL * options->hold_ms,
        .flight_us = period_us(options->speed) * (options->by_letter ? 2 : 1),
        .by_letter = options->by_letter,
        .then_life = options->then_life,
        .generation_us = period_us(options->has_speed ? options->speed : LIFE_SPEED),
        .generations = must_end ? LIFE_GENERATIONS : options->generations,
    };
    if (feature->kind == FEATURE_CLOCK) {
        desc.hold_us = SECOND_US - CLOCK_FLIGHT_US;
        desc.flight_us = CLOCK_FLIGHT_US;
    }
    return reel_open(&feature->reel, &desc, failure);
}

uint64_t feature_length_us(const struct feature *feature) {
    return feature->slides->count != 0 ? reel_length_us(&feature->reel)
                                       : (uint64_t)clock_seconds(feature->options) * SECOND_US;
}
