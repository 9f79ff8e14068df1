#include "style.h"

#include <stdlib.h>
#include <string.h>

#include "slides/dye.h"

enum {
    DARKEST = 16,     /* a colour with no channel so bright has no hue to speak of */
    PALETTE_HUES = 6, /* that a theme takes from a palette */
    HUE_LIGHT = 40    /* the least at which every palette has a clear colour */
};

static glow_stop stop_of(int32_t light, glow_rgb color) {
    return (glow_stop){(uint8_t)light, color.red, color.green, color.blue};
}

int32_t style_count(void) {
    return glow_palette_count() + glow_theme_count();
}

bool style_is_ink(const struct style *style) {
    return style->theme.ground.green > INT8_MAX;
}

void style_fill(const struct style *style, glow_format format, uint32_t colors[STYLE_COLORS]) {
    glow_palette_fill(&(glow_palette){.stops = style->stops}, format, colors);
}

/* The ring goes up the gradient and down again. */
static struct style from_palette(const glow_palette *palette) {
    struct style style = {.theme = {palette->name, palette->description, .count = PALETTE_HUES}};
    for (size_t i = 0; i == 0 || style.stops[i - 1].light != UINT8_MAX; i++) {
        style.stops[i] = palette->stops[i];
    }
    uint32_t colors[STYLE_COLORS];
    style_fill(&style, GLOW_RGBA, colors);
    memcpy(&style.theme.ground, &colors[0], sizeof(glow_rgb));
    for (int32_t i = 0; i < PALETTE_HUES; i++) {
        memcpy(&style.theme.colors[i], &colors[HUE_LIGHT + 55 * abs(i - PALETTE_HUES / 2)],
               sizeof(glow_rgb));
    }
    return style;
}

/* The gradient goes through two colours of the ring, and ends as far from the ground as it can. Its
 * upper part is what controls and notices are drawn in. */
static struct style from_theme(const glow_theme *theme) {
    struct style style = {true, .theme = *theme};
    const glow_rgb end = style_is_ink(&style) ? (glow_rgb){24, 24, 24} : (glow_rgb){244, 244, 244};
    style.stops[0] = stop_of(0, theme->ground);
    style.stops[1] = stop_of(70, theme->colors[2]);
    style.stops[2] = stop_of(140, theme->colors[1]);
    style.stops[3] = stop_of(200, dye_mix(theme->colors[1], end, GLOW_ONE * 2 / 5));
    style.stops[4] = stop_of(UINT8_MAX, end);
    return style;
}

struct style style_at(int32_t index) {
    index = index >= 0 && index < style_count() ? index : 0;
    struct style style = index < glow_palette_count()
                             ? from_palette(glow_palette_at(index))
                             : from_theme(glow_theme_at(index - glow_palette_count()));
    style.index = index;
    return style;
}

struct style style_default(bool radiant) {
    return style_at(radiant ? glow_palette_count() : 0);
}

struct style style_next(const struct style *style) {
    const struct style next = style_at(style->index + 1);
    return style->index >= 0 && next.radiant == style->radiant ? next
                                                               : style_default(style->radiant);
}

struct style style_other_look(const struct style *style) {
    struct style other = style->index < 0 ? *style : style_default(!style->radiant);
    other.radiant = !style->radiant;
    return other;
}

/* ---- Lists of colours ---- */

static const char separators[] = ",; \t";

/* RRGGBB or RGB, with or without a '#'. */
static bool read_color(glow_rgb *color, const char *text, size_t length) {
    const size_t mark = *text == '#';
    const size_t digits = length - mark;
    if ((digits != 3 && digits != 6) || strspn(text + mark, "0123456789abcdefABCDEF") != digits) {
        return false;
    }
    const uint32_t value = (uint32_t)strtoul(text + mark, NULL, 16);
    const uint32_t full =
        digits == 6 ? value : 0x11 * ((value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 0xF));
    *color = (glow_rgb){(uint8_t)(full >> 16), (uint8_t)(full >> 8), (uint8_t)full};
    return true;
}

static bool read_colors(glow_theme *theme, const char *text, struct failure *failure) {
    for (text += strspn(text, separators); *text != '\0'; text += strspn(text, separators)) {
        const int length = (int)strcspn(text, separators);
        glow_rgb color;
        if (!read_color(&color, text, (size_t)length)) {
            return fail(failure, "'%.*s' is not a colour such as #ff0080 or #f08", length, text);
        }
        if ((color.red | color.green | color.blue) < DARKEST) {
            return fail(failure, "'%.*s' is too dark to glow; the ground is black already", length,
                        text);
        }
        if (theme->count == GLOW_THEME_COLORS_MAX) {
            return fail(failure, "a palette has at most %d colours", GLOW_THEME_COLORS_MAX);
        }
        theme->colors[theme->count++] = color;
        text += length;
    }
    return true;
}

bool style_parse(struct style *style, const char *text, struct failure *failure) {
    const int32_t theme = glow_theme_find(text);
    const int32_t index = theme >= 0 ? glow_palette_count() + theme : glow_palette_find(text);
    if (index >= 0) {
        *style = style_at(index);
        return true;
    }
    *style = (struct style){true, -1, .theme = {.name = "your colours"}};
    const bool read = read_colors(&style->theme, text, failure);
    const int32_t count = style->theme.count;
    if (count == 0 && (read || strchr(text, '#') == NULL)) {
        return fail(failure, "no palette is called '%s' (see 'glowlife list')", text);
    }
    for (int32_t i = 0; i < count; i++) {
        style->stops[i + 1] = stop_of(UINT8_MAX * (i + 1) / count, style->theme.colors[i]);
    }
    return read;
}
