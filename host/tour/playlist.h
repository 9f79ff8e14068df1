/* What a player can turn to: the gallery, the built-in scenes, any files, and then the sources that
 * it has been given. One that starts with slides has only those. A tour of the gallery, or of the
 * files, turns by itself. */
#ifndef TOUR_PLAYLIST_H
#define TOUR_PLAYLIST_H

#include "gallery.h"
#include "tour.h"

const char *path_name(const char *path); /* its last part */

/* As source_from_text(). */
typedef bool file_reader(struct source *source, const char *path, const struct wishes *wishes,
                         struct failure *failure);

/* Set the fields before `player`, and leave the rest zero. */
struct playlist {
    /* All of them hold for the first source; only the rule, the cell and the seed for later ones.
     */
    const struct wishes *wishes;
    /* Optional. It takes over the paths, and their list, from malloc(). */
    char **paths;
    int32_t path_count;
    file_reader *read;
    bool keeps_style; /* otherwise a tour in the radiant look changes theme */

    struct player *player; /* once it has started */

    /* Private */
    struct entry *entries;
    int32_t exhibits, scenes, count;
    int32_t index; /* in all four lists, end to end */
    uint32_t soups;
    struct tour tour;
    uint64_t shown_us; /* of what is on show */
    int32_t style;     /* that the tour chose last */
    bool *refused;     /* for each path, whether it has proved unreadable */
    bool complains;    /* of such a one, in the next update */
    char title[EXHIBIT_LINE_BYTES], caption[3 * EXHIBIT_LINE_BYTES];
};

/* Each frames a source and takes it over, even after a failure. The first opens the player on it,
 * and knows the built-in ones by name. The second ends a tour. */
bool playlist_start(struct playlist *playlist, const struct player_desc *desc,
                    struct source *source, const char *name, bool is_built_in,
                    struct failure *failure);
bool playlist_add(struct playlist *playlist, struct source *source, const char *name);

/* Opens the player on a tour: of the files, if there are any. */
bool playlist_start_tour(struct playlist *playlist, const struct player_desc *desc, uint32_t seed,
                         struct failure *failure);

/* The wishes for a later source. */
struct wishes playlist_wishes(const struct playlist *playlist);

/* Plays the next slide or source, at 1, or the one before, at -1. */
bool playlist_turn(struct playlist *playlist, int32_t way);

/* In place of player_update(). It is false, once, for each file that a tour has had to pass over.
 */
bool playlist_update(struct playlist *playlist, uint32_t elapsed_us);

/* What to show quietly beside the picture just now: up to three lines of UTF-8, or "". */
const char *playlist_caption(const struct playlist *playlist);

/* Fit for a title. It lasts until the playlist changes. */
const char *playlist_name(const struct playlist *playlist);

void playlist_close(struct playlist *playlist);

#endif
