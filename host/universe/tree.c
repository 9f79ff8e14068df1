#include "tree.h"

#include <errno.h>
#include <stdlib.h>

enum { ROOT_LEVEL_MIN = TILE_LEVEL + 1, ROOT_LEVEL_MAX = 63, TAG_LOWERED = 255 };

/* ---- Roots ---- */

static int64_t half_of(int level) {
    return INT64_C(1) << (level - 1);
}

struct root tree_pad(struct store *store, struct root root) {
    const struct node old = *store_node(store, root.node);
    const ref nw = store_join(store, 0, 0, 0, old.quarters[0]);
    const ref ne = store_join(store, 0, 0, old.quarters[1], 0);
    const ref sw = store_join(store, 0, old.quarters[2], 0, 0);
    const ref se = store_join(store, old.quarters[3], 0, 0, 0);
    return (struct root){store_join(store, nw, ne, sw, se), root.level + 1};
}

/* The smallest root for its cells, so that equal cells have equal roots. */
static struct root crop(struct store *store, struct root root) {
    for (; root.level > ROOT_LEVEL_MIN; root.level--) {
        ref inner[QUARTERS];
        for (int i = 0; i < QUARTERS; i++) {
            const ref *parts =
                store_node(store, store_node(store, root.node)->quarters[i])->quarters;
            inner[i] = parts[QUARTERS - 1 - i];
            if ((parts[i] | parts[i ^ 1] | parts[i ^ 2]) != 0) {
                return root;
            }
        }
        root.node = store_join(store, inner[0], inner[1], inner[2], inner[3]);
    }
    return root;
}

/* Whether one has cells in its outermost eighth, where a box's width would overflow. */
static bool is_out_of_reach(struct store *store, struct root root) {
    for (int i = 0; root.level == ROOT_LEVEL_MAX && i < QUARTERS; i++) {
        const ref quarter = store_node(store, root.node)->quarters[i];
        store_summarise(store, quarter, root.level - 1);
        struct region box = store_summary(store, quarter)->box;
        box.x += (i % 2 - 1) * half_of(root.level);
        box.y += (i / 2 - 1) * half_of(root.level);
        if (box.width != 0 && !region_holds(region_grow((struct region){0}, TREE_REACH), box)) {
            return true;
        }
    }
    return root.level > ROOT_LEVEL_MAX;
}

bool tree_commit(struct tree *tree, struct root root) {
    struct store *store = tree->store;
    root = crop(store, root);
    if (is_out_of_reach(store, root) && store->error == 0) {
        errno = ERANGE;
        return false;
    }
    store_summarise(store, root.node, root.level);
    if (store->error == 0) {
        tree->roots[MOMENT_LATEST] = root;
    }
    return store->error == 0;
}

struct summary tree_summary(const struct tree *tree, enum moment moment) {
    const struct root root = tree->roots[moment];
    struct summary summary = *store_summary(tree->store, root.node);
    summary.box.x -= root.node != 0 ? half_of(root.level) : 0;
    summary.box.y -= root.node != 0 ? half_of(root.level) : 0;
    return summary;
}

/* ---- Painting ---- */

struct painting {
    struct store *store;
    bool replace;
};

static ref paint_tile(const struct painting *painting, ref old, const uint32_t *cells) {
    struct store *store = painting->store;
    uint32_t planes[TILE_PLANES_MAX * TILE_SIDE];
    store_planes(store, store_node(store, painting->replace ? 0 : old)->quarters, planes);
    for (size_t i = 0; i < store->stepper.planes * TILE_SIDE; i++) {
        planes[i] |= cells[i];
    }
    ref leaves[QUARTERS];
    for (int i = 0; i < QUARTERS; i++) {
        leaves[i] = store_leaf(store, planes, i % 2 * LEAF_SIDE, i / 2 * LEAF_SIDE);
    }
    return store_join(store, leaves[0], leaves[1], leaves[2], leaves[3]);
}

/* Puts first those that are before a row, or else a column. Returns the first of the rest. */
static struct inlay *divide(struct inlay *first, struct inlay *end, bool by_row, int64_t middle) {
    for (struct inlay *inlay = first; inlay != end; inlay++) {
        if ((by_row ? inlay->row : inlay->column) < middle) {
            const struct inlay moved = *inlay;
            *inlay = *first;
            *first++ = moved;
        }
    }
    return first;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the level */
static ref paint(const struct painting *painting, struct root square, int64_t column, int64_t row,
                 struct inlay *first, struct inlay *end) {
    if (first == end || painting->store->error != 0) {
        return square.node;
    }
    if (square.level == TILE_LEVEL) {
        return paint_tile(painting, square.node, first->planes);
    }
    const int64_t half = tile_index(half_of(square.level));
    struct inlay *south = divide(first, end, true, row + half);
    struct inlay *starts[] = {first, divide(first, south, false, column + half), south,
                              divide(south, end, false, column + half), end};
    struct node node = *store_node(painting->store, square.node);
    for (int i = 0; i < QUARTERS; i++) {
        node.quarters[i] =
            paint(painting, (struct root){node.quarters[i], square.level - 1},
                  column + i % 2 * half, row + i / 2 * half, starts[i], starts[i + 1]);
    }
    return store_join(painting->store, node.quarters[0], node.quarters[1], node.quarters[2],
                      node.quarters[3]);
}

static bool try_to_paint(struct tree *tree, struct inlay *inlays, size_t count, bool replace) {
    int64_t furthest = 0; /* has the highest bit of any place, or of its mirror image */
    for (size_t i = 0; i < count; i++) {
        furthest |=
            (inlays[i].column ^ inlays[i].column >> 63) | (inlays[i].row ^ inlays[i].row >> 63);
    }
    struct root root = tree->roots[MOMENT_LATEST];
    while (furthest >= tile_index(half_of(root.level))) {
        root = tree_pad(tree->store, root);
    }
    const int64_t corner = -tile_index(half_of(root.level));
    root.node = paint(&(struct painting){tree->store, replace}, root, corner, corner, inlays,
                      inlays + count);
    return tree_commit(tree, root);
}

bool tree_paint(struct tree *tree, struct inlay *inlays, size_t count, bool replace) {
    struct store *store = tree->store;
    for (int tries = 0; tries < 2; tries++) {
        if (try_to_paint(tree, inlays, count, replace)) {
            return true;
        }
        if (store->error == 0 || !store_collect(store, true)) {
            break;
        }
    }
    return false;
}

/* ---- Macrocells ---- */

struct sheet {
    size_t planes;
    uint32_t rows[TILE_PLANES_MAX * TILE_SIDE];
};

static void put_cell(void *user, int64_t x, int64_t y, uint8_t state) {
    struct sheet *sheet = user;
    tile_set(sheet->rows, sheet->planes, (size_t)y, 1U << x, state);
}

/* A square moved down a row, with the last row of the square above it for its first. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the level */
static ref lower(struct store *store, ref above, ref square, int level) {
    const ref pair = store_join(store, above, 0, square, 0); /* to hold the memo */
    const uint32_t memo = store_node(store, pair)->memo;
    if (pair == 0 || memo >> REF_BITS == TAG_LOWERED || store->error != 0) {
        return memo & REF_MASK;
    }
    ref lowered = 0;
    if (level == LEAF_LEVEL) {
        uint32_t planes[TILE_PLANES_MAX * TILE_SIDE];
        store_planes(store, store_node(store, pair)->quarters, planes);
        lowered = store_leaf(store, planes, 0, LEAF_SIDE - 1);
    } else {
        const struct node upper = *store_node(store, above);
        const struct node own = *store_node(store, square);
        ref parts[QUARTERS];
        for (int i = 0; i < QUARTERS; i++) {
            parts[i] =
                lower(store, (i < 2 ? upper : own).quarters[i ^ 2], own.quarters[i], level - 1);
        }
        lowered = store_join(store, parts[0], parts[1], parts[2], parts[3]);
    }
    store_node(store, pair)->memo = (uint32_t)TAG_LOWERED << REF_BITS | lowered;
    return lowered;
}

bool tree_import(struct tree *tree, const struct macrocell *macrocell) {
    struct store *store = tree->store;
    ref *refs = calloc(macrocell->count, sizeof *refs);
    if (refs == NULL) {
        return false;
    }
    struct root root = {0};
    for (uint32_t i = 1; i < macrocell->count; i++) {
        const struct macrocell_node *node = &macrocell->nodes[i];
        const uint32_t *parts = node->quarters;
        if (node->level == LEAF_LEVEL) {
            struct sheet sheet = {.planes = store->stepper.planes};
            macrocell_expand(macrocell, i, 0, 0, put_cell, &sheet);
            refs[i] = store_leaf(store, sheet.rows, 0, 0);
        } else if (node->level > LEAF_LEVEL) {
            refs[i] =
                store_join(store, refs[parts[0]], refs[parts[1]], refs[parts[2]], refs[parts[3]]);
        }
        root = (struct root){refs[i], node->level};
    }
    free(refs);
    root = tree_pad(store, root);
    root.node = lower(store, 0, root.node, root.level); /* its middle is at (0, 1) */
    const bool imported = tree_commit(tree, root);
    errno = store->error != 0 ? store->error : errno;
    return imported;
}

/* ---- Reading ---- */

void descent_start(struct descent *descent, const struct tree *tree, enum moment moment) {
    const struct root root = tree->roots[moment];
    descent->store = tree->store;
    descent->level = descent->top_level = root.level;
    descent->x = descent->y = -half_of(root.level);
    descent->path[root.level] = root.node;
    descent->taken[root.level] = 0;
}

/* Moves between the top left of the node at `level` and that of its quarter that was last taken. */
static void shift(struct descent *descent, int level, int64_t way) {
    const int quarter = descent->taken[level] - 1;
    descent->x += way * (quarter % 2) * half_of(level);
    descent->y += way * (quarter / 2) * half_of(level);
}

bool descent_next(struct descent *descent, int level, struct region area, struct region except) {
    for (;;) {
        const int at = descent->level;
        if (at == level || descent->taken[at] == QUARTERS) {
            if (at == descent->top_level) {
                return false;
            }
            shift(descent, ++descent->level, -1);
            continue;
        }
        const ref node =
            store_node(descent->store, descent->path[at])->quarters[descent->taken[at]++];
        if (node == 0) {
            continue;
        }
        shift(descent, at, 1);
        struct region box = store_summary(descent->store, node)->box;
        box.x += descent->x;
        box.y += descent->y;
        const bool wanted = box.x < area.x + area.width && box.x + box.width > area.x &&
                            box.y < area.y + area.height && box.y + box.height > area.y &&
                            area.width != 0 && (except.width == 0 || !region_holds(except, box));
        descent->node = descent->path[--descent->level] = node;
        descent->taken[descent->level] = wanted ? 0 : QUARTERS;
        if (wanted && descent->level == level) {
            return true;
        }
    }
}
