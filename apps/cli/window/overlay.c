#include "overlay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "keys.h"
#include "play/plate.h"
#include "tour/gallery.h"

enum { FADE_US = 160000 };

/* Lengths in units. */
enum {
    INSET = 8,
    HELP_MARGIN = 12,
    HELP_GUTTER = 12,
    HELP_HEADING = 17,
    NOTICE_WIDTH = 300,
    CAPTION_GAP = 3
};

/* Places in the palette. */
enum { TEXT_LIGHT = 255, KEY_LIGHT = 170 };

static void forget_layer(struct overlay_layer *layer) {
    if (layer->texture != NULL) {
        sdl.DestroyTexture(layer->texture);
        layer->texture = NULL;
    }
}

void overlay_forget(struct overlay *overlay) {
    for (int i = 0; i < LAYERS; i++) {
        forget_layer(&overlay->layers[i]);
    }
}

void overlay_show(struct overlay *overlay, enum layer layer, const char *text, uint32_t for_us) {
    struct overlay_layer *own = &overlay->layers[layer];
    own->left_us = for_us;
    if (sdl.strcmp(own->text, text) == 0) {
        return;
    }
    sdl.utf8strlcpy(own->text, text, sizeof own->text);
    own->changed = true;
    forget_layer(own);
}

void overlay_hide(struct overlay *overlay, enum layer layer) {
    overlay->layers[layer].left_us = 0;
}

bool overlay_is_showing(const struct overlay *overlay, enum layer layer) {
    return overlay->layers[layer].left_us > 0;
}

bool overlay_advance(struct overlay *overlay, uint32_t elapsed_us) {
    bool changed = false;
    for (struct overlay_layer *layer = overlay->layers; layer < overlay->layers + LAYERS; layer++) {
        const uint32_t before = layer->shown_us;
        layer->shown_us = layer->left_us > 0 ? SDL_min(before + elapsed_us, (uint32_t)FADE_US)
                                             : before - SDL_min(before, elapsed_us);
        if (layer->left_us != OVERLAY_FOR_EVER) {
            layer->left_us -= SDL_min(layer->left_us, elapsed_us);
        }
        changed = changed || layer->changed || layer->shown_us != before;
        layer->changed = false;
    }
    return changed;
}

bool overlay_is_resting(const struct overlay *overlay) {
    for (int i = 0; i < LAYERS; i++) {
        const struct overlay_layer *layer = &overlay->layers[i];
        const bool stays = layer->left_us == OVERLAY_FOR_EVER && layer->shown_us == FADE_US;
        if (!stays && (layer->left_us > 0 || layer->shown_us > 0)) {
            return false;
        }
    }
    return true;
}

/* Text keeps its size on a dense screen, and grows on a large one. */
static int32_t unit_size(const struct screen *screen) {
    return SDL_max(2 * screen->density, SDL_min(screen->width / 320, screen->height / 300));
}

static bool fits(const struct plate_desc *desc, const struct screen *screen) {
    const struct plate_size size = plate_measure(desc);
    return size.x * desc->unit <= screen->width && size.y * desc->unit <= screen->height;
}

/* Shrinks the units until the plate fits. */
static SDL_Texture *make_fitted(struct plate_desc desc, const struct screen *screen) {
    while (desc.unit > 1 && !fits(&desc, screen)) {
        desc.unit--;
    }
    const struct plate_size units = plate_measure(&desc);
    const int width = units.x * desc.unit;
    void *pixels = plate_paint(&desc);
    SDL_Texture *texture =
        pixels != NULL ? sdl.CreateTexture(screen->renderer, SDL_PIXELFORMAT_RGBA32,
                                           SDL_TEXTUREACCESS_STATIC, width, units.y * desc.unit)
                       : NULL;
    if (texture != NULL) {
        sdl.UpdateTexture(texture, NULL, pixels, width * (int)sizeof(SDL_Color));
        sdl.SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    }
    free(pixels);
    return texture;
}

static SDL_Texture *make_help(const char *heading, bool has_cells, const struct screen *screen,
                              const glow_stop *palette) {
    char keys[1024] = "";
    char actions[1024] = "";
    for (const struct help_line *line = keys_help; line->keys != NULL; line++) {
        if (line->when == HELP_CELLS && !has_cells) {
            continue;
        }
        sdl.strlcat(keys, line->keys, sizeof keys);
        sdl.strlcat(keys, "\n", sizeof keys);
        sdl.strlcat(actions, line->action, sizeof actions);
        sdl.strlcat(actions, "\n", sizeof actions);
    }
    SDL_Point column;
    glow_text_measure(keys, &column.x, &column.y);
    const struct plate_text texts[] = {
        {{.text = heading}, 0, 0, TEXT_LIGHT},
        {{.text = keys}, 0, HELP_HEADING, KEY_LIGHT},
        {{.text = actions}, column.x + HELP_GUTTER, HELP_HEADING, TEXT_LIGHT},
    };
    return make_fitted((struct plate_desc){texts, SDL_arraysize(texts), HELP_MARGIN,
                                           unit_size(screen), palette, false},
                       screen);
}

static SDL_Texture *make_notice(const char *text, const struct screen *screen,
                                const glow_stop *palette) {
    const int32_t unit = unit_size(screen);
    const int32_t room = screen->width / unit - 2 * (INSET + PLATE_MARGIN);
    const int32_t width = SDL_clamp(room, NOTICE_WIDTH / 4, NOTICE_WIDTH);
    const struct plate_text line = {{text, width, width, false, false}, 0, 0, TEXT_LIGHT};
    return make_fitted((struct plate_desc){&line, 1, PLATE_MARGIN, unit, palette, false}, screen);
}

/* Its first line is brighter than the rest, and on a large screen all are smaller than a notice. */
static SDL_Texture *make_caption(const char *text, const struct screen *screen,
                                 const glow_stop *palette) {
    const int32_t unit = SDL_max(2 * screen->density, unit_size(screen) * 2 / 3);
    const int32_t width =
        SDL_max(screen->width / unit - 2 * (INSET + PLATE_MARGIN), NOTICE_WIDTH / 4);
    const size_t length = strcspn(text, "\n");
    char title[EXHIBIT_LINE_BYTES];
    (void)snprintf(title, sizeof title, "%.*s", (int)length, text);
    struct plate_text lines[] = {
        {{title, width, width, false, false}, 0, 0, TEXT_LIGHT},
        {{text + length + (text[length] != '\0'), width, width, false, false}, 0, 0, KEY_LIGHT}};
    SDL_Point size;
    glow_paragraph_measure(&lines[0].words, &size.x, &size.y);
    lines[1].y = size.y + CAPTION_GAP;
    return make_fitted(
        (struct plate_desc){lines, text[length] != '\0' ? 2 : 1, PLATE_MARGIN, unit, palette, true},
        screen);
}

/* A notice stays above `bottom`. */
static SDL_Rect place(enum layer layer, SDL_Texture *texture, const struct screen *screen,
                      int32_t bottom) {
    SDL_Rect rect;
    sdl.QueryTexture(texture, NULL, NULL, &rect.w, &rect.h);
    const int32_t inset = INSET * unit_size(screen);
    rect.x = (screen->width - rect.w) / 2;
    rect.y = (screen->height - rect.h) / 2;
    if (layer == LAYER_NOTICE) {
        rect.y = SDL_max(rect.y, bottom - rect.h - inset);
    } else if (layer == LAYER_CAPTION) {
        rect.x = inset;
        rect.y = screen->height - rect.h - inset;
    } else if (layer == LAYER_FPS) {
        rect.x = inset;
        rect.y = inset;
    } else if (layer == LAYER_STATUS) {
        rect.x = screen->width - rect.w - inset;
        rect.y = inset;
    }
    return rect;
}

void overlay_draw(struct overlay *overlay, const struct screen *screen, const struct style *style) {
    const glow_stop *palette = overlay->style.stops;
    int32_t bottom = screen->height;
    if (style->theme.name != overlay->style.theme.name) {
        overlay->style = *style;
        overlay_forget(overlay);
    }
    for (enum layer i = 0; i < LAYERS; i++) {
        struct overlay_layer *layer = &overlay->layers[i];
        if (layer->shown_us == 0) {
            continue;
        }
        if (layer->texture == NULL) {
            layer->texture = i == LAYER_HELP
                                 ? make_help(layer->text, overlay->has_cells, screen, palette)
                                 : (i == LAYER_CAPTION ? make_caption
                                                       : make_notice)(layer->text, screen, palette);
        }
        if (layer->texture != NULL) {
            const SDL_Rect rect = place(i, layer->texture, screen, bottom);
            bottom = i == LAYER_CAPTION ? rect.y : bottom;
            sdl.SetTextureAlphaMod(layer->texture, (Uint8)(layer->shown_us * UINT8_MAX / FADE_US));
            sdl.RenderCopy(screen->renderer, layer->texture, NULL, &rect);
        }
    }
}
