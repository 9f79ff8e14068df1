/* A frame of a GIF is the box of what changed, in which a spare index means "as before". To be
 * transparent, each frame is instead laid on nothing, and taken away again. */
#include <stdlib.h>
#include <string.h>

#include "gif_slack.h"
#include "writer.h"

enum { COLORS = 256, US_PER_CS = 10000, PAIRED_PIXELS_MIN = 1 << 18 };
enum { FULL_COLOR_TABLE = 0xF7, HAS_SPARE = 1, KEEP_FRAME = 1 << 2, CLEAR_FRAME = 2 << 2 };

#define WORD(value) (uint8_t)(value), (uint8_t)((value) >> 8)

struct gif_writer {
    struct writer writer;
    struct writer_desc desc;
    int32_t twin, original; /* an index with the colour of an earlier one, or -1; and that one */
    struct gif_slack slack;
    uint8_t shown[]; /* after a loss, what a viewer has. Under a transparent GIF it stays empty */
};

struct scratch {
    struct lzw_dictionary dictionaries[2];
    uint8_t rows[2][GLOW_SCREEN_MAX];
    uint16_t codes[];
};

/* One frame's work. */
struct image {
    const uint8_t *pixels, *before;
    size_t stride;
    glow_rect box;
    int32_t spare;    /* or -1 */
    uint8_t stand_in; /* for a pixel that changes to the spare index, if that is a twin */
    struct scratch *scratch;
};

static void write_header(FILE *file, const struct writer_desc *desc) {
    static const char loop_for_ever[] = "!\xFF\x0BNETSCAPE2.0\x03\x01\0\0";
    const uint8_t screen[] = {WORD(desc->film.width), WORD(desc->film.height), FULL_COLOR_TABLE, 0,
                              0};
    (void)fputs("GIF89a", file);
    (void)fwrite(screen, sizeof screen, 1, file);
    for (size_t i = 0; i < COLORS; i++) {
        (void)fwrite(&desc->palette[i], 3, 1, file);
    }
    (void)fwrite(loop_for_ever, sizeof loop_for_ever, desc->once ? 0 : 1, file);
}

/* An index that no pixel changes to, or -1. */
static int32_t find_spare(const struct image *image) {
    const uint8_t *first = image->pixels + (size_t)image->box.y * image->stride;
    const uint8_t *end = first + (size_t)image->box.height * image->stride;
    for (int32_t index = COLORS - 1; index >= 0; index--) {
        const uint8_t *at = first;
        while ((at = memchr(at, index, (size_t)(end - at))) != NULL &&
               image->before[at - image->pixels] == index) {
            at++;
        }
        if (at == NULL) {
            return index;
        }
    }
    return -1;
}

/* The symbols of a row of the box. */
static const uint8_t *take_row(const struct image *image, int32_t row, uint8_t *restrict symbols) {
    const size_t start = (size_t)(image->box.y + row) * image->stride + (size_t)image->box.x;
    const uint8_t *pixels = image->pixels + start;
    if (image->spare < 0) {
        return pixels;
    }
    const uint8_t *before = image->before + start;
    const uint8_t spare = (uint8_t)image->spare;
    const uint8_t stand_in = image->stand_in;
    for (int32_t x = 0; x < image->box.width; x++) {
        const uint8_t index = pixels[x] == spare ? stand_in : pixels[x];
        symbols[x] = pixels[x] == before[x] ? spare : index;
    }
    return symbols;
}

/* Each step of a coder waits for the one before, so two side by side take little longer than one.
 * The second does the lower half of a large box. */
static uint16_t *code_exactly(const struct image *image) {
    struct scratch *scratch = image->scratch;
    const size_t width = (size_t)image->box.width;
    const int32_t rows = image->box.height;
    const int32_t pairs = width * (size_t)rows >= PAIRED_PIXELS_MIN ? rows / 2 : 0;
    uint16_t *later = scratch->codes + LZW_CODES_MAX(width * (size_t)(rows - pairs));
    /* Where only changes are coded, one part of a picture is much like the next. */
    const uint32_t life = image->spare >= 0 ? 4 * LZW_CODES : LZW_CODES;
    struct lzw upper =
        lzw_begin(&scratch->dictionaries[0], scratch->codes, (uint8_t)image->spare, life);
    struct lzw lower = lzw_begin(&scratch->dictionaries[1], later, (uint8_t)image->spare, life);
    for (int32_t y = 0; y < pairs; y++) {
        const uint8_t *above = take_row(image, y, scratch->rows[0]);
        const uint8_t *below = take_row(image, rows - pairs + y, scratch->rows[1]);
        for (size_t x = 0; x < width; x++) {
            lzw_add(&upper, above[x]);
            lzw_add(&lower, below[x]);
        }
    }
    for (int32_t y = pairs; y < rows - pairs; y++) {
        const uint8_t *symbols = take_row(image, y, scratch->rows[0]);
        for (size_t x = 0; x < width; x++) {
            lzw_add(&upper, symbols[x]);
        }
    }
    uint16_t *end = lzw_end(&upper);
    const size_t count = pairs != 0 ? (size_t)(lzw_end(&lower) - later) : 0;
    memmove(end, later, count * sizeof *end);
    return end + count;
}

/* What is shown comes of all the frames before, so each follows the last down the picture. */
static uint16_t *code_loosely(const struct image *image, struct gif_writer *gif,
                              const struct frame *frame) {
    struct scratch *scratch = image->scratch;
    const int32_t band_rows = (gif->desc.film.height - 1) / CONVEYOR_GATES + 1;
    struct lzw lzw =
        lzw_begin(scratch->dictionaries, scratch->codes, (uint8_t)image->spare, LZW_CODES);
    for (int32_t gate = 0; gate < CONVEYOR_GATES; gate++) {
        const glow_rect band = glow_rect_meet(
            image->box, (glow_rect){0, gate * band_rows, GLOW_SCREEN_MAX, band_rows});
        frame_enter(frame, gate);
        for (int32_t y = band.y; y < band.y + band.height; y++) {
            const size_t start = (size_t)y * image->stride + (size_t)band.x;
            uint8_t *shown = gif->desc.transparent ? memset(scratch->rows[0], 0, (size_t)band.width)
                                                   : gif->shown + start;
            gif_slack_add(&gif->slack, &lzw, image->spare, image->stand_in, image->pixels + start,
                          shown, (size_t)band.width);
        }
        frame_leave(frame, gate);
    }
    return lzw_end(&lzw);
}

static bool pack(struct writer *writer, const struct frame *frame) {
    struct gif_writer *gif = (struct gif_writer *)writer;
    const struct writer_desc *desc = &gif->desc;
    struct image image = {frame->pixels, desc->transparent ? gif->shown : frame->before,
                          (size_t)desc->film.width, .scratch = frame->scratch};
    const glow_rect box = image.box =
        writer_changes(desc, image.pixels, frame->number > 0 ? image.before : NULL);
    image.spare = desc->transparent      ? 0
                  : image.before == NULL ? -1
                  : gif->twin >= 0       ? gif->twin
                                         : find_spare(&image);
    image.stand_in = desc->transparent ? 0 : (uint8_t)gif->original;
    const uint32_t delay_cs = writer_delay(desc, frame->number, US_PER_CS);
    const uint8_t flags = (writer_clears(desc, frame->number) ? CLEAR_FRAME : KEEP_FRAME) |
                          (image.spare >= 0 ? HAS_SPARE : 0);
    const uint8_t control[] = {'!', 0xF9, 4, flags, WORD(delay_cs), (uint8_t)image.spare, 0};
    const uint8_t place[] = {',', WORD(box.x), WORD(box.y), WORD(box.width), WORD(box.height), 0};
    if (frame->number == 0) {
        write_header(frame->packed, desc);
    }
    (void)fwrite(control, sizeof control, 1, frame->packed);
    (void)fwrite(place, sizeof place, 1, frame->packed);
    lzw_write(frame->packed, image.scratch->codes,
              desc->loss == 0 ? code_exactly(&image) : code_loosely(&image, gif, frame));
    return frame->number + 1 < desc->film.frames || fputc(';', frame->packed) != EOF;
}

static bool put(struct writer *writer, uint64_t number, const uint8_t *bytes, size_t size,
                struct failure *failure) {
    (void)number;
    return output_write(((struct gif_writer *)writer)->desc.output, bytes, size, failure);
}

struct writer *gif_writer_open(const struct writer_desc *desc) {
    const size_t pixels = writer_frame_bytes(desc);
    struct gif_writer *gif = calloc(1, sizeof *gif + pixels);
    if (gif == NULL) {
        return NULL;
    }
    const size_t codes = LZW_CODES_MAX(pixels) + LZW_CODES_MAX(0);
    gif->writer =
        (struct writer){pixels, sizeof(struct scratch) + codes * sizeof(uint16_t), pack, put, NULL};
    gif->desc = *desc;
    gif->twin = -1;
    for (int32_t twin = COLORS - 1; twin > 0 && gif->twin < 0; twin--) {
        for (int32_t original = twin - 1; original >= 0; original--) {
            if (desc->palette[original] == desc->palette[twin]) {
                gif->twin = twin;
                gif->original = original;
            }
        }
    }
    if (desc->loss != 0) {
        gif_slack_init(&gif->slack, desc->palette, desc->loss);
    }
    return &gif->writer;
}
