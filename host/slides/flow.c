#include "flow.h"

#include <math.h>
#include <stdlib.h>

#define PASSES 300

/* Each dot of the fuller picture has a token: a place in the emptier one. Where several have the
 * same place, only one is lit there. */
enum token { TOKEN_NONE, TOKEN_DARK, TOKEN_LIT };

/* The cells of the fuller picture. Each part of a token has an array, so that compilers can trade
 * many at once. */
struct lattice {
    int16_t *xs, *ys;
    uint8_t *tokens;
    int32_t left, top, pitch;
    int32_t columns, rows;
};

static void close_lattice(const struct lattice *lattice) {
    free(lattice->xs);
    free(lattice->ys);
    free(lattice->tokens);
}

/* It has no tokens yet, and needs closing even if there is no memory. */
static bool open_lattice(struct lattice *lattice, const glow_morph *morph) {
    const glow_dot *dots = morph->dots;
    int32_t left = INT16_MAX;
    int32_t right = INT16_MIN;
    for (uint32_t i = 0; i < morph->count; i++) {
        left = dots[i].to.x < left ? dots[i].to.x : left;
        right = dots[i].to.x > right ? dots[i].to.x : right;
    }
    lattice->left = left;
    lattice->top = dots[0].to.y; /* they rest in reading order */
    lattice->pitch = dots[0].radius_to * 4 / 3 >> morph->shift;
    lattice->columns = (right - left) / lattice->pitch + 1;
    lattice->rows = (dots[morph->count - 1].to.y - lattice->top) / lattice->pitch + 1;
    const size_t cells = (size_t)lattice->columns * (size_t)lattice->rows;
    lattice->xs = calloc(cells, sizeof *lattice->xs);
    lattice->ys = calloc(cells, sizeof *lattice->ys);
    lattice->tokens = calloc(cells, sizeof *lattice->tokens);
    return lattice->xs != NULL && lattice->ys != NULL && lattice->tokens != NULL;
}

static int32_t cell_of(const struct lattice *lattice, glow_point at) {
    return (at.y - lattice->top) / lattice->pitch * lattice->columns +
           (at.x - lattice->left) / lattice->pitch;
}

/* Two dots swap tokens if those lie the other way round: that is just when the sum of squares
 * falls. This tries the cells from `first` to `end`, each with the one that is `way` from it. */
static void trade_run(const struct lattice *lattice, int32_t first, int32_t end, glow_point way) {
    int16_t *restrict xs = lattice->xs;
    int16_t *restrict ys = lattice->ys;
    uint8_t *restrict tokens = lattice->tokens;
    const ptrdiff_t apart = way.y * lattice->columns + way.x;
    for (ptrdiff_t a = first, b = a + apart; a < end; a++, b++) {
        const int32_t lead = (xs[b] - xs[a]) * way.x + (ys[b] - ys[a]) * way.y;
        const int32_t swap = -((lead < 0) & (tokens[a] != TOKEN_NONE) & (tokens[b] != TOKEN_NONE));
        const int16_t x = (int16_t)((xs[a] ^ xs[b]) & swap);
        const int16_t y = (int16_t)((ys[a] ^ ys[b]) & swap);
        const uint8_t token = (uint8_t)((tokens[a] ^ tokens[b]) & swap);
        xs[a] = (int16_t)(xs[a] ^ x);
        xs[b] = (int16_t)(xs[b] ^ x);
        ys[a] = (int16_t)(ys[a] ^ y);
        ys[b] = (int16_t)(ys[b] ^ y);
        tokens[a] ^= token;
        tokens[b] ^= token;
    }
}

static void trade(const struct lattice *lattice, glow_point way) {
    for (int32_t y = 0; y + way.y < lattice->rows; y++) {
        trade_run(lattice, y * lattice->columns + (way.x < 0 ? -way.x : 0),
                  (y + 1) * lattice->columns - (way.x > 0 ? way.x : 0), way);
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
static void untangle(const struct lattice *lattice) {
    const double golden_cos = -0.7373688780783197;
    const double golden_sin = 0.6754902942615238;
    double x = 1 + fmax(lattice->columns, lattice->rows) / 2;
    double y = 0;
    const double by = shrinkage(x);
    for (int32_t pass = 0; pass < PASSES; pass++) {
        trade(lattice, (glow_point){(int16_t)lround(x), (int16_t)lround(y)});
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
    struct lattice lattice;
    if (!open_lattice(&lattice, &fuller)) {
        close_lattice(&lattice);
        return false;
    }
    for (uint64_t i = 0; i < fuller.count; i++) {
        const uint64_t share = i * emptier.count;
        const int32_t cell = cell_of(&lattice, fuller.dots[i].to);
        lattice.xs[cell] = emptier.dots[share / fuller.count].to.x;
        lattice.ys[cell] = emptier.dots[share / fuller.count].to.y;
        lattice.tokens[cell] = share % fuller.count < emptier.count ? TOKEN_LIT : TOKEN_DARK;
    }
    untangle(&lattice);
    for (uint32_t i = 0; i < fuller.count; i++) {
        const int32_t cell = cell_of(&lattice, fuller.dots[i].to);
        const glow_point place = {lattice.xs[cell], lattice.ys[cell]};
        const bool lit = lattice.tokens[cell] == TOKEN_LIT;
        const glow_point start = merging ? fuller.dots[i].to : place;
        morph->dots[i] = (glow_dot){.head = start,
                                    .tail = start,
                                    .to = merging ? place : fuller.dots[i].to,
                                    .radius_from = radius_from,
                                    .radius_to = target->dots[0].radius_to,
                                    .light_from = merging || lit ? UINT8_MAX : 0,
                                    .light_to = !merging || lit ? UINT8_MAX : 0};
    }
    morph->count = fuller.count;
    close_lattice(&lattice);
    return true;
}
