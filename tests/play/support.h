#ifndef TESTS_PLAY_SUPPORT_H
#define TESTS_PLAY_SUPPORT_H

#include "play/controls.h"

#include "../universe/support.h"

enum { WIDTH = 160, HEIGHT = 120, PIXELS = WIDTH * HEIGHT };

struct screen {
    uint8_t light[PIXELS];
};

/* Of every player here. */
extern struct failure failure;

/* Sources, framed for that screen. */
struct source pattern(const char *rule, const char *rle);
struct source scene(int32_t index);
struct source two_words(bool then_life);
struct source clock_face(void);

/* It draws gray light. */
struct player *player_of(struct source source);
struct screen after(struct player *player, uint32_t elapsed_us);

/* The most that any pixel differs. */
int distance(struct screen a, struct screen b);

/* Along a row of pixels, and then the pen is lifted. */
void stroke(struct player *player, enum pen pen, int32_t left, int32_t right, int32_t y);

#endif
