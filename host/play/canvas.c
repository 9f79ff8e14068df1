#include "canvas.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    STRIP_ROWS = 256, /* each strip costs a few rows of cells twice */
    STRIPS_A_WORKER = 3,
    SHARED_STRIP_ROWS_MIN = 24,
    SHARED_PIXELS_MIN = 1 << 18, /* a smaller area is drawn sooner than another thread wakes */
    REGION_GAP = 64,             /* pixels that are cheaper to draw than to skip */
    CACHE_LINE = 64
};

struct job {
    const struct canvas *canvas;
    const struct look *look;
    glow_rect area;
    int32_t rows; /* of a strip */
    atomic_int next_row;
};

static size_t whole_lines(size_t bytes) {
    return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

static size_t scratch_bytes(int32_t width) {
    return whole_lines(look_scratch_bytes(width));
}

bool canvas_resize(struct canvas *canvas, int32_t width, int32_t height, struct failure *failure) {
    const int32_t workers = canvas->workers != NULL ? canvas->workers->count : 1;
    const bool banded = canvas->in_bands && workers == 1 && height > STRIP_ROWS;
    const int32_t rows = banded ? STRIP_ROWS : height;
    const size_t scratch = scratch_bytes(width) * (size_t)workers;
    const size_t pixels =
        whole_lines((size_t)width * (size_t)rows * GLOW_PIXEL_BYTES(canvas->format));
    const size_t words = whole_lines(GLOW_CHANGES_WORDS(width, height) * sizeof(uint32_t));
    uint8_t *block = aligned_alloc(CACHE_LINE, scratch + pixels + words);
    if (block == NULL) {
        return fail(failure, "out of memory for a picture of %dx%d pixels", width, height);
    }
    free(canvas->scratch);
    canvas->scratch = block;
    canvas->pixels = block + scratch;
    canvas->width = width;
    canvas->height = height;
    canvas->rows = rows;
    glow_changes_init(&canvas->changes, (uint32_t *)(block + scratch + pixels), width, height);
    return true;
}

void canvas_close(struct canvas *canvas) {
    free(canvas->scratch);
}

static void draw_strips(void *subject, int32_t worker) {
    struct job *job = subject;
    const struct canvas *canvas = job->canvas;
    const size_t pixel_bytes = GLOW_PIXEL_BYTES(canvas->format);
    glow_target target = {.stride = (size_t)canvas->width * pixel_bytes,
                          .format = canvas->format,
                          .scratch =
                              canvas->scratch + (size_t)worker * scratch_bytes(canvas->width)};
    for (int32_t row = 0; (row = atomic_fetch_add(&job->next_row, job->rows)) < job->area.height;) {
        const glow_rect strip =
            glow_rect_meet(job->area, (glow_rect){0, job->area.y + row, canvas->width, job->rows});
        target.pixels = (uint8_t *)canvas->pixels +
                        (size_t)(strip.y - canvas->top) * target.stride +
                        (size_t)strip.x * pixel_bytes;
        look_draw(job->look, strip, target);
    }
}

static int32_t pixels_in(glow_rect area) {
    return area.width * area.height;
}

static void draw_area(struct canvas *canvas, const struct look *look, glow_rect area) {
    struct workers *workers = canvas->workers;
    const bool shared =
        workers != NULL && workers->count > 1 && pixels_in(area) >= SHARED_PIXELS_MIN;
    struct job job = {canvas, look, area, STRIP_ROWS, 0};
    if (shared) {
        const int32_t even = (area.height - 1) / (STRIPS_A_WORKER * workers->count) + 1;
        job.rows = even > SHARED_STRIP_ROWS_MIN ? even : SHARED_STRIP_ROWS_MIN;
        workers->run(workers, draw_strips, &job);
    } else {
        draw_strips(&job, 0);
    }
    canvas->changed = glow_rect_join(canvas->changed, area);
}

/* Regions are too thin to share among threads, so they are joined while little is wasted. */
void canvas_draw(struct canvas *canvas, const struct look *look) {
    glow_rect batch = canvas->changed = (glow_rect){0};
    int32_t needed = 0;
    for (glow_rect region;
         !canvas->in_bands && glow_changes_take(&canvas->changes, REGION_GAP, &region);) {
        needed += pixels_in(region);
        if (pixels_in(glow_rect_join(batch, region)) > needed + needed / 4) {
            draw_area(canvas, look, batch);
            batch = (glow_rect){0};
            needed = pixels_in(region);
        }
        batch = glow_rect_join(batch, region);
    }
    draw_area(canvas, look, batch);
}

int32_t canvas_take_band(struct canvas *canvas, const struct look *look, int32_t y) {
    const int32_t rows = canvas->rows < canvas->height - y ? canvas->rows : canvas->height - y;
    if (canvas->in_bands) {
        canvas->top = y;
        draw_area(canvas, look, (glow_rect){0, y, canvas->width, rows});
    }
    return rows;
}
