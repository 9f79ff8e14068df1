/* Reads pictures and palettes from text; docs/firefly-levels.md gives the format. */
#ifndef FIREFLY_ART_FILE_H
#define FIREFLY_ART_FILE_H

#include "../art.h"
#include "source.h"

enum { ART_NAME_BYTES = 24, ART_PICTURES_MAX = 64, ART_PALETTES_MAX = 2, ART_SIDE_MAX = 256 };

struct picture {
    char name[ART_NAME_BYTES];
    int32_t width, height;
    uint8_t pixels[ART_SIDE_MAX][ART_SIDE_MAX]; /* in its palette; 0 is transparent */
};

struct palette {
    char name[ART_NAME_BYTES];
    char keys[ART_COLORS + 1]; /* the character for each colour */
    uint16_t colors[ART_COLORS];
};

struct art_file {
    struct source source;
    int32_t glow;
    int32_t picture_count, palette_count;
    struct picture pictures[ART_PICTURES_MAX];
    struct palette palettes[ART_PALETTES_MAX];
};

/* A fault in the file, or a part that it lacks, ends the program with a message that names it. */
void art_file_read(struct art_file *art, const char *path);
const struct picture *art_picture(const struct art_file *art, const char *name, int32_t width,
                                  int32_t height);
const uint16_t *art_colors(const struct art_file *art, const char *name);

#endif
