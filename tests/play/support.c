#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "play/director.h"
#include "slides/clock_slides.h"
#include "slides/text_slides.h"

struct failure failure;

struct source pattern(const char *rule, const char *rle) {
    struct source source = {.start = universe_of(rule, rle)};
    assert_true(director_frame(&source, 20, true, &failure));
    return source;
}

struct source scene(int32_t index) {
    struct source source;
    assert_true(source_from_scene(&source, index,
                                  &(struct wishes){.width = WIDTH, .height = HEIGHT}, &failure));
    assert_true(director_frame(&source, 0, true, &failure));
    return source;
}

static struct source slides_of(struct slides *slides, bool then_life) {
    struct source source;
    assert_non_null(slides);
    source_from_slides(&source, slides, &(struct wishes){.hold_ms = 1000, .then_life = then_life});
    return source;
}

struct source two_words(bool then_life) {
    static const char *const texts[] = {"one", "two"};
    return slides_of(text_slides_open(texts, 2, NULL, &failure), then_life);
}

struct source clock_face(void) {
    return slides_of(clock_slides_open(&(struct clock_desc){.start = 45296}, &failure), false);
}

struct player *player_of(struct source source) {
    struct player *player =
        player_open(&(struct player_desc){.width = WIDTH, .height = HEIGHT}, &source, &failure);
    assert_non_null(player);
    return player;
}

struct screen after(struct player *player, uint32_t elapsed_us) {
    struct screen screen;
    assert_true(player_update(player, elapsed_us));
    memcpy(screen.light, player->canvas.pixels, PIXELS);
    return screen;
}

int distance(struct screen a, struct screen b) {
    int most = 0;
    for (size_t i = 0; i < PIXELS; i++) {
        most = abs(a.light[i] - b.light[i]) > most ? abs(a.light[i] - b.light[i]) : most;
    }
    return most;
}

void stroke(struct player *player, enum pen pen, int32_t left, int32_t right, int32_t y) {
    assert_true(player_point(player, pen, left, y) && player_point(player, pen, right, y) &&
                player_point(player, PEN_UP, right, y));
}
