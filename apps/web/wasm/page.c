#include "page.h"

#include <string.h>

struct failure page_failure;

const char *page_error(void) {
    return page_failure.text;
}

/* ---- Lists ---- */

const char *page_scene_name(int32_t index) {
    return glow_scene_at(index) != NULL ? glow_scene_at(index)->name : NULL;
}

const char *page_palette_name(int32_t index) {
    return index < style_count() ? style_at(index).theme.name : NULL;
}

const struct exhibit *page_exhibit(int32_t index) {
    return index < gallery_count() ? gallery_at(index) : NULL;
}

bool page_palette_is_radiant(int32_t index) {
    return style_at(index).radiant;
}

const uint32_t *page_palette_colors(int32_t index, bool ring) {
    static uint32_t colors[STYLE_COLORS];
    const struct style style = style_at(index);
    glow_wheel wheel;
    glow_wheel_fill(&wheel, &style.theme);
    style_fill(&style, GLOW_RGBA, colors);
    for (size_t i = 0; ring && i < STYLE_COLORS; i++) {
        memcpy(&colors[i], &wheel.colors[i], sizeof *wheel.colors);
    }
    return colors;
}

size_t page_pattern_bytes_max(void) {
    return PATTERN_BYTES_MAX;
}

double page_speed_after(double speed) {
    return (double)race_shift_speed((uint64_t)speed, 1);
}

/* ---- What is on show ---- */

struct player *page_open(int32_t width, int32_t height) {
    struct source source;
    struct player *player = NULL;
    if (source_from_text(&source, "x=0,y=0\n!", &(struct wishes){0}, &page_failure)) {
        source.view = region_grow(source.view, 1);
        source.endless = true;
        player = player_open(&(struct player_desc){width, height, .format = GLOW_RGBA}, &source,
                             &page_failure);
    }
    source_close(&source);
    return player;
}

void page_set_palette(struct player *player, int32_t index) {
    const struct style style = style_at(index);
    player_set_style(player, &style);
    player_set_next_style(player, &(struct style){0});
}

uint64_t page_generation(const struct player *player) {
    const struct player_status status = player_status(player);
    return player_is_waiting(player) ? 0 : status.progress >= 0 ? status.goal : status.generation;
}

const void *page_pixels(const struct player *player) {
    return player->canvas.pixels;
}

const char *page_text(const struct player *player, enum page_text which) {
    static char fate[FATE_TEXT_BYTES];
    const struct player_status status = player_status(player);
    const struct source *source = status.source;
    const struct story *story = &source->story;
    const char *const texts[] = {source->title, source->comments, source->warning,
                                 status.rule != NULL ? status.rule->text : NULL,
                                 story->fate.kind != FATE_UNKNOWN && !player->timeline.edited
                                     ? fate_spell(&story->fate, story->first, fate)
                                     : NULL};
    return texts[which] != NULL ? texts[which] : "";
}

const struct page_status *page_status(const struct player *player) {
    static struct page_status status;
    const struct player_status now = player_status(player);
    const struct source *source = now.source;
    const struct bounds bounds =
        source->start != NULL ? universe_rule(source->start)->bounds : (struct bounds){0};
    const struct style *style =
        player->next_style.theme.name != NULL ? &player->next_style : &player->look.style;
    const glow_rect changed = player->canvas.changed;
    status = (struct page_status){(double)now.generation,
                                  now.population,
                                  now.rule != NULL ? now.progress : -1,
                                  (double)now.speed,
                                  style->index,
                                  player->restarted,
                                  now.paused,
                                  now.paced,
                                  now.resting,
                                  player->morphing,
                                  !player->morphing && player_moment(player) != 0,
                                  now.moved && (player->moved || source->visited.width == 0),
                                  source->visited.width != 0,
                                  (double)now.camera.base_x + now.camera.x,
                                  (double)now.camera.base_y + now.camera.y,
                                  camera_scale(&now.camera),
                                  (double)now.first_camera.base_x + now.first_camera.x,
                                  (double)now.first_camera.base_y + now.first_camera.y,
                                  (double)player->mirror.x,
                                  (double)player->mirror.y,
                                  bounds.width,
                                  bounds.height,
                                  source->soup.renews,
                                  source->soup.seed,
                                  source->turns,
                                  source->distance,
                                  (double)source->view.x,
                                  (double)source->view.y,
                                  (double)source->view.width,
                                  (double)source->view.height,
                                  changed.x,
                                  changed.y,
                                  changed.width,
                                  changed.height};
    return &status;
}
