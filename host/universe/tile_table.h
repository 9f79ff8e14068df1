/* Finds a tile by its place. */
#ifndef UNIVERSE_TILE_TABLE_H
#define UNIVERSE_TILE_TABLE_H

#include "tile.h"

/* Open addressing. Its owner keeps it no more than half full. */
struct tile_table {
    struct tile **slots;
    size_t size; /* a power of two */
};

/* Whether a place has room in a tile's fields: some 60 billion cells either side of 0. */
bool tile_table_reaches(int64_t column, int64_t row);

/* NULL if there is none. */
struct tile *tile_table_find(const struct tile_table *table, int64_t column, int64_t row);

void tile_table_add(struct tile_table *table, struct tile *tile);

/* Leaves it with only these. */
void tile_table_fill(struct tile_table *table, struct tile **tiles, size_t count);

#endif
