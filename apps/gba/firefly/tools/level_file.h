/* Reads a level's text; docs/firefly-levels.md gives the format. */
#ifndef FIREFLY_LEVEL_FILE_H
#define FIREFLY_LEVEL_FILE_H

#include "../logic/level.h"
#include "source.h"

extern const char *const world_names[WORLDS];

/* A fault in the file ends the program, with a message that names it. */
void level_file_read(struct level *level, const char *path);

/* A cell from two words, its column and its row, each counted from 0; and a door from its letter.
 */
struct place level_file_place(const struct source *source, const char *const *words);
uint8_t level_file_door(const struct source *source, const char *word);

#endif
