/* A look, and the colours to draw it in. Any colours suit either look. */
#ifndef PLAY_STYLE_H
#define PLAY_STYLE_H

#include "failure.h"
#include "glowlife.h"

struct style {
    bool radiant;
    int32_t index;                              /* of its name, or -1 for a list of colours */
    glow_theme theme;                           /* for the radiant look; it has the name */
    glow_stop stops[GLOW_THEME_COLORS_MAX + 1]; /* for the classic one */
};

/* The named ones: the library's palettes in the classic look, then its themes in the radiant. */
int32_t style_count(void);
struct style style_at(int32_t index);
struct style style_default(bool radiant);

/* Reads a name, or colours such as "#ff0080,#0ff", which are radiant. */
bool style_parse(struct style *style, const char *text, struct failure *failure);

/* The next named one of the same look; and the other look, in which a list keeps its colours. */
struct style style_next(const struct style *style);
struct style style_other_look(const struct style *style);

/* Whether the ground is light, and dots darken it. */
bool style_is_ink(const struct style *style);

#define STYLE_COLORS 256

/* As glow_palette_fill(), for the classic look. */
void style_fill(const struct style *style, glow_format format, uint32_t colors[STYLE_COLORS]);

#endif
