#include "tile_table.h"

#include <string.h>

enum { INDEX_MAX = 1875000000 };

static struct tile **slot_for(const struct tile_table *table, int32_t column, int32_t row) {
    const uint64_t key = (uint64_t)(uint32_t)column << 32 | (uint32_t)row;
    const uint64_t mixed = key * 0x9E3779B97F4A7C15U;
    for (size_t i = (size_t)((mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93U >> 32);; i++) {
        struct tile **slot = &table->slots[i & (table->size - 1)];
        if (*slot == NULL || ((*slot)->column == column && (*slot)->row == row)) {
            return slot;
        }
    }
}

bool tile_table_reaches(int64_t column, int64_t row) {
    return column > -INDEX_MAX && column < INDEX_MAX && row > -INDEX_MAX && row < INDEX_MAX;
}

struct tile *tile_table_find(const struct tile_table *table, int64_t column, int64_t row) {
    return tile_table_reaches(column, row) ? *slot_for(table, (int32_t)column, (int32_t)row) : NULL;
}

void tile_table_add(struct tile_table *table, struct tile *tile) {
    *slot_for(table, tile->column, tile->row) = tile;
}

void tile_table_fill(struct tile_table *table, struct tile **tiles, size_t count) {
    memset(table->slots, 0, table->size * sizeof(struct tile *));
    for (size_t i = 0; i < count; i++) {
        tile_table_add(table, tiles[i]);
    }
}
