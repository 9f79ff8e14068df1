/* HashLife. A square decides what its middle half will be after as many generations as a quarter of
 * its side. That follows from the same for nine overlapping squares of half its size, and then for
 * four more, and each answer is kept as the node's memo.
 *
 * Work stops wherever effort or memory runs out. The memos hold what was done, so it starts again
 * from the top, and garbage is collected only in between. */
#include <string.h>

#include "tree.h"

/* As measured against a step of one tile. */
enum { NODE_EFFORT = 4, TILE_EFFORT = 6 };

struct work {
    struct store *store;
    struct hop *hop;
    bool stopped;
};

/* The leaf in the middle of four, after so many steps. */
static ref run_leaves(struct store *store, const ref leaves[QUARTERS], int steps) {
    uint32_t planes[TILE_PLANES_MAX * TILE_SIDE];
    store_planes(store, leaves, planes);
    if (steps != 0) {
        store->stepper.run(&store->stepper, planes, steps);
    }
    return store_leaf(store, planes, LEAF_SIDE / 2, LEAF_SIDE / 2);
}

/* The square in the middle of four, of the same level. */
static ref middle_of(struct store *store, const ref four[QUARTERS], int level) {
    return level == LEAF_LEVEL ? run_leaves(store, four, 0)
                               : store_join(store, store_node(store, four[0])->quarters[3],
                                            store_node(store, four[1])->quarters[2],
                                            store_node(store, four[2])->quarters[1],
                                            store_node(store, four[3])->quarters[0]);
}

/* The nine overlapping squares of a node: first its quarters, then those between them. */
static void nine_of(struct store *store, ref node, ref nine[9]) {
    const ref *whole = store_node(store, node)->quarters;
    const ref *nw = store_node(store, whole[0])->quarters;
    const ref *ne = store_node(store, whole[1])->quarters;
    const ref *sw = store_node(store, whole[2])->quarters;
    const ref *se = store_node(store, whole[3])->quarters;
    const ref between[] = {nw[1], ne[0], nw[3], ne[2], /* north */
                           nw[2], nw[3], sw[0], sw[1], /* west */
                           nw[3], ne[2], sw[1], se[0], /* middle */
                           ne[2], ne[3], se[0], se[1], /* east */
                           sw[1], se[0], sw[3], se[2]};
    memcpy(nine, whole, QUARTERS * sizeof *nine);
    store_join_all(store, between, 5, nine + QUARTERS);
}

static ref work_out(struct work *work, ref node, int level, int power);

/* A node's middle half after 2^power generations, or as many as it decides if that is fewer. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the level */
static inline ref future(struct work *work, ref node, int level, int power) {
    power = power < level - 2 ? power : level - 2;
    const uint32_t memo = store_node(work->store, node)->memo;
    return node == 0 || memo >> REF_BITS == (uint32_t)power + 1
               ? memo & REF_MASK
               : work_out(work, node, level, power);
}

/* Works out the futures of some of a node's parts. If it has to stop, it keeps those
 * that it has, and says how far it came. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the level */
static inline bool run_parts(struct work *work, const ref *parts, ref *futures, int first, int end,
                             int level, int power) {
    for (int i = first; i < end; i++) {
        futures[i] = future(work, parts[i], level - 1, power);
        if (work->stopped) {
            struct store *store = work->store;
            for (int done = 0; done < i; done++) {
                store->kept[store->kept_count++] = parts[done];
                store->kept[store->kept_count++] = futures[done];
            }
            work->hop->done = (i + work->hop->done) / (power == level - 2 ? HOP_PARTS : 9);
            return false;
        }
    }
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the level */
static ref from_parts(struct work *work, ref node, int level, int power) {
    struct store *store = work->store;
    ref parts[HOP_PARTS];
    ref next[HOP_PARTS];
    nine_of(store, node, parts);
    if (!run_parts(work, parts, next, 0, 9, level, power)) {
        return 0;
    }
    const ref fours[] = {next[0], next[4], next[5], next[6], /* north-west */
                         next[4], next[1], next[6], next[7], /* north-east */
                         next[5], next[6], next[2], next[8], /* south-west */
                         next[6], next[7], next[8], next[3]};
    if (power == level - 2) {
        store_join_all(store, fours, QUARTERS, parts + 9);
        if (!run_parts(work, parts, next, 9, HOP_PARTS, level, power)) {
            return 0;
        }
    }
    for (size_t i = 0; power < level - 2 && i < QUARTERS; i++) {
        next[9 + i] = middle_of(store, fours + i * QUARTERS, level - 2);
    }
    return store_join(store, next[9], next[10], next[11], next[12]);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the level */
static ref work_out(struct work *work, ref node, int level, int power) {
    struct store *store = work->store;
    work->stopped = work->hop->effort <= 0 || store->error != 0;
    if (work->stopped) {
        return 0;
    }
    const ref result = level == TILE_LEVEL
                           ? run_leaves(store, store_node(store, node)->quarters, 1 << power)
                           : from_parts(work, node, level, power);
    work->stopped = work->stopped || store->error != 0;
    if (!work->stopped) {
        store_node(store, node)->memo = ((uint32_t)power + 1) << REF_BITS | result;
        work->hop->effort -= level == TILE_LEVEL ? TILE_EFFORT : NODE_EFFORT;
    }
    return result;
}

bool tree_hop(struct tree *tree, struct hop *hop) {
    struct store *store = tree->store;
    for (int failed_ends = 0;;) {
        /* Cells can spread by an eighth of this root's side, and stay within its middle half. */
        struct root root = tree_pad(store, tree_pad(store, tree->roots[MOMENT_LATEST]));
        while (root.level < hop->power + 3) {
            root = tree_pad(store, root);
        }
        struct work work = {store, hop, false};
        store->kept_count = 0;
        hop->done = 0;
        const ref result = future(&work, root.node, root.level, hop->power);
        if (!work.stopped && store->error == 0) {
            const struct root before = tree->roots[MOMENT_LATEST];
            if (tree_commit(tree, (struct root){result, root.level - 1})) {
                tree->roots[MOMENT_BEFORE] = before;
                hop->done = 1;
                return true;
            }
            store->kept[store->kept_count++] = root.node;
            store->kept[store->kept_count++] = result;
            failed_ends++;
        }
        if (store->error == 0) {
            return work.stopped;
        }
        if (!store_collect(store, failed_ends > 0) || failed_ends > 1) {
            store->kept_count = 0;
            return false;
        }
    }
}
