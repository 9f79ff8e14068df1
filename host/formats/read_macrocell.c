/* Macrocell: a quadtree with shared nodes, children first.
 *
 * A few lines can stand for 2^60 cells, so each node's population and box are worked out from its
 * children's. The tree is kept as it is, unless it is tiny or has to be placed within bounds. */
#include <stdlib.h>

#include "reading.h"

enum {
    NODES_MAX = 2000000,
    LEVEL_MAX = 62, /* so that a node's side fits an int64_t */
    EXPANDED_LEVEL_MAX = 5,
    QUARTERS = 4
};

struct visit {
    uint32_t node;
    int64_t x, y;
};

static int64_t half_side(const struct macrocell_node *node) {
    return (INT64_C(1) << node->level) / 2;
}

static void include(struct macrocell_node *node, struct region box, uint32_t population) {
    if (population != 0) {
        node->box = region_join(node->box, box);
        node->population += population;
        if (node->population > PATTERN_POPULATION_MAX) {
            node->population = PATTERN_POPULATION_MAX + 1;
        }
    }
}

static bool read_raster(struct reading *reading, struct line *line, struct macrocell_node *node) {
    *node = (struct macrocell_node){.level = MACROCELL_RASTER_LEVEL, .raster = true};
    for (int x = 0, y = 0; !line_is_done(line); line->at++) {
        const char c = *line->at;
        if (c == '$' && y < MACROCELL_RASTER_SIDE) {
            x = 0;
            y++;
            continue;
        }
        if ((c != '.' && c != '*') || x == MACROCELL_RASTER_SIDE || y == MACROCELL_RASTER_SIDE) {
            return REFUSE_HERE(reading, line, "expected a leaf of 8x8 '.' and '*'");
        }
        if (c == '*') {
            node->rows[y] |= (uint8_t)(1U << x);
            include(node, (struct region){x, y, 1, 1}, 1);
        }
        x++;
    }
    return true;
}

static bool add_quarter(struct reading *reading, const struct macrocell *tree,
                        struct macrocell_node *node, int quarter, int64_t number) {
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
        const struct macrocell_node *child = &tree->nodes[number];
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

static bool read_branch(struct reading *reading, struct line *line, const struct macrocell *tree,
                        struct macrocell_node *node) {
    static const char expected[] = "expected a level and four nodes, such as 4 1 0 2 1";
    int64_t level = 0;
    if (!line_take_number(line, &level) || level < 1) {
        return REFUSE(reading, expected);
    }
    if (level > LEVEL_MAX) {
        return REFUSE(reading, "macrocell too large: the limit is 2^%lld cells a side",
                      (long long)LEVEL_MAX);
    }
    *node = (struct macrocell_node){.level = (uint8_t)level};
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
    return line_is_done(line) || REFUSE_HERE(reading, line, expected);
}

static bool append(struct reading *reading, struct macrocell *tree,
                   const struct macrocell_node *node) {
    if (tree->count > NODES_MAX) {
        return REFUSE(reading, "macrocell too large: the limit is %lld nodes",
                      (long long)NODES_MAX);
    }
    if ((tree->count & (tree->count + 1)) == 0) { /* room is one less than a power of two */
        struct macrocell_node *nodes = realloc(tree->nodes, (2 * tree->count + 1) * sizeof *nodes);
        if (nodes == NULL) {
            reading->line = 0;
            (void)fail(reading->failure, "out of memory");
            return false;
        }
        tree->nodes = nodes;
    }
    tree->nodes[tree->count++] = *node;
    return true;
}

static bool read_tree(struct reading *reading, struct macrocell *tree) {
    struct macrocell_node node = {0};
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

static void expand_leaf(const struct macrocell_node *leaf, struct visit at, macrocell_sink *put,
                        void *user) {
    const int side = 1 << leaf->level;
    for (int y = (int)leaf->box.y; y < leaf->box.y + leaf->box.height; y++) {
        for (int x = 0; x < side; x++) {
            const uint32_t state =
                leaf->raster ? (uint32_t)leaf->rows[y] >> x & 1 : leaf->quarters[2 * y + x];
            if (state != 0) {
                put(user, at.x + x, at.y + y, (uint8_t)state);
            }
        }
    }
}

void macrocell_expand(const struct macrocell *tree, uint32_t node, int64_t x, int64_t y,
                      macrocell_sink *put, void *user) {
    struct visit pending[QUARTERS * LEVEL_MAX];
    pending[0] = (struct visit){node, x, y};
    for (size_t count = 1; count > 0;) {
        const struct visit visit = pending[--count];
        const struct macrocell_node *parent = &tree->nodes[visit.node];
        if (parent->raster || parent->level == 1) {
            expand_leaf(parent, visit, put, user);
            continue;
        }
        const int64_t half = half_side(parent);
        for (int quarter = QUARTERS - 1; quarter >= 0; quarter--) {
            const uint32_t child = parent->quarters[quarter];
            if (tree->nodes[child].population != 0) {
                pending[count++] = (struct visit){child, visit.x + quarter % 2 * half,
                                                  visit.y + quarter / 2 * half};
            }
        }
    }
}

/* Storing cannot fail. */
static void store_cell(void *reading, int64_t x, int64_t y, uint8_t state) {
    (void)reading_add(reading, x, y, 1, state);
}

static bool use_tree(struct reading *reading, struct macrocell *tree) {
    struct pattern *pattern = reading->pattern;
    const struct macrocell_node *root = &tree->nodes[tree->count - 1];
    if (root->population == 0) {
        return true;
    }
    const int64_t half = half_side(root);
    const struct region box = {root->box.x - half, root->box.y + 1 - half, root->box.width,
                               root->box.height};
    if (root->level > EXPANDED_LEVEL_MAX && !bounds_exist(&pattern->rule.bounds)) {
        pattern->tree = *tree;
        pattern->box = box;
        tree->nodes = NULL;
    } else if (reading->storing) {
        macrocell_expand(tree, tree->count - 1, -half, 1 - half, store_cell, reading);
    } else {
        return reading_measure(reading, box, root->population);
    }
    return true;
}

bool read_macrocell(struct reading *reading) {
    struct macrocell tree = {0};
    const bool read =
        reading_find_rule(reading) && read_tree(reading, &tree) && use_tree(reading, &tree);
    free(tree.nodes);
    return read;
}
