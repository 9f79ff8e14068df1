/* The exporter's own files, handed to JavaScript. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "export/export.h"
#include "export/rle_file.h"
#include "page.h"
#include "phrase.h"
#include "universe/rle_writer.h"

#define SAMPLING_SHARE 0.15 /* of a radiant GIF's time */

static struct {
    struct source source;
    struct style style;
    struct export_desc desc;
    struct player *player;
} film;

/* It stands in for the one of export/output.c. */
bool output_write(struct output *output, const void *bytes, size_t size, struct failure *failure) {
    (void)output;
    (void)failure;
    page_take_bytes(bytes, size);
    return true;
}

bool page_write_rle(struct player *player, const char *title, const char *comments) {
    if (!player_cut_to_waiting(player)) {
        return false;
    }
    const struct player_status status = player_status(player);
    const struct timeline *timeline = &player->timeline;
    if (status.rule == NULL || status.population > RLE_CELLS_MAX) {
        return fail(&page_failure, "RLE is for cells, and for at most %d of them", RLE_CELLS_MAX);
    }
    struct rule rule = *status.rule;
    if (player->source.still) {
        (void)rule_parse(&rule, "", &page_failure);
    }
    struct source source = {
        .start = universe_recast(timeline->universe, timeline->moment, &rule, status.generation)};
    struct phrase name = phrase_in(source.title, sizeof source.title);
    phrase_add(&name, title);
    source_set_comments(&source, comments);
    char *text = NULL;
    size_t size = 0;
    struct output output = {.file = source.start != NULL ? open_memstream(&text, &size) : NULL};
    bool written = output.file != NULL || universe_fail(&page_failure);
    if (written) {
        written = rle_file_write(&output, &source, (struct region){0}, &page_failure);
        written = (fclose(output.file) == 0 || fail(&page_failure, "out of memory")) && written;
        page_take_bytes(text, size);
    }
    free(text);
    source_close(&source);
    return written;
}

static struct region view_of(const struct camera *camera) {
    const double width = camera->width / camera_scale(camera);
    const double height = camera->height / camera_scale(camera);
    return (struct region){camera->base_x + (int64_t)round(camera->x - width / 2),
                           camera->base_y + (int64_t)round(camera->y - height / 2),
                           (int64_t)fmax(round(width), 1), (int64_t)fmax(round(height), 1)};
}

static void tell_progress(const char *task, uint64_t done, uint64_t frames) {
    const double first = film.style.radiant ? SAMPLING_SHARE : 0;
    const double share = (double)done / (double)frames;
    page_take_progress(strcmp(task, "Writing") == 0 ? first + share * (1 - first) : share * first);
}

int32_t page_plan_film(const struct player *player, bool is_video, bool is_drawing) {
    const struct player_status status = player_status(player);
    const struct wishes wishes = {
        player->canvas.width, player->canvas.height,
        .view = status.moved ? view_of(&status.first_camera) : (struct region){0},
        .speed = status.paced ? 0 : status.speed, .radiant = player->look.style.radiant};
    film.style = player->look.style;
    film.desc = (struct export_desc){.format = format_find(is_video ? "mp4" : "gif", false),
                                     .style = &film.style,
                                     .for_posting = true,
                                     .onlooker = tell_progress};
    struct film_form form = film.desc.format->form;
    form.repeats = true;
    form.never_turns = is_drawing;
    return source_copy(&film.source, status.source, &page_failure) &&
                   film_plan(&film.desc.film, &film.source, &wishes, &form, &page_failure)
               ? (int32_t)fmin((double)film.desc.film.frames, INT32_MAX)
               : 0;
}

int32_t page_film_fps(void) {
    return (int32_t)(film.desc.film.fps / 1000);
}

bool page_write_gif(void) {
    return export_film(&film.desc, &film.source, &page_failure);
}

const void *page_draw_film(int32_t frame) {
    if (frame == 0) {
        film.player = playback_open(&film.desc.film,
                                    (struct player_desc){.format = GLOW_RGBA, .style = &film.style},
                                    &film.source, &page_failure);
    }
    page_take_progress((double)frame / (double)film.desc.film.frames);
    return film.player != NULL && playback_go(film.player, &film.desc.film,
                                              (uint64_t)(frame - (frame > 0)), (uint64_t)frame)
               ? film.player->canvas.pixels
               : NULL;
}
