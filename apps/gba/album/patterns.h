/* The known patterns: the album's entries, and the editor's stamps. It knows nothing of the
 * hardware. */
#ifndef GBA_ALBUM_PATTERNS_H
#define GBA_ALBUM_PATTERNS_H

#include <stdint.h>

#include "glowlife.h"

/* In the album's order. */
typedef enum pattern_kind {
    KIND_STILL,
    KIND_OSCILLATOR,
    KIND_SPACESHIP,
    KIND_GUN,
    KIND_SETTLING, /* this and the rest never come round */
    KIND_VANISHING,
    KIND_WILD,
    KINDS
} pattern_kind;

typedef struct known_pattern {
    const char *name;
    pattern_kind kind;
    uint8_t period; /* or the generation at which it has settled or vanished; 0 if it is wild */
    uint8_t level;  /* the id of the level whose win puts it in the album, or NOT_IN_ALBUM */
    const char *line, *rle;
} known_pattern;

/* The first FREE_PATTERNS are stamps from the start. The album has room for ALBUM_PLACES. */
enum { NOT_IN_ALBUM = 0, PATTERN_GALAXY = 9, FREE_PATTERNS = 15, PATTERNS = 30, ALBUM_PLACES = 28 };

extern const known_pattern known_patterns[PATTERNS];

glow_pattern pattern_cells(int32_t index);

/* What it does: briefly, as "Period 3", and in full, as "Oscillator, period 3". Both return
 * `text`. */
enum { NATURE_BYTES = 32 };
const char *pattern_brief(char text[NATURE_BYTES], int32_t index);
const char *pattern_nature(char text[NATURE_BYTES], int32_t index);

#endif
