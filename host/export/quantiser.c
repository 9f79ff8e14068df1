/* Pixels are counted in bins. The group of bins with the most error is split until there are enough
 * groups, and then Lloyd's method moves each colour to the middle of the bins nearest to it. */
#include "quantiser.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "swatches.h"

enum { BIN_BITS = 6, BINS = 1 << 3 * BIN_BITS, CHANNELS = 3, GROUPS = 254, PASSES = 8 };

/* A step in a faint halo shows more than one in a spark. So far from the ground, a pixel has half
 * the weight. */
#define FAINT_LEVELS 24.0

/* Some pixels: their weight, and the weighted sum of each channel. */
struct mass {
    double weight, sums[CHANNELS];
};

struct group {
    size_t first, end; /* of the bins */
    struct mass mass;
    double error;
    int channel; /* that varies most */
};

struct quantiser {
    uint32_t ground;
    size_t count; /* of the bins, once the empty ones are gone */
    struct mass bins[BINS];
};

struct quantiser *quantiser_open(uint32_t ground) {
    struct quantiser *quantiser = calloc(1, sizeof *quantiser);
    if (quantiser != NULL) {
        quantiser->ground = ground;
    }
    return quantiser;
}

void quantiser_add(struct quantiser *quantiser, const uint32_t *pixels, size_t count) {
    enum { DROP = 8 - BIN_BITS };
    for (size_t i = 0; i < count; i++) {
        const uint8_t *levels = (const uint8_t *)&pixels[i];
        if (pixels[i] != quantiser->ground) {
            struct mass *bin =
                &quantiser->bins[((levels[0] >> DROP) << BIN_BITS | levels[1] >> DROP) << BIN_BITS |
                                 levels[2] >> DROP];
            bin->weight++;
            for (int c = 0; c < CHANNELS; c++) {
                bin->sums[c] += levels[c];
            }
        }
    }
}

static void add_mass(struct mass *to, const struct mass *more, double share) {
    to->weight += more->weight * share;
    for (int c = 0; c < CHANNELS; c++) {
        to->sums[c] += more->sums[c] * share;
    }
}

static double mean_of(const struct mass *mass, int channel) {
    return mass->sums[channel] / mass->weight;
}

static uint32_t color_of(const struct mass *mass) {
    uint8_t levels[] = {0, 0, 0, UINT8_MAX};
    for (int c = 0; c < CHANNELS; c++) {
        levels[c] = (uint8_t)lround(mean_of(mass, c));
    }
    uint32_t color;
    memcpy(&color, levels, sizeof color);
    return color;
}

static struct group group_of(const struct mass *bins, size_t first, size_t end) {
    struct group group = {first, end, .error = 0};
    double squares[CHANNELS] = {0};
    for (size_t i = first; i < end; i++) {
        add_mass(&group.mass, &bins[i], 1);
        for (int c = 0; c < CHANNELS; c++) {
            squares[c] += bins[i].sums[c] * mean_of(&bins[i], c);
        }
    }
    for (int c = 0; c < CHANNELS && end - first > 1; c++) {
        const double error = squares[c] - group.mass.sums[c] * mean_of(&group.mass, c);
        group.channel = error > group.error ? c : group.channel;
        group.error = fmax(error, group.error);
    }
    return group;
}

/* Parts the bins at the mean, and returns where the upper ones start. */
static size_t split(struct mass *bins, const struct group *group) {
    size_t middle = group->first;
    for (size_t i = group->first; i < group->end; i++) {
        if (mean_of(&bins[i], group->channel) < mean_of(&group->mass, group->channel)) {
            const struct mass lower = bins[i];
            bins[i] = bins[middle];
            bins[middle++] = lower;
        }
    }
    return middle;
}

static void make_groups(struct quantiser *quantiser, uint32_t *colors) {
    struct group groups[GROUPS] = {group_of(quantiser->bins, 0, quantiser->count)};
    size_t count = quantiser->count > 0;
    for (; count < GROUPS; count++) {
        struct group *worst = groups;
        for (size_t i = 1; i < count; i++) {
            worst = groups[i].error > worst->error ? &groups[i] : worst;
        }
        if (worst->error == 0) {
            break;
        }
        const size_t middle = split(quantiser->bins, worst);
        groups[count] = group_of(quantiser->bins, middle, worst->end);
        *worst = group_of(quantiser->bins, worst->first, middle);
    }
    for (size_t i = 0; i < count; i++) {
        colors[i] = color_of(&groups[i].mass);
    }
}

static void settle(const struct quantiser *quantiser, uint32_t colors[256]) {
    struct mass nearest[256] = {0};
    struct swatches swatches;
    swatches_init(&swatches, colors);
    for (size_t i = 0; i < quantiser->count; i++) {
        add_mass(&nearest[swatches_nearest(&swatches, color_of(&quantiser->bins[i]))],
                 &quantiser->bins[i], 1);
    }
    for (size_t i = 1; i <= GROUPS; i++) {
        colors[i] = nearest[i].weight > 0 ? color_of(&nearest[i]) : colors[i];
    }
}

void quantiser_choose(struct quantiser *quantiser, uint32_t colors[256]) {
    for (size_t i = 0; i < BINS; i++) {
        const struct mass bin = quantiser->bins[i];
        if (bin.weight > 0) {
            struct mass *kept = &quantiser->bins[quantiser->count++];
            *kept = (struct mass){0};
            add_mass(kept, &bin,
                     1 / (FAINT_LEVELS + color_distance(color_of(&bin), quantiser->ground)));
        }
    }
    for (size_t i = 0; i < 256; i++) {
        colors[i] = quantiser->ground;
    }
    make_groups(quantiser, colors + 1);
    for (int pass = 0; pass < PASSES; pass++) {
        settle(quantiser, colors);
    }
}
