/* The built-in patterns: the files of gallery/, in the order of their paths. docs/gallery.md has
 * their form. */
#ifndef TOUR_GALLERY_H
#define TOUR_GALLERY_H

#include "exhibit.h"
#include "play/source.h"

int32_t gallery_count(void);
const struct exhibit *gallery_at(int32_t index);
const struct exhibit *gallery_find(const char *name); /* NULL if there is none */

/* As source_from_scene(). */
bool source_from_exhibit(struct source *source, const struct exhibit *exhibit,
                         const struct wishes *wishes, struct failure *failure);

#endif
