/* The browser decodes pictures, so this stands in for pictures/picture_file.c. */
#include <stdlib.h>
#include <string.h>

#include "page.h"
#include "pictures/picture_file.h"
#include "slides/image_slides.h"

enum { HOLD_MS = 3000, GENERATIONS = 24 };

static struct pixels given;

bool picture_file_check(const char *path, struct failure *failure) {
    (void)path;
    (void)failure;
    return true;
}

bool picture_file_read(struct pixels *pixels, const char *path, struct failure *failure) {
    (void)path;
    const size_t size = (size_t)given.width * (size_t)given.height * sizeof *given.at;
    *pixels = (struct pixels){given.width, given.height, malloc(size)};
    if (pixels->at == NULL) {
        return fail(failure, "out of memory");
    }
    memcpy(pixels->at, given.at, size);
    return true;
}

bool page_play_picture(struct player *player, int32_t start, const void *pixels, int32_t width,
                       int32_t height, int32_t palette, bool alive) {
    const struct style style = style_at(palette);
    const char *const paths[] = {""};
    given = (struct pixels){width, height, (struct pixel *)pixels};
    struct slides *slides = image_slides_open(
        &(struct images_desc){paths, 1, false, style_is_ink(&style), style.radiant}, &page_failure);
    if (slides == NULL) {
        return false;
    }
    struct source source;
    slides->style = (struct dot_style){style_is_ink(&style), style.radiant};
    source_from_slides(
        &source, slides,
        &(struct wishes){.generations = GENERATIONS, .hold_ms = HOLD_MS, .then_life = alive});
    return page_play(player, start < 0 ? start : 0, &source, true);
}
