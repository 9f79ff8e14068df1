#include "store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MIXER 0x9E3779B97F4A7C15U

enum { CAPACITY_LEAST = 256, TABLE_LEAST = 1024 };

static size_t pool_bytes(const struct pool *pool) {
    return pool->capacity * pool->size;
}

size_t store_bytes(const struct store *store) {
    return pool_bytes(&store->nodes) + pool_bytes(&store->leaves) + pool_bytes(&store->summaries) +
           store->table_size * sizeof *store->table;
}

static void *item_of(const struct pool *pool, uint32_t index) {
    return (char *)pool->items + index * pool->size;
}

static bool resize(struct pool *pool, uint32_t capacity) {
    void *items = realloc(pool->items, capacity * pool->size);
    if (items != NULL) {
        pool->items = items;
        pool->capacity = capacity;
    }
    return items != NULL;
}

/* By a quarter, so that little of the limit is set aside and never used. */
static bool grow(struct store *store, struct pool *pool) {
    const uint32_t more = pool->capacity / 4 + CAPACITY_LEAST;
    const bool allowed = store_bytes(store) + more * pool->size <= store->bytes_max &&
                         pool->capacity + more <= REF_LEAF;
    if (store->error == 0 && (!allowed || !resize(pool, pool->capacity + more))) {
        store->error = allowed ? ENOMEM : EFBIG;
    }
    return store->error == 0;
}

/* ---- The table ---- */

static inline uint64_t hash_quarters(const ref quarters[QUARTERS]) {
    const uint64_t north = (uint64_t)quarters[0] << 32 | quarters[1];
    const uint64_t south = (uint64_t)quarters[2] << 32 | quarters[3];
    const uint64_t sum = north * MIXER + south * 0xD6E8FEB86659FD93U;
    return (sum ^ sum >> 32) * MIXER;
}

static inline uint64_t word_at(const char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static uint64_t hash_leaf(const void *rows, size_t size) {
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i += sizeof hash) {
        hash = (hash ^ hash >> 32 ^ word_at((const char *)rows + i)) * MIXER;
    }
    return (hash ^ hash >> 32) * MIXER;
}

static inline uint32_t first_slot(const struct store *store, uint64_t hash) {
    return (uint32_t)(hash >> 40) & (store->table_size - 1);
}

static inline uint32_t check_of(uint64_t hash) {
    return (uint32_t)(hash >> 8) & ~(uint32_t)REF_MASK;
}

static void enter(struct store *store, uint64_t hash, ref square) {
    uint32_t slot = first_slot(store, hash);
    while (store->table[slot] != 0) {
        slot = (slot + 1) & (store->table_size - 1);
    }
    store->table[slot] = check_of(hash) | square;
}

static void fill_table(struct store *store) {
    memset(store->table, 0, store->table_size * sizeof *store->table);
    for (ref i = 1; i < store->nodes.count; i++) {
        enter(store, hash_quarters(store_node(store, i)->quarters), i);
    }
    for (ref i = 1; i < store->leaves.count; i++) {
        enter(store, hash_leaf(item_of(&store->leaves, i), store->leaves.size), REF_LEAF | i);
    }
}

static bool grow_table(struct store *store) {
    const size_t bytes = store->table_size * sizeof *store->table;
    const bool allowed = store_bytes(store) + bytes <= store->bytes_max;
    uint32_t *table = allowed ? realloc(store->table, 2 * bytes) : NULL;
    if (table == NULL) {
        store->error = allowed ? ENOMEM : EFBIG;
        return false;
    }
    store->table = table;
    store->table_size *= 2;
    fill_table(store);
    return true;
}

/* Returns its ref, or 0. */
static inline ref add(struct store *store, struct pool *pool, ref kind, const void *item,
                      size_t size, uint64_t hash) {
    if ((store->nodes.count + store->leaves.count >= store->table_size / 4 * 3 &&
         !grow_table(store)) ||
        (pool->count == pool->capacity && !grow(store, pool))) {
        return 0;
    }
    memcpy(item_of(pool, pool->count), item, size);
    enter(store, hash, kind | pool->count);
    return kind | pool->count++;
}

/* In whole words: some C libraries compare a byte at a time. */
static inline bool starts_with(const char *item, const char *key, size_t size) {
    uint64_t difference = 0;
    for (size_t i = 0; i < size; i += sizeof difference) {
        difference |= word_at(item + i) ^ word_at(key + i);
    }
    return difference == 0;
}

/* The ref of the item that starts with this key, or 0. */
static inline ref find(const struct store *store, const struct pool *pool, ref kind,
                       const void *key, size_t size, uint64_t hash) {
    for (uint32_t slot = first_slot(store, hash); store->table[slot] != 0;
         slot = (slot + 1) & (store->table_size - 1)) {
        const uint32_t index = store->table[slot] ^ check_of(hash) ^ kind;
        if (index < REF_LEAF && starts_with(item_of(pool, index), key, size)) {
            return kind | index;
        }
    }
    return 0;
}

/* ---- Squares ---- */

static inline ref join(struct store *store, const ref quarters[QUARTERS], uint64_t hash) {
    if ((quarters[0] | quarters[1] | quarters[2] | quarters[3]) == 0) {
        return 0;
    }
    const struct node node = {.quarters = {quarters[0], quarters[1], quarters[2], quarters[3]}};
    const ref found = find(store, &store->nodes, 0, quarters, sizeof node.quarters, hash);
    return found != 0 ? found : add(store, &store->nodes, 0, &node, sizeof node, hash);
}

ref store_join(struct store *store, ref nw, ref ne, ref sw, ref se) {
    ref joined;
    store_join_all(store, (const ref[]){nw, ne, sw, se}, 1, &joined);
    return joined;
}

/* Each costs two waits for memory, so all of them are asked for at once. */
void store_join_all(struct store *store, const ref *quarters, size_t count, ref *joined) {
    uint64_t hashes[JOINS_MAX];
    for (size_t i = 0; i < count; i++) {
        hashes[i] = hash_quarters(quarters + i * QUARTERS);
        __builtin_prefetch(store->table + first_slot(store, hashes[i]));
    }
    for (size_t i = 0; i < count; i++) {
        const uint32_t index = store->table[first_slot(store, hashes[i])] ^ check_of(hashes[i]);
        __builtin_prefetch(store_node(store, index < REF_LEAF ? index : 0));
    }
    for (size_t i = 0; i < count; i++) {
        joined[i] = join(store, quarters + i * QUARTERS, hashes[i]);
    }
}

ref store_leaf(struct store *store, const uint32_t *planes, int x, int y) {
    uint16_t rows[TILE_PLANES_MAX][LEAF_SIDE];
    uint16_t any = 0;
    for (size_t i = 0; i < store->stepper.planes; i++, planes += TILE_SIDE) {
        for (int row = 0; row < LEAF_SIDE; row++) {
            rows[i][row] = (uint16_t)(planes[y + row] >> x);
            any |= rows[i][row];
        }
    }
    if (any == 0) {
        return 0;
    }
    const size_t size = store->leaves.size;
    const uint64_t hash = hash_leaf(rows, size);
    const ref found = find(store, &store->leaves, REF_LEAF, rows, size, hash);
    return found != 0 ? found : add(store, &store->leaves, REF_LEAF, rows, size, hash);
}

void store_planes(const struct store *store, const ref leaves[QUARTERS], uint32_t *planes) {
    for (size_t half = 0; half < 2; half++) {
        const uint16_t *west = item_of(&store->leaves, leaves[2 * half] % REF_LEAF);
        const uint16_t *east = item_of(&store->leaves, leaves[2 * half + 1] % REF_LEAF);
        for (size_t i = 0; i < store->stepper.planes; i++, west += LEAF_SIDE, east += LEAF_SIDE) {
            for (size_t y = 0; y < LEAF_SIDE; y++) {
                planes[i * TILE_SIDE + half * LEAF_SIDE + y] = west[y] | (uint32_t)east[y] << 16;
            }
        }
    }
}

/* ---- Summaries ---- */

static struct summary summarise_tile(const struct store *store, ref tile) {
    uint32_t planes[TILE_PLANES_MAX * TILE_SIDE];
    uint32_t cells[TILE_SIDE] = {0};
    store_planes(store, store_node(store, tile)->quarters, planes);
    tile_cells(cells, planes, store->stepper.planes);
    return (struct summary){{tile_population(cells), 0},
                            1,
                            tile_hash(1, planes, store->stepper.planes, cells),
                            tile_box(cells)};
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the level */
void store_summarise(struct store *store, ref node, int level) {
    if (node == 0 || store_node(store, node)->summary != 0 || store->error != 0) {
        return;
    }
    struct summary sum = level == TILE_LEVEL ? summarise_tile(store, node) : (struct summary){0};
    for (int i = 0; level > TILE_LEVEL && i < QUARTERS; i++) {
        const ref quarter = store_node(store, node)->quarters[i];
        store_summarise(store, quarter, level - 1);
        struct summary part = *store_summary(store, quarter);
        part.box.x += (int64_t)(i % 2) << (level - 1);
        part.box.y += (int64_t)(i / 2) << (level - 1);
        sum = (struct summary){count_add(sum.population, part.population), sum.tiles + part.tiles,
                               hash_mix(sum.hash * MIXER + part.hash + 1),
                               region_join(sum.box, part.box)};
    }
    sum.tiles = sum.tiles >> 60 != 0 ? UINT64_C(1) << 60 : sum.tiles;
    struct pool *pool = &store->summaries;
    if (store->error == 0 && (pool->count < pool->capacity || grow(store, pool))) {
        memcpy(item_of(pool, pool->count), &sum, sizeof sum);
        store_node(store, node)->summary = pool->count++;
    }
}

/* ---- Collecting garbage. Meanwhile the table holds the new number of each square. ---- */

static uint32_t *number_of(const struct store *store, ref square) {
    return store->table + (square < REF_LEAF ? square : square - REF_LEAF + store->nodes.count);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the level */
static void mark(const struct store *store, ref square, bool memos) {
    if (square == 0 || *number_of(store, square) != 0) {
        return;
    }
    *number_of(store, square) = 1;
    if (square < REF_LEAF) {
        const struct node *node = store_node(store, square);
        for (int i = 0; i < QUARTERS; i++) {
            mark(store, node->quarters[i], memos);
        }
        mark(store, memos ? node->memo & REF_MASK : 0, memos);
    }
}

/* Moves the marked items to the front, and returns how many there are. */
static uint32_t pack(const struct store *store, const struct pool *pool, ref kind) {
    uint32_t count = 1;
    for (ref i = 1; i < pool->count; i++) {
        uint32_t *number = number_of(store, kind | i);
        if (*number != 0) {
            memmove(item_of(pool, count), item_of(pool, i), pool->size);
            *number = kind | count++;
        }
    }
    return count;
}

static void renumber(const struct store *store, struct node *node) {
    for (int i = 0; i < QUARTERS; i++) {
        node->quarters[i] = *number_of(store, node->quarters[i]);
    }
    const ref old = node->memo & REF_MASK;
    const ref now = *number_of(store, old);
    node->memo = old != 0 && now == 0 ? 0 : node->memo - old + now;
    node->summary = 0;
}

static void collect(struct store *store, bool memos) {
    memset(store->table, 0, (store->nodes.count + store->leaves.count) * sizeof *store->table);
    for (const struct tree *tree = store->trees; tree != NULL; tree = tree->next) {
        mark(store, tree->roots[MOMENT_LATEST].node, memos);
        mark(store, tree->roots[MOMENT_BEFORE].node, memos);
    }
    for (size_t i = 0; i < store->kept_count; i++) {
        mark(store, store->kept[i], memos);
    }
    const uint32_t nodes = pack(store, &store->nodes, 0);
    const uint32_t leaves = pack(store, &store->leaves, REF_LEAF);
    for (ref i = 1; i < nodes; i++) {
        renumber(store, store_node(store, i));
    }
    for (size_t i = 0; i < store->kept_count; i++) {
        store->kept[i] = *number_of(store, store->kept[i]);
    }
    store->error = 0;
    store->summaries.count = 1; /* those that are made again had room before */
    for (struct tree *tree = store->trees; tree != NULL; tree = tree->next) {
        for (struct root *root = tree->roots; root != tree->roots + 2; root++) {
            root->node = *number_of(store, root->node);
            store_summarise(store, root->node, root->level);
        }
    }
    store->nodes.count = nodes;
    store->leaves.count = leaves;
    (void)resize(&store->nodes, nodes);
    (void)resize(&store->leaves, leaves);
    (void)resize(&store->summaries, store->summaries.count);
}

bool store_collect(struct store *store, bool thorough) {
    const int cause = store->error;
    const size_t table_bytes = store->table_size * sizeof *store->table;
    const size_t full = store_bytes(store) - table_bytes;
    collect(store, !thorough);
    if (!thorough && store_bytes(store) - table_bytes > full / 2) {
        collect(store, false);
    }
    fill_table(store);
    errno = cause;
    return store_bytes(store) - table_bytes < full / 4 * 3;
}

/* ---- Trees ---- */

static void close_store(struct store *store) {
    free(store->nodes.items);
    free(store->leaves.items);
    free(store->summaries.items);
    free(store->table);
    free(store);
}

static struct pool pool_of(size_t size) {
    return (struct pool){calloc(1, size), size, 1, 1};
}

static struct store *open_store(const struct stepper *stepper) {
    struct store *store = calloc(1, sizeof *store);
    if (store == NULL) {
        return NULL;
    }
    store->stepper = *stepper;
    store->bytes_max = (size_t)STORE_MIB_MAX << 20;
    store->nodes = pool_of(sizeof(struct node));
    store->summaries = pool_of(sizeof(struct summary));
    store->leaves = pool_of(stepper->planes * LEAF_SIDE * sizeof(uint16_t));
    store->table = calloc(TABLE_LEAST, sizeof *store->table);
    store->table_size = TABLE_LEAST;
    if (store->nodes.items == NULL || store->summaries.items == NULL ||
        store->leaves.items == NULL || store->table == NULL) {
        close_store(store);
        return NULL;
    }
    return store;
}

bool store_attach(struct tree *tree, const struct tree *other, const struct stepper *stepper) {
    const struct root empty = {0, TILE_LEVEL + 1};
    *tree = other != NULL ? *other : (struct tree){open_store(stepper), {empty, empty}, NULL};
    if (tree->store != NULL) {
        tree->next = tree->store->trees;
        tree->store->trees = tree;
    }
    return tree->store != NULL;
}

void store_detach(struct tree *tree) {
    struct store *store = tree->store;
    if (store == NULL) {
        return;
    }
    struct tree **link = &store->trees;
    while (*link != tree) {
        link = &(*link)->next;
    }
    *link = tree->next;
    if (store->trees == NULL) {
        close_store(store);
    }
    tree->store = NULL;
}
