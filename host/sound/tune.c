#include "tune.h"

#include <stdlib.h>

#include "play/clamp.h"

enum {
    NOTE_US_LEAST = 130000, /* from one note to the next: any faster is a blur */
    NOTE_US_MOST = 333333,
    VIEW_CELLS_MAX = 2048, /* a side */
    PATCHES = 64,          /* across and down the picture */
    PATCH_CHANGE = 2       /* of its mean light, that counts as a birth */
};

struct listener {
    struct tune *tune;
    struct player *player;
    uint64_t now_us, free_us; /* no note starts before the second */
    uint64_t generation;      /* last heard, or UINT64_MAX */
    uint32_t phrases;
    bool has_patches;
    int32_t patches[PATCHES][PATCHES]; /* their sums of light when last seen */
    uint32_t words[2][GLOW_GRID_WORDS(VIEW_CELLS_MAX, VIEW_CELLS_MAX)];
};

static float place_of(const glow_note *note, const glow_grid *grid) {
    float sum = 0;
    for (int32_t bit = 0; bit < 32; bit++) {
        sum += (float)(note->births >> bit & 1) * ((float)bit + 0.5F);
    }
    const float left = (float)(note->word % grid->stride * 32);
    return (left + sum / (float)__builtin_popcount(note->births)) / (float)grid->width;
}

/* Plays as much of a phrase as there is time for. Those that are cut start on each note in turn. */
static bool add_phrase(struct listener *listener, const glow_grid grids[2], double length_us) {
    struct tune *tune = listener->tune;
    glow_note phrase[GLOW_TUNE_NOTES];
    const uint32_t count = (uint32_t)glow_tune_compose(&grids[0], &grids[1], phrase);
    const uint32_t room = (uint32_t)clamp(length_us / NOTE_US_LEAST, 1, GLOW_TUNE_NOTES);
    const uint32_t first = room < count ? listener->phrases++ : 0;
    struct note *notes = buffer_reserve(&tune->notes, (tune->count + room) * sizeof *notes);
    listener->free_us = listener->now_us + NOTE_US_LEAST;
    for (uint32_t i = 0; notes != NULL && i < count && i < room; i++) {
        const glow_note *note = &phrase[(first + i) % count];
        const uint64_t start_us =
            listener->now_us + (uint64_t)(i * fmin(length_us / room, NOTE_US_MOST));
        notes[tune->count++] = (struct note){start_us, note->degree, place_of(note, grids)};
        listener->free_us = i == 0 ? listener->free_us : start_us + NOTE_US_LEAST / 2;
    }
    return notes != NULL;
}

static bool hear_cells(struct listener *listener, const struct player_status *status,
                       struct region view) {
    const bool is_new = status->generation != listener->generation;
    listener->generation = status->generation;
    listener->has_patches = false;
    if (!is_new || listener->now_us < listener->free_us) {
        return true;
    }
    glow_grid grids[2];
    for (size_t i = 0; i < 2; i++) {
        glow_grid_init(&grids[i], listener->words[i], (int32_t)view.width, (int32_t)view.height);
        universe_read(status->step.universe, i == 0 ? status->step.moment : MOMENT_LATEST, view.x,
                      view.y, &grids[i]);
    }
    return add_phrase(listener, grids,
                      (double)SECOND_US * GLOW_SPEED_DEFAULT / fmax((double)status->speed, 1));
}

static bool hear_picture(struct listener *listener) {
    listener->generation = UINT64_MAX;
    if (listener->now_us < listener->free_us) {
        return true;
    }
    struct canvas *canvas = &listener->player->canvas;
    int32_t patches[PATCHES][PATCHES] = {0};
    for (int32_t y = 0; y < canvas->height;) {
        const int32_t end = y + canvas_take_band(canvas, &listener->player->look, y);
        for (const uint8_t *light = canvas->pixels; y < end; y++) {
            for (int32_t x = 0; x < canvas->width; x++) {
                patches[y * PATCHES / canvas->height][x * PATCHES / canvas->width] += *light++;
            }
        }
    }
    const int32_t least = PATCH_CHANGE * canvas->width * canvas->height / (PATCHES * PATCHES);
    glow_grid grids[2];
    glow_grid_init(&grids[0], listener->words[0], PATCHES, PATCHES);
    glow_grid_init(&grids[1], listener->words[1], PATCHES, PATCHES);
    for (int32_t y = 0; y < PATCHES; y++) {
        for (int32_t x = 0; x < PATCHES; x++) {
            glow_grid_set(&grids[1], x, y,
                          listener->has_patches && patches[y][x] > listener->patches[y][x] + least);
            listener->patches[y][x] = patches[y][x];
        }
    }
    listener->has_patches = true;
    return add_phrase(listener, grids, 0);
}

static bool hear(struct listener *listener) {
    const struct player_status status = player_status(listener->player);
    const struct camera *camera = &status.camera;
    struct region view;
    camera_cell_at(camera, 0, 0, &view.x, &view.y);
    camera_cell_at(camera, camera->width - 1, camera->height - 1, &view.width, &view.height);
    view.width -= view.x - 1;
    view.height -= view.y - 1;
    return status.step.universe != NULL && view.width <= VIEW_CELLS_MAX &&
                   view.height <= VIEW_CELLS_MAX
               ? hear_cells(listener, &status, view)
               : hear_picture(listener);
}

bool tune_compose(struct tune *tune, const struct film *film, const struct source *source,
                  playback_onlooker *onlooker, struct failure *failure) {
    struct listener *listener = calloc(1, sizeof *listener);
    if (listener == NULL) {
        return fail(failure, "out of memory");
    }
    listener->tune = tune;
    listener->generation = UINT64_MAX;
    listener->player = playback_open(
        film, (struct player_desc){.format = GLOW_GRAY, .in_bands = true}, source, failure);
    bool playing = listener->player != NULL;
    for (uint64_t k = 0; playing && k < film->frames; k++) {
        listener->now_us = film_time_us(film, k);
        playing = playback_go(listener->player, film, k - (k > 0), k) &&
                  (hear(listener) || fail(failure, "out of memory"));
        onlooker("Listening to", k + 1, film->frames);
    }
    player_close(listener->player);
    free(listener);
    return playing;
}
