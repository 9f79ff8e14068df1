#include "rle_file.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "universe/rle_writer.h"

enum { LINE_MAX_LENGTH = 70, GOLLY_REACH = 1000000000 /* cells either side of 0, in a file */ };

/* Breaks lines between runs. */
struct lines {
    FILE *file;
    size_t column, length;
    char run[32];
};

static void add_runs(void *user, const char *bytes, size_t size) {
    struct lines *lines = user;
    for (const char *c = bytes; c != bytes + size; c++) {
        lines->run[lines->length++] = *c;
        if (!isdigit((unsigned char)*c) && (*c < 'p' || *c > 'y')) {
            if (lines->column + lines->length > LINE_MAX_LENGTH) {
                (void)putc_unlocked('\n', lines->file);
                lines->column = 0;
            }
            for (size_t i = 0; i < lines->length; i++) {
                (void)putc_unlocked(lines->run[i], lines->file);
            }
            lines->column += lines->length;
            lines->length = 0;
        }
    }
}

static void write_notes(FILE *file, const struct source *source) {
    if (source->title[0] != '\0') {
        (void)fprintf(file, "#N %s\n", source->title);
    }
    for (const char *line = source->comments; line != NULL && *line != '\0';) {
        const int length = (int)strcspn(line, "\n");
        (void)fprintf(file, "#C%s%.*s\n", length > 0 ? " " : "", length, line);
        line += length + (line[length] != '\0');
    }
    if (universe_generation(source->start) != 0) {
        (void)fprintf(file, "#C Advanced by %" PRIu64 " generation%s.\n",
                      universe_generation(source->start),
                      universe_generation(source->start) > 1 ? "s" : "");
    }
}

/* Golly looks for the place only in the first line. Cells that have flown out of its reach go
 * without. */
static bool write_cells(FILE *file, const struct source *source, const struct universe *cells,
                        struct failure *failure) {
    const struct region box = universe_census(cells, MOMENT_LATEST, NULL).box;
    if (!rle_can_write(cells, MOMENT_LATEST) || box.width > GOLLY_REACH ||
        box.height > GOLLY_REACH) {
        return fail(failure,
                    "an RLE file holds at most %d cells, within %d a side: give --view for a part",
                    RLE_CELLS_MAX, GOLLY_REACH);
    }
    if (box.width != 0 && region_holds(region_grow((struct region){0}, GOLLY_REACH), box)) {
        (void)fprintf(file, "#CXRLE Pos=%" PRId64 ",%" PRId64 "\n", box.x, box.y);
    }
    write_notes(file, source);
    (void)fprintf(file, "x = %" PRId64 ", y = %" PRId64 ", rule = %s\n", box.width, box.height,
                  universe_rule(cells)->text);
    const bool written = rle_write(cells, MOMENT_LATEST, add_runs, &(struct lines){.file = file});
    (void)fputc('\n', file);
    return written || fail(failure, "out of memory");
}

bool rle_file_write(struct output *output, const struct source *source, struct region view,
                    struct failure *failure) {
    if (view.width == 0) {
        return write_cells(output->file, source, source->start, failure);
    }
    if (universe_census(source->start, MOMENT_LATEST, &view).population > RLE_CELLS_MAX) {
        return fail(failure, "an RLE file holds at most %d cells: give a smaller --view",
                    RLE_CELLS_MAX);
    }
    struct universe *part = universe_part(source->start, view, false);
    const bool written =
        part != NULL ? write_cells(output->file, source, part, failure) : universe_fail(failure);
    universe_close(part);
    return written;
}
