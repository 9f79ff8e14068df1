#include "flow.h"

#include <math.h>
#include <stdlib.h>

#define PASSES 300

/* Each dot of the fuller picture holds a place in the emptier one. Where several hold the same
 * place, only one is lit there. */
struct token {
    glow_point place;
    bool lit;
};

/* Which dot of the fuller picture is in each of its cells, from 1; 0: none. */
struct lattice {
    uint32_t *dots;
    int32_t columns, rows;
};

static bool make_lattice(struct lattice *lattice, const glow_morph *morph) {
    const glow_dot *dots = morph->dots;
    const int32_t pitch = dots[0].radius_to * 4 / 3 >> morph->shift;
    int32_t left = INT16_MAX;
    int32_t right = INT16_MIN;
    for (uint32_t i = 0; i < morph->count; i++) {
        left = dots[i].to.x < left ? dots[i].to.x : left;
        right = dots[i].to.x > right ? dots[i].to.x : right;
    }
    const int32_t top = dots[0].to.y; /* they rest in reading order */
    lattice->columns = (right - left) / pitch + 1;
    lattice->rows = (dots[morph->count - 1].to.y - top) / pitch + 1;
    lattice->dots = calloc((size_t)lattice->columns * (size_t)lattice->rows, sizeof *lattice->dots);
    for (uint32_t i = 0; lattice->dots != NULL && i < morph->count; i++) {
        const glow_point at = dots[i].to;
        lattice->dots[(at.y - top) / pitch * lattice->columns + (at.x - left) / pitch] = i + 1;
    }
    return lattice->dots != NULL;
}

/* Any two dots this far apart swap tokens if those lie the other way round: that is just when the
 * sum of squares falls. */
static void trade(const struct lattice *lattice, struct token *tokens, int32_t way_x,
                  int32_t way_y) {
    const int32_t end_x = lattice->columns - (way_x > 0 ? way_x : 0);
    for (int32_t y = 0; y + way_y < lattice->rows; y++) {
        for (int32_t x = way_x < 0 ? -way_x : 0; x < end_x; x++) {
            const uint32_t a = lattice->dots[y * lattice->columns + x];
            const uint32_t b = lattice->dots[(y + way_y) * lattice->columns + x + way_x];
            if (a == 0 || b == 0) {
                continue;
            }
            const struct token first = tokens[a - 1];
            const glow_point second = tokens[b - 1].place;
            if ((second.x - first.place.x) * way_x + (second.y - first.place.y) * way_y < 0) {
                tokens[a - 1] = tokens[b - 1];
                tokens[b - 1] = first;
            }
        }
    }
}

/* The number that PASSES divisions by bring `whole` down to 1, by Newton's method. */
static double shrinkage(double whole) {
    double root = 1.04; /* too large for any lattice, and it falls from there */
    for (int32_t round = 0; round < 32; round++) {
        double left = whole;
        for (int32_t pass = 0; pass < PASSES; pass++) {
            left /= root;
        }
        root += root * (left - 1) / PASSES;
    }
    return root;
}

/* From far apart to side by side, turning by the golden angle so that no direction is favoured.
 * pow(), sin() and cos() would be a tenth of the page's download. */
static void untangle(const struct lattice *lattice, struct token *tokens) {
    const double golden_cos = -0.7373688780783197;
    const double golden_sin = 0.6754902942615238;
    double x = 1 + fmax(lattice->columns, lattice->rows) / 2;
    double y = 0;
    const double by = shrinkage(x);
    for (int32_t pass = 0; pass < PASSES; pass++) {
        trade(lattice, tokens, (int32_t)lround(x), (int32_t)lround(y));
        const double turned_x = (x * golden_cos - y * golden_sin) / by;
        const double turned_y = (x * golden_sin + y * golden_cos) / by;
        x = turned_y < 0 ? -turned_x : turned_x;
        y = fabs(turned_y);
    }
}

bool flow_match(glow_morph *morph, const glow_morph *target) {
    const bool merging = morph->count > target->count;
    const glow_morph fuller = merging ? *morph : *target;
    const glow_morph emptier = merging ? *target : *morph;
    const uint16_t radius_from = morph->dots[0].radius_to;
    struct lattice lattice = {0};
    struct token *tokens = calloc(fuller.count, sizeof *tokens);
    if (tokens == NULL || !make_lattice(&lattice, &fuller)) {
        free(tokens);
        return false;
    }
    for (uint64_t i = 0; i < fuller.count; i++) {
        const uint64_t share = i * emptier.count;
        tokens[i] = (struct token){emptier.dots[share / fuller.count].to,
                                   share % fuller.count < emptier.count};
    }
    untangle(&lattice, tokens);
    for (uint32_t i = 0; i < fuller.count; i++) {
        const glow_point start = merging ? fuller.dots[i].to : tokens[i].place;
        morph->dots[i] = (glow_dot){.head = start,
                                    .tail = start,
                                    .to = merging ? tokens[i].place : fuller.dots[i].to,
                                    .radius_from = radius_from,
                                    .radius_to = target->dots[0].radius_to,
                                    .light_from = merging || tokens[i].lit ? UINT8_MAX : 0,
                                    .light_to = !merging || tokens[i].lit ? UINT8_MAX : 0};
    }
    morph->count = fuller.count;
    free(lattice.dots);
    free(tokens);
    return true;
}
