/* What text, morph or clock is to play, as the options ask for it. */
#ifndef CLI_DOTS_FEATURE_H
#define CLI_DOTS_FEATURE_H

#include "options.h"
#include "slides/clock_slides.h"
#include "slides/reel.h"

enum feature_kind { FEATURE_TEXT, FEATURE_IMAGES, FEATURE_CLOCK };

enum { SECOND_US = 1000000 };

/* It points into itself: do not copy or move it. */
struct feature {
    enum feature_kind kind;
    const struct options *options;
    struct slides *slides;
    struct clock_desc clock;
    struct reel reel; /* once started */
};

/* Reads the font or the pictures. Close it even after a failure. */
bool feature_open(struct feature *feature, enum feature_kind kind, const struct options *options,
                  struct failure *failure);
void feature_close(struct feature *feature);

/* Both fail if the slides overflow the screen. The first scales them for it beforehand. */
bool feature_fit(struct feature *feature, int32_t width, int32_t height, struct failure *failure);
bool feature_check_size(const struct feature *feature, int32_t width, int32_t height,
                        struct failure *failure);

/* Starts the reel on a screen that the slides fit. */
bool feature_start(struct feature *feature, int32_t width, int32_t height, struct failure *failure);

/* The system's time, since 1970. */
int64_t feature_now_us(void);

/* How long its file lasts. */
uint64_t feature_length_us(const struct feature *feature);

/* Writes the file that -o names. Returns the exit status. */
int feature_export(enum feature_kind kind, const struct options *options);

/* NULL after a failure. */
struct player *feature_player_open(enum feature_kind kind, const struct options *options,
                                   int32_t width, int32_t height, struct failure *failure);

#endif
