/* The characters of some text that a font lacks, and a warning that names them. */
#ifndef SLIDES_LACKING_H
#define SLIDES_LACKING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LACKING_NAMED 5

/* All zero is none. */
struct lacking {
    uint32_t codes[LACKING_NAMED]; /* the first that were met */
    int32_t count;
    bool more;
};

void lacking_add(struct lacking *lacking, uint32_t code);

/* Adds those of UTF-8 `text` that a glow_paragraph cannot draw. */
void lacking_add_built_in(struct lacking *lacking, const char *text);

/* Such as "Inter lacks U+4E2D (中)", or "" if there are none. A NULL `font` is the built-in one. */
void lacking_describe(const struct lacking *lacking, const char *font, char *warning, size_t size);

/* The last two in one, for a single text. */
void lacking_warn_built_in(const char *text, char *warning, size_t size);

#endif
