/* Macrocell: a quadtree with shared nodes, children first.
 *
 * A few lines can stand for 2^60 cells, so each node's population and box are worked out from its
 * children's. Only a tree that is within the limits is ever walked. */
#include <stdlib.h>

#include "reading.h"

enum {
    NODES_MAX = 2000000,
    LEVEL_MAX = 62, /* so that a node's side fits an int64_t */
    RASTER_LEVEL = 3,
    RASTER_SIDE = 1 << RASTER_LEVEL,
    QUARTERS = 4
};

struct node {
    struct region box; /* from the node's top left */
    union {
        uint32_t quarters[QUARTERS]; /* NW, NE, SW, SE: nodes or, at level 1, states */
        uint8_t rows[RASTER_SIDE];   /* bit x is column x */
    };
    uint32_t population; /* it stops growing once it is past the limit */
    uint8_t level;       /* its side is 2^level */
    bool raster;
};

struct tree {
    struct node *nodes; /* node 0 is empty space of any size */
    uint32_t count, capacity;
};

struct visit {
    uint32_t node;
    int64_t x, y;
};

static int64_t half_side(const struct node *node) {
    return (INT64_C(1) << node->level) / 2;
}

static void include(struct node *node, struct region box, uint32_t population) {
    if (population != 0) {
        node->box = region_join(node->box, box);
        node->population += population;
        if (node->population > PATTERN_POPULATION_MAX) {
            node->population = PATTERN_POPULATION_MAX + 1;
        }
    }
}

static bool read_raster(struct reading *reading, struct line *line, struct node *node) {
    *node = (struct node){.level = RASTER_LEVEL, .raster = true};
    for (int x = 0, y = 0; !line_is_done(line); line->at++) {
        const char c = *line->at;
        if (c == '$' && y < RASTER_SIDE) {
            x = 0;
            y++;
            continue;
        }
        if ((c != '.' && c != '*') || x == RASTER_SIDE || y == RASTER_SIDE) {
            return REFUSE_HERE(reading->failure, line, "expected a leaf of 8x8 '.' and '*'");
        }
        if (c == '*') {
            node->rows[y] |= (uint8_t)(1U << x);
            include(node, (struct region){x, y, 1, 1}, 1);
        }
        x++;
    }
    return true;
}

static bool add_quarter(struct reading *reading, const struct tree *tree, struct node *node,
                        int quarter, int64_t number) {
    struct region box = {0, 0, 1, 1};
    uint32_t population = 0;
    if (node->level == 1) {
        if (!reading_map_state(reading, &number)) {
            return false;
        }
        population = number != 0;
    } else if (number != 0) {
        if (number >= tree->count) {
            return REFUSE(reading, "node %lld is used before it is defined", (long long)number);
        }
        const struct node *child = &tree->nodes[number];
        if (child->level != node->level - 1) {
            return REFUSE(reading, "node %lld is the wrong size for its parent", (long long)number);
        }
        box = child->box;
        population = child->population;
    }
    const int64_t half = half_side(node);
    box.x += quarter % 2 * half;
    box.y += quarter / 2 * half;
    node->quarters[quarter] = (uint32_t)number;
    include(node, box, population);
    return true;
}

static bool read_branch(struct reading *reading, struct line *line, const struct tree *tree,
                        struct node *node) {
    static const char expected[] = "expected a level and four nodes, such as 4 1 0 2 1";
    int64_t level = 0;
    if (!line_take_number(line, &level) || level < 1) {
        return REFUSE(reading, expected);
    }
    if (level > LEVEL_MAX) {
        return REFUSE(reading, "macrocell too large: the limit is 2^%lld cells a side",
                      (long long)LEVEL_MAX);
    }
    *node = (struct node){.level = (uint8_t)level};
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        int64_t number = 0;
        reading_mark(reading, line);
        if (!line_take_number(line, &number) || number < 0) {
            return REFUSE(reading, expected);
        }
        if (!add_quarter(reading, tree, node, quarter, number)) {
            return false;
        }
    }
    return line_is_done(line) || REFUSE_HERE(reading->failure, line, expected);
}

static bool append(struct reading *reading, struct tree *tree, const struct node *node) {
    if (tree->count > NODES_MAX) {
        return REFUSE(reading, "macrocell too large: the limit is %lld nodes",
                      (long long)NODES_MAX);
    }
    if (tree->count == tree->capacity) {
        tree->capacity = tree->capacity == 0 ? 64 : 2 * tree->capacity;
        struct node *nodes = realloc(tree->nodes, tree->capacity * sizeof *nodes);
        if (nodes == NULL) {
            (void)fail(reading->failure, "out of memory");
            return false;
        }
        tree->nodes = nodes;
    }
    tree->nodes[tree->count++] = *node;
    return true;
}

static bool read_tree(struct reading *reading, struct tree *tree) {
    struct node node = {0};
    if (!append(reading, tree, &node)) {
        return false;
    }
    int top_level = 0;
    bool rooted = true;
    for (struct line line = lines_of(reading->text, reading->size); line_next(&line);) {
        const int first = line_peek(&line);
        if (line_is_done(&line) || first == '#' || line_take(&line, "[m2]")) {
            continue;
        }
        reading_mark(reading, &line);
        const bool valid = is_digit(first) ? read_branch(reading, &line, tree, &node)
                                           : read_raster(reading, &line, &node);
        if (!valid || !append(reading, tree, &node)) {
            return false;
        }
        rooted = node.level > top_level;
        top_level = rooted ? node.level : top_level;
    }
    reading->line = 0;
    return rooted || REFUSE(reading, "truncated: the last node is not the root of the tree");
}

/* Storing cannot fail. */
static void store_leaf(struct reading *reading, const struct node *leaf, int64_t left,
                       int64_t top) {
    const int side = 1 << leaf->level;
    for (int y = (int)leaf->box.y; y < leaf->box.y + leaf->box.height; y++) {
        for (int x = 0; x < side; x++) {
            const uint32_t state =
                leaf->raster ? (uint32_t)leaf->rows[y] >> x & 1 : leaf->quarters[2 * y + x];
            (void)reading_add(reading, left + x, top + y, 1, state);
        }
    }
}

static void store_tree(struct reading *reading, const struct tree *tree, struct visit root) {
    struct visit pending[QUARTERS * LEVEL_MAX] = {root};
    for (size_t count = 1; count > 0;) {
        const struct visit visit = pending[--count];
        const struct node *node = &tree->nodes[visit.node];
        if (node->raster || node->level == 1) {
            store_leaf(reading, node, visit.x, visit.y);
            continue;
        }
        const int64_t half = half_side(node);
        for (int quarter = QUARTERS - 1; quarter >= 0; quarter--) {
            const uint32_t child = node->quarters[quarter];
            if (tree->nodes[child].population != 0) {
                pending[count++] = (struct visit){child, visit.x + quarter % 2 * half,
                                                  visit.y + quarter / 2 * half};
            }
        }
    }
}

static bool use_tree(struct reading *reading, const struct tree *tree) {
    const struct node *root = &tree->nodes[tree->count - 1];
    if (root->population == 0) {
        return true;
    }
    /* The root's south-east quarter starts at (0, 1). */
    const int64_t half = half_side(root);
    const struct visit start = {tree->count - 1, -half, 1 - half};
    if (reading->storing) {
        store_tree(reading, tree, start);
        return true;
    }
    struct region box = root->box;
    box.x += start.x;
    box.y += start.y;
    return reading_measure(reading, box, root->population);
}

bool read_macrocell(struct reading *reading) {
    struct tree tree = {0};
    const bool read =
        reading_find_rule(reading) && read_tree(reading, &tree) && use_tree(reading, &tree);
    free(tree.nodes);
    return read;
}
