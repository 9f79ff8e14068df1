#include "art_file.h"

#include <stdlib.h>
#include <string.h>

static void split(const struct source *source, struct words *words, int32_t least, int32_t most) {
    source_words(source, words);
    if (words->count < least || words->count > most || strlen(words->at[0]) >= ART_NAME_BYTES) {
        source_fail(source, "expected %d to %d short words after the colon", least, most);
    }
}

static const struct picture *find_picture(const struct art_file *art, const char *name) {
    for (int32_t i = 0; i < art->picture_count; i++) {
        if (strcmp(art->pictures[i].name, name) == 0) {
            return &art->pictures[i];
        }
    }
    source_fail(&art->source, "there is no picture named %s", name);
}

const struct picture *art_picture(const struct art_file *art, const char *name, int32_t width,
                                  int32_t height) {
    const struct picture *picture = find_picture(art, name);
    if (picture->width != width || picture->height != height) {
        source_fail(&art->source, "the picture %s must be %d by %d", name, width, height);
    }
    return picture;
}

const uint16_t *art_colors(const struct art_file *art, const char *name) {
    for (int32_t i = 0; i < art->palette_count; i++) {
        if (strcmp(art->palettes[i].name, name) == 0) {
            return art->palettes[i].colors;
        }
    }
    source_fail(&art->source, "there is no palette named %s", name);
}

static void add_palette(struct art_file *art) {
    if (art->palette_count == ART_PALETTES_MAX) {
        source_fail(&art->source, "more than %d palettes", ART_PALETTES_MAX);
    }
    struct palette *palette = &art->palettes[art->palette_count++];
    struct words words;
    split(&art->source, &words, 1, 1);
    memcpy(palette->name, words.at[0], strlen(words.at[0]) + 1);
    palette->keys[0] = '.';
}

static struct palette *last_palette(struct art_file *art) {
    if (art->palette_count == 0) {
        source_fail(&art->source, "a palette: line must come first");
    }
    return &art->palettes[art->palette_count - 1];
}

static void add_color(struct art_file *art) {
    struct palette *palette = last_palette(art);
    struct words words;
    split(&art->source, &words, 2, 2);
    const char *key = words.at[0];
    const char *hex = words.at[1];
    const size_t index = strlen(palette->keys);
    if (key[1] != '\0' || strchr(palette->keys, *key) != NULL || strlen(hex) != 6 ||
        strspn(hex, "0123456789abcdefABCDEF") != 6 || index == ART_COLORS) {
        source_fail(&art->source,
                    "a palette has up to 15 colours, each a new character and RRGGBB");
    }
    const unsigned long rgb = strtoul(hex, NULL, 16);
    palette->keys[index] = *key;
    palette->colors[index] =
        (uint16_t)((rgb >> 19) | (rgb >> 11 & 31) << 5 | (rgb >> 3 & 31) << 10);
}

static struct picture *add_picture(struct art_file *art) {
    struct words words;
    split(&art->source, &words, 3, 3);
    if (art->picture_count == ART_PICTURES_MAX) {
        source_fail(&art->source, "more than %d pictures", ART_PICTURES_MAX);
    }
    struct picture *picture = &art->pictures[art->picture_count++];
    memcpy(picture->name, words.at[0], strlen(words.at[0]) + 1);
    picture->width = source_number(&art->source, words.at[1], 1, ART_SIDE_MAX);
    picture->height = source_number(&art->source, words.at[2], 1, ART_SIDE_MAX);
    return picture;
}

/* "NAME X Y [FLIPS]", or when it repeats "NAME X Y WIDTH HEIGHT [FLIPS]". It wraps at the edges. */
static void paste(struct art_file *art, struct picture *to, bool repeats) {
    const int32_t needed = repeats ? 5 : 3;
    struct words words;
    split(&art->source, &words, needed, needed + 1);
    const struct picture *from = find_picture(art, words.at[0]);
    int32_t box[] = {0, 0, from->width, from->height};
    for (int32_t i = 1; i < needed; i++) {
        box[i - 1] = source_number(&art->source, words.at[i], 0, ART_SIDE_MAX);
    }
    const char *flips = words.at[needed];
    if (flips[strspn(flips, "xy")] != '\0') {
        source_fail(&art->source, "the flips are x, y or xy");
    }
    for (int32_t y = 0; y < box[3]; y++) {
        for (int32_t x = 0; x < box[2]; x++) {
            const int32_t u =
                strchr(flips, 'x') ? from->width - 1 - x % from->width : x % from->width;
            const int32_t v =
                strchr(flips, 'y') ? from->height - 1 - y % from->height : y % from->height;
            if (from->pixels[v][u] != 0) {
                to->pixels[(box[1] + y) % to->height][(box[0] + x) % to->width] =
                    from->pixels[v][u];
            }
        }
    }
}

static void read_pixels(struct art_file *art, struct picture *picture, int32_t y) {
    const char *keys = last_palette(art)->keys;
    const char *line = art->source.line;
    if (strlen(line) != (size_t)picture->width) {
        source_fail(&art->source, "expected row %d of %s, %d wide", y + 1, picture->name,
                    picture->width);
    }
    for (int32_t x = 0; x < picture->width; x++) {
        const char *key = strchr(keys, line[x]);
        if (key == NULL) {
            source_fail(&art->source, "column %d is not one of the palette's %s", x + 1, keys);
        }
        picture->pixels[y][x] = (uint8_t)(key - keys);
    }
}

static void read_rows(struct art_file *art, struct picture *picture) {
    for (int32_t y = 0; y < picture->height; y++) {
        if (y > 0 && !source_next(&art->source)) {
            source_fail(&art->source, "the file ends inside %s", picture->name);
        }
        read_pixels(art, picture, y);
    }
}

void art_file_read(struct art_file *art, const char *path) {
    struct source *source = &art->source;
    struct picture *open = NULL;
    memset(art, 0, sizeof *art);
    source_open(source, path, "art", "1");
    while (source_next(source)) {
        const char *value = source_after_colon(source);
        if (source_is(source, "palette")) {
            add_palette(art);
        } else if (source_is(source, "color")) {
            add_color(art);
        } else if (source_is(source, "glow")) {
            art->glow = glow_palette_find(value);
            if (art->glow < 0) {
                source_fail(source, "the library has no palette named %s", value);
            }
        } else if (source_is(source, "picture")) {
            open = add_picture(art);
        } else if (open == NULL) {
            source_fail(source, "expected palette:, color:, glow: or picture:");
        } else if (source_is(source, "put") || source_is(source, "fill")) {
            paste(art, open, source_is(source, "fill"));
        } else {
            read_rows(art, open);
            open = NULL;
        }
    }
}
