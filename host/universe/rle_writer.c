#include "rle_writer.h"

#include <stdlib.h>
#include <string.h>

#include "inside.h"

enum { LETTERS = 24, RUN_BYTES_MAX = 24, TEXT_BYTES = 16384 };

struct writer {
    rle_sink *put;
    void *user;
    size_t planes;
    int64_t left;   /* of the box */
    int64_t x, y;   /* the cell after the run in hand */
    int64_t length; /* of that run */
    uint8_t state;
    size_t size;
    char text[TEXT_BYTES];
};

static inline void add_count(struct writer *writer, int64_t count) {
    if (writer->size + RUN_BYTES_MAX > TEXT_BYTES) {
        writer->put(writer->user, writer->text, writer->size);
        writer->size = 0;
    }
    if (count < 10) { /* most are, and a branch on 1 would often be guessed wrong */
        writer->text[writer->size] = (char)('0' + count);
        writer->size += count > 1;
        return;
    }
    for (int64_t rest = count; rest > 0; rest /= 10) {
        writer->size++;
    }
    for (char *digit = writer->text + writer->size; count > 0; count /= 10) {
        *--digit = (char)('0' + count % 10);
    }
}

static inline void add_run(struct writer *writer, int64_t length, uint8_t state) {
    if (length == 0) {
        return;
    }
    add_count(writer, length);
    if (state > LETTERS) {
        writer->text[writer->size++] = (char)('p' + (state - 1) / LETTERS - 1);
    }
    const char *tags = writer->planes > 1 ? ".ABCDEFGHIJKLMNOPQRSTUVWX" : "bo";
    writer->text[writer->size++] = tags[state == 0 ? 0 : (state - 1) % LETTERS + 1];
}

static inline void add_cells(struct writer *writer, int64_t x, int64_t y, int length,
                             uint8_t state) {
    if (x != writer->x || y != writer->y || state != writer->state) {
        add_run(writer, writer->length, writer->state);
        if (y != writer->y) {
            add_count(writer, y - writer->y);
            writer->text[writer->size++] = '$';
            writer->x = writer->left;
        }
        add_run(writer, x - writer->x, 0);
        writer->length = 0;
    }
    writer->x = x + length;
    writer->y = y;
    writer->state = state;
    writer->length += length;
}

struct place {
    int64_t x, y;
    union {
        const uint32_t *planes; /* of a tile */
        ref node;               /* in a tree */
    };
};

static int in_reading_order(const void *a, const void *b) {
    const struct place *one = a;
    const struct place *other = b;
    return one->y != other->y ? (one->y > other->y) - (one->y < other->y)
                              : (one->x > other->x) - (one->x < other->x);
}

static void add_row(struct writer *writer, struct place tile, const uint32_t *rows, int y) {
    uint64_t bits = 0;
    for (size_t i = 0; i < writer->planes; i++) {
        bits |= rows[i * TILE_SIDE + (size_t)y];
    }
    while (bits != 0) {
        const int x = __builtin_ctzll(bits);
        const int length = writer->planes == 1 ? __builtin_ctzll(~(bits >> x)) : 1;
        add_cells(writer, tile.x + x, tile.y + y, length,
                  writer->planes == 1 ? 1 : tile_state(rows, writer->planes, x, y));
        bits &= UINT64_MAX << (x + length);
    }
}

/* The tiles are side by side. */
static bool add_band(struct writer *writer, const struct universe *universe,
                     const struct place *tiles, size_t count) {
    const size_t words = writer->planes * TILE_SIDE;
    uint32_t *rows = malloc(count * words * sizeof *rows);
    for (size_t i = 0; rows != NULL && i < count; i++) {
        const struct store *store = universe->tree.store;
        if (universe_is_tiled(universe)) {
            memcpy(rows + i * words, tiles[i].planes, words * sizeof *rows);
        } else {
            store_planes(store, store_node(store, tiles[i].node)->quarters, rows + i * words);
        }
    }
    for (int y = 0; rows != NULL && y < TILE_SIDE; y++) {
        for (size_t i = 0; i < count; i++) {
            add_row(writer, tiles[i], rows + i * words, y);
        }
    }
    free(rows);
    return rows != NULL;
}

bool rle_can_write(const struct universe *universe, enum moment moment) {
    return !universe_is_giant(universe) ||
           universe_census(universe, moment, NULL).population <= RLE_CELLS_MAX;
}

bool rle_write(const struct universe *universe, enum moment moment, rle_sink *put, void *user) {
    const struct census census = universe_census(universe, moment, NULL);
    const uint64_t most = universe_is_tiled(universe) ? universe_tiles(universe)
                                                      : tree_summary(&universe->tree, moment).tiles;
    struct place *tiles =
        rle_can_write(universe, moment) ? malloc((size_t)(most + 1) * sizeof *tiles) : NULL;
    if (tiles == NULL) {
        return false;
    }
    size_t count = 0;
    int64_t side;
    for (struct walk walk = universe_walk(universe, moment, NULL);
         walk_next_square(&walk, TILE_LEVEL, &side) != 0;) {
        tiles[count++] = universe_is_tiled(universe)
                             ? (struct place){walk.x, walk.y, .planes = walk.planes}
                             : (struct place){walk.x, walk.y, .node = walk.descent.node};
    }
    qsort(tiles, count, sizeof *tiles, in_reading_order);
    struct writer writer = {.put = put,
                            .user = user,
                            .planes = universe->stepper.planes,
                            .left = census.box.x,
                            .x = census.box.x,
                            .y = census.box.y};
    bool written = true;
    for (size_t first = 0, end = 0; written && first < count; first = end) {
        while (end < count && tiles[end].y == tiles[first].y) {
            end++;
        }
        written = add_band(&writer, universe, tiles + first, end - first);
    }
    add_run(&writer, writer.length, writer.state);
    put(user, writer.text, writer.size);
    put(user, "!", written);
    free(tiles);
    return written;
}
