#include "image_slides.h"

#include <math.h>
#include <stdlib.h>

#include "pictures/image.h"
#include "pictures/picture_file.h"

/* About how many dots a picture has along its longer side. */
enum { DRAWING_DOTS = 64, PHOTOGRAPH_DOTS = 132 };

enum {
    FAINTEST = 32,    /* of a drawing's dots */
    SURROUNDINGS = 6, /* cells over which a photograph's local contrast is measured */
    MARGIN_PERCENT = 4
};

struct image_slides {
    struct slides slides;
    int32_t room_x, room_y; /* pixels */
    int32_t cell;           /* 0: each its own */
    struct image images[];
};

struct layout {
    int32_t columns, rows, cell;
};

/* A picture of few pixels gets one dot for each. */
static struct layout lay_out(const struct image_slides *self, const struct image *image) {
    const double scale =
        fmin((double)self->room_x / image->width, (double)self->room_y / image->height);
    const int32_t side = image->width > image->height ? image->width : image->height;
    const int32_t usual = image->photograph ? PHOTOGRAPH_DOTS : DRAWING_DOTS;
    int32_t cell = self->cell;
    if (side <= usual && scale >= fmax(cell, GLOW_CELL_MIN)) {
        return (struct layout){image->width, image->height,
                               cell != 0 ? cell : (int32_t)fmin(scale, GLOW_CELL_MAX)};
    }
    if (cell == 0) {
        const double grain = fmax(side * scale, fmin(self->room_x, self->room_y)) / usual;
        cell = (int32_t)fmax(round(grain), GLOW_CELL_MIN);
    }
    return (struct layout){(int32_t)fmax(image->width * scale / cell + 1e-9, 1),
                           (int32_t)fmax(image->height * scale / cell + 1e-9, 1), cell};
}

static bool fit(struct slides *slides, int32_t width, int32_t height, int32_t cell,
                struct failure *failure) {
    (void)failure;
    struct image_slides *self = (struct image_slides *)slides;
    slides->margin = (width < height ? width : height) * MARGIN_PERCENT / 100;
    slides->width = 0;
    slides->height = 0;
    self->room_x = width - 2 * slides->margin;
    self->room_y = height - 2 * slides->margin;
    self->cell = cell;
    for (int64_t i = 0; i < slides->count; i++) {
        const struct layout layout = lay_out(self, &self->images[i]);
        slides->width = (int32_t)fmax(slides->width, layout.columns * layout.cell);
        slides->height = (int32_t)fmax(slides->height, layout.rows * layout.cell);
    }
    return true;
}

static double mean_around(const struct image *image, int32_t x, int32_t y) {
    int32_t sum = 0;
    int32_t count = 0;
    for (int32_t row = y - SURROUNDINGS; row <= y + SURROUNDINGS; row += 2) {
        for (int32_t column = x - SURROUNDINGS; column <= x + SURROUNDINGS; column += 2) {
            if (row >= 0 && row < image->height && column >= 0 && column < image->width) {
                sum += image->tones[row * image->width + column];
                count++;
            }
        }
    }
    return (double)sum / count;
}

/* From 0 to 1, with edges sharpened and shadows deepened, as coarse dots need. */
static double light_at(const struct image *image, int32_t x, int32_t y) {
    const double tone = image->tones[y * image->width + x];
    const double sharp = tone + 0.5 * (tone - mean_around(image, x, y));
    return tone == 0 ? 0 : pow(fmax(0, fmin(sharp / UINT8_MAX, 1)), 1.5);
}

/* Shadows have both fewer dots and fainter ones. Fewer, so that light has to travel from one
 * picture to the next; fainter, so that detail survives. Floyd and Steinberg's error diffusion
 * places them. */
static bool stipple(struct piece *piece, const struct image *image, struct failure *failure) {
    const size_t pitch = (size_t)image->width + 2;
    double *errors = calloc(2 * pitch, sizeof *errors);
    if (errors == NULL) {
        return fail(failure, "out of memory for a picture");
    }
    for (int32_t y = 0; y < image->height; y++) {
        double *here = errors + (size_t)y % 2 * pitch + 1;
        double *below = errors + (size_t)(y + 1) % 2 * pitch + 1;
        const int32_t way = y % 2 == 0 ? 1 : -1;
        for (int32_t i = 0, x = way > 0 ? 0 : image->width - 1; i < image->width; i++, x += way) {
            const double light = light_at(image, x, y);
            const double density = fmin(1, 2.2 * sqrt(light));
            const bool dot = light > 0 && density + here[x] >= 0.5;
            const double error = (density + here[x] - dot) / 16;
            if (dot) {
                piece_put(piece, x, y, (uint8_t)ceil(UINT8_MAX * light / density), 0);
            }
            here[x] = 0;
            here[x + way] += 7 * error;
            below[x - way] += 3 * error;
            below[x] += 5 * error;
            below[x + way] += error;
        }
    }
    free(errors);
    return true;
}

static void trace(struct piece *piece, const struct image *image) {
    for (int32_t i = 0; i < image->width * image->height; i++) {
        if (image->tones[i] >= FAINTEST) {
            piece_put(piece, i % image->width, i / image->width, image->tones[i], 0);
        }
    }
}

static bool make(struct slides *slides, int64_t index, struct slide *slide,
                 struct failure *failure) {
    const struct image_slides *self = (const struct image_slides *)slides;
    const struct layout layout = lay_out(self, &self->images[index]);
    struct piece *piece = &slide->pieces[0];
    struct image cells = {0};
    bool made = piece_open(piece, layout.columns, layout.rows, layout.cell, failure) &&
                image_resample(&cells, &self->images[index], layout.columns, layout.rows, failure);
    if (made) {
        image_stretch(&cells); /* only now, as thin lines grow faint when they are reduced */
        if (cells.photograph) {
            piece->grain = GRAIN_PHOTOGRAPH;
            made = stipple(piece, &cells, failure);
        } else {
            /* Pixel art keeps the dots that two pictures share at rest. */
            piece->grain =
                layout.columns == self->images[index].width ? GRAIN_STROKES : GRAIN_AREAS;
            trace(piece, &cells);
        }
    }
    piece->colors = cells.colors;
    free(cells.tones);
    return made;
}

static void close_slides(struct slides *slides) {
    struct image_slides *self = (struct image_slides *)slides;
    for (int64_t i = 0; i < slides->count; i++) {
        image_close(&self->images[i]);
    }
    free(self);
}

static bool read_images(struct image_slides *self, const struct images_desc *desc,
                        struct failure *failure) {
    const enum image_dots colored = desc->dark_dots ? DOTS_OF_INK : DOTS_OF_LIGHT;
    const enum image_dots dots = desc->in_color && !desc->invert ? colored : DOTS_OF_ONE_COLOR;
    bool lit = false;
    for (int32_t i = 0; i < desc->count; i++) {
        struct image *image = &self->images[i];
        if (!image_read(image, desc->paths[i], dots, failure)) {
            return false;
        }
        if (desc->invert) { /* its dots are where its colours are not */
            free(image->colors);
            image->colors = NULL;
        }
        const bool invert = desc->invert != (desc->dark_dots && image->photograph);
        if (invert) {
            image_stretch(image);
        }
        for (int32_t at = 0; at < image->width * image->height; at++) {
            image->tones[at] = invert ? UINT8_MAX - image->tones[at] : image->tones[at];
            lit |= image->tones[at] != 0;
        }
    }
    return lit || fail(failure, "every picture is blank: there is nothing to show");
}

struct slides *image_slides_open(const struct images_desc *desc, struct failure *failure) {
    /* So that a slip in the last name is not found only after all the others are decoded. */
    for (int32_t i = 0; i < desc->count; i++) {
        if (!picture_file_check(desc->paths[i], failure)) {
            return NULL;
        }
    }
    struct image_slides *self =
        calloc(1, sizeof *self + (size_t)desc->count * sizeof *self->images);
    if (self == NULL) {
        fail(failure, "out of memory");
        return NULL;
    }
    self->slides =
        (struct slides){.fit = fit, .make = make, .close = close_slides, .count = desc->count};
    if (!read_images(self, desc, failure)) {
        close_slides(&self->slides);
        return NULL;
    }
    return &self->slides;
}
