#include "playlist.h"

#include <stdlib.h>
#include <string.h>

#include "phrase.h"
#include "play/controls.h"
#include "play/director.h"
#include "play/film.h"

enum { CAPTION_FROM_US = SECOND_US, CAPTION_UNTIL_US = 7 * SECOND_US };

struct entry {
    struct source source;
    char name[256];
};

/* ---- The four lists ---- */

static int32_t first_path(const struct playlist *playlist) {
    return playlist->exhibits + playlist->scenes;
}

static int32_t first_entry(const struct playlist *playlist) {
    return first_path(playlist) + playlist->path_count;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

static const char *name_of(const struct playlist *playlist, int32_t index) {
    if (index < first_path(playlist)) {
        return index < playlist->exhibits ? gallery_at(index)->name
                                          : glow_scene_at(index - playlist->exhibits)->name;
    }
    if (index >= first_entry(playlist)) {
        return playlist->entries[index - first_entry(playlist)].name;
    }
    return path_name(playlist->paths[index - first_path(playlist)]);
}

/* The released scenes are told as they always were. */
static bool frame(struct source *source, bool is_scene, const struct wishes *wishes,
                  struct failure *failure) {
    if (!is_scene && source->slides == NULL) {
        director_brief(source);
    }
    return film_frame(source, wishes, failure);
}

static bool make(struct playlist *playlist, struct source *source, int32_t index,
                 struct wishes wishes, struct failure *failure) {
    struct tour *tour = &playlist->tour;
    const bool is_exhibit = index < playlist->exhibits;
    const bool is_scene = !is_exhibit && index < first_path(playlist);
    if (index >= first_entry(playlist)) {
        return source_copy(source, &playlist->entries[index - first_entry(playlist)].source,
                           failure);
    }
    wishes.seed = tour->count != 0 ? tour_seed(tour) : wishes.seed;
    const bool made =
        (is_exhibit ? source_from_exhibit(source, gallery_at(index), &wishes, failure)
         : is_scene ? source_from_scene(source, index - playlist->exhibits, &wishes, failure)
                    : playlist->read(source, playlist->paths[index - first_path(playlist)], &wishes,
                                     failure)) &&
        (tour->count == 0 || tour_vary_framing(tour, source, &wishes, is_exhibit, failure)) &&
        frame(source, is_scene, &wishes, failure);
    playlist->soups += source->soup.renews;
    source->brief.returns = source->brief.returns && tour->count == 0;
    return made;
}

/* Keeps a copy. */
static bool append(struct playlist *playlist, const struct source *source, const char *name,
                   struct failure *failure) {
    struct entry *entries =
        realloc(playlist->entries, ((size_t)playlist->count + 1) * sizeof *entries);
    if (entries == NULL) {
        return fail(failure, "out of memory");
    }
    playlist->entries = entries;
    struct entry *entry = &entries[playlist->count];
    entry->name[0] = '\0';
    struct phrase title = phrase_in(entry->name, sizeof entry->name);
    phrase_add(&title, name);
    playlist->count += source_copy(&entry->source, source, failure);
    return entry != &entries[playlist->count];
}

/* ---- What is on show ---- */

static void add_line(struct phrase *caption, const char *line) {
    if (*line != '\0' && caption->length != 0) {
        phrase_add_char(caption, '\n');
    }
    phrase_add(caption, line);
}

/* The gallery has captions of its own. On a tour any other pattern has its name, and its fate. */
static void write_caption(struct playlist *playlist) {
    const struct source *source = player_status(playlist->player).source;
    char line[EXHIBIT_LINE_BYTES];
    _Static_assert(sizeof line >= FATE_TEXT_BYTES, "it holds either");
    playlist->caption[0] = '\0';
    struct phrase caption = phrase_in(playlist->caption, sizeof playlist->caption);
    if (playlist->index < playlist->exhibits) {
        for (const char *letter = "NOC"; *letter != '\0'; letter++) {
            add_line(&caption, exhibit_line(gallery_at(playlist->index), *letter, line));
        }
    } else if (playlist->tour.count != 0) {
        add_line(&caption, *source->title != '\0' ? source->title : playlist->title);
        if (source->story.fate.kind != FATE_UNKNOWN) {
            add_line(&caption, fate_spell(&source->story.fate, source->story.first, line));
        }
    }
}

static void arrive(struct playlist *playlist, int32_t index) {
    playlist->index = index;
    playlist->shown_us = 0;
    playlist->title[0] = '\0';
    struct phrase title = phrase_in(playlist->title, sizeof playlist->title);
    phrase_add(&title, name_of(playlist, index));
}

const char *playlist_caption(const struct playlist *playlist) {
    return playlist->shown_us >= CAPTION_FROM_US && playlist->shown_us < CAPTION_UNTIL_US
               ? playlist->caption
               : "";
}

const char *playlist_name(const struct playlist *playlist) {
    return playlist->title;
}

/* ---- Turning ---- */

struct wishes playlist_wishes(const struct playlist *playlist) {
    return (struct wishes){playlist->player->canvas.width, playlist->player->canvas.height,
                           playlist->wishes->cell, .rule = playlist->wishes->rule,
                           .seed = playlist->wishes->seed + playlist->soups};
}

/* Makes the next source that can be made: a scene may not fit the bounds of the wished rule, and a
 * file may be unreadable. Returns its index, or -1. */
static int32_t make_next(struct playlist *playlist, struct source *source, int32_t way,
                         struct wishes wishes, struct failure *failure) {
    struct tour *tour = &playlist->tour;
    const int32_t total = first_entry(playlist) + playlist->count;
    int32_t index = playlist->index;
    /* A tour can start a new round on the way. */
    for (int32_t tries = 0; tries < total + tour->count; tries++) {
        index = tour->count == 0
                    ? (index + total + way) % total
                    : tour_turn(tour, way) + (playlist->path_count != 0 ? first_path(playlist) : 0);
        const int32_t path = index - first_path(playlist);
        const bool is_path = path >= 0 && path < playlist->path_count;
        if (!is_path || !playlist->refused[path]) {
            if (make(playlist, source, index, wishes, failure)) {
                return index;
            }
            source_close(source);
        }
        if (is_path) {
            playlist->complains = playlist->complains || !playlist->refused[path];
            playlist->refused[path] = true;
        }
    }
    return -1;
}

/* Once the user has chosen a theme, it stays. */
static void vary_style(struct playlist *playlist) {
    struct player *player = playlist->player;
    const bool arrived = player->next_style.theme.name == NULL;
    playlist->keeps_style = playlist->keeps_style || !player->look.style.radiant ||
                            (arrived && player->look.style.index != playlist->style);
    if (!playlist->keeps_style) {
        const struct style style = tour_style(&playlist->tour, &player->look.style);
        player_set_next_style(player, &style);
        playlist->style = style.index;
    }
}

bool playlist_turn(struct playlist *playlist, int32_t way) {
    struct player *player = playlist->player;
    if (player_turn(player, way, first_entry(playlist) + playlist->count == 1)) {
        return true;
    }
    struct source source;
    const int32_t index =
        make_next(playlist, &source, way, playlist_wishes(playlist), player->failure);
    if (index < 0 || !player_play(player, &source)) {
        return false;
    }
    arrive(playlist, index);
    if (playlist->tour.count != 0) {
        vary_style(playlist);
    }
    return true;
}

bool playlist_update(struct playlist *playlist, uint32_t elapsed_us) {
    struct player *player = playlist->player;
    const bool updated = player_update(player, elapsed_us);
    playlist->shown_us += elapsed_us;
    const bool turned = playlist->tour.count == 0 ||
                        !tour_keep_time(&playlist->tour, player, elapsed_us, updated) ||
                        playlist_turn(playlist, 1);
    if (playlist->shown_us < CAPTION_UNTIL_US) {
        write_caption(playlist);
    }
    const bool complains = playlist->complains;
    playlist->complains = false;
    return updated && turned && !complains;
}

/* ---- Starting ---- */

/* Whether the first generation that is wished would keep a user waiting for a screen. */
static bool is_far_off(const struct source *source, const struct wishes *wishes) {
    enum { WAIT_EFFORT = 4000000 };
    struct universe *trial = wishes->from != 0 && !wishes->loop && source->start != NULL
                                 ? universe_copy(source->start)
                                 : NULL;
    const bool far_off = trial != NULL && universe_leap(trial, wishes->from, WAIT_EFFORT) &&
                         universe_generation(trial) < wishes->from;
    universe_close(trial);
    return far_off;
}

bool playlist_start(struct playlist *playlist, const struct player_desc *desc,
                    struct source *source, const char *name, bool is_built_in,
                    struct failure *failure) {
    struct wishes wishes = *playlist->wishes;
    wishes.width = desc->width;
    wishes.height = desc->height;
    playlist->exhibits = source->slides == NULL ? gallery_count() : 0;
    playlist->scenes = source->slides == NULL ? glow_scene_count() : 0;
    playlist->soups = source->soup.renews;
    const bool is_scene = is_built_in && glow_scene_find(name) >= 0;
    const bool sets_out = is_far_off(source, &wishes);
    wishes.from = sets_out ? 0 : wishes.from;
    if (frame(source, is_scene, &wishes, failure) &&
        (is_built_in || append(playlist, source, name, failure))) {
        playlist->player = player_open(desc, source, failure);
        arrive(playlist, is_scene      ? playlist->exhibits + glow_scene_find(name)
                         : is_built_in ? (int32_t)(gallery_find(name) - gallery_at(0))
                                       : first_entry(playlist));
    }
    source_close(source);
    if (playlist->player == NULL || !sets_out) {
        return playlist->player != NULL;
    }
    playlist->player->moved = wishes.view.width != 0;
    const bool going = player_go_to(playlist->player, playlist->wishes->from);
    player_set_paused(playlist->player, false);
    return going;
}

bool playlist_start_tour(struct playlist *playlist, const struct player_desc *desc, uint32_t seed,
                         struct failure *failure) {
    const struct wishes wishes = {desc->width, desc->height, playlist->wishes->cell,
                                  .rule = playlist->wishes->rule};
    playlist->exhibits = gallery_count();
    playlist->scenes = glow_scene_count();
    playlist->refused = calloc((size_t)playlist->path_count + 1, sizeof *playlist->refused);
    if (playlist->refused == NULL ||
        !tour_open(&playlist->tour,
                   playlist->path_count != 0 ? playlist->path_count : playlist->exhibits, seed)) {
        return fail(failure, "out of memory");
    }
    struct source source;
    const int32_t index = make_next(playlist, &source, 1, wishes, failure);
    playlist->player = index >= 0 ? player_open(desc, &source, failure) : NULL;
    if (playlist->player != NULL) {
        playlist->style = playlist->player->look.style.index;
        arrive(playlist, index);
    }
    return playlist->player != NULL;
}

bool playlist_add(struct playlist *playlist, struct source *source, const char *name) {
    struct player *player = playlist->player;
    const struct wishes wishes = playlist_wishes(playlist);
    const bool added = frame(source, false, &wishes, player->failure) &&
                       append(playlist, source, name, player->failure) &&
                       player_play(player, source);
    source_close(source);
    if (added) {
        tour_close(&playlist->tour);
        arrive(playlist, first_entry(playlist) + playlist->count - 1);
    }
    return added;
}

void playlist_close(struct playlist *playlist) {
    player_close(playlist->player);
    for (int32_t i = 0; i < playlist->count; i++) {
        source_close(&playlist->entries[i].source);
    }
    for (int32_t i = 0; i < playlist->path_count; i++) {
        free(playlist->paths[i]);
    }
    free(playlist->paths);
    free(playlist->refused);
    free(playlist->entries);
    tour_close(&playlist->tour);
}
