#include "gif_writer.h"

#include <errno.h>
#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "gif_slack.h"
#include "glowlife.h"

enum { COLORS = 256, COLOR_BITS = 8, US_PER_CS = 10000, DELAY_MIN_CS = 100 / GIF_WRITER_FPS_MAX };

struct gif_writer {
    GifFileType *gif;
    FILE *file;
    int error; /* the first errno */
    int32_t width, height;
    uint64_t added_us, written_cs;
    uint8_t palette[COLORS * 4];
    bool has_shown, has_pending;
    uint8_t *shown;   /* what a viewer has after the frames written so far */
    uint8_t *pending; /* held until its delay is known */
    uint8_t *row;
    struct gif_slack slack;
    uint8_t memory[];
};

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int size) {
    struct gif_writer *writer = gif->UserData;
    if (writer->error == 0 && fwrite(bytes, 1, (size_t)size, writer->file) != (size_t)size) {
        writer->error = errno;
    }
    /* giflib overlooks some failed writes and leaks after others, so it is told of none. */
    return size;
}

/* With writes out of its hands, giflib can fail only for want of memory. */
static bool succeeded(struct gif_writer *writer, bool giflib_succeeded) {
    if (writer->error == 0 && !giflib_succeeded) {
        writer->error = ENOMEM;
    }
    errno = writer->error;
    return writer->error == 0;
}

static bool write_header(struct gif_writer *writer, const uint8_t *palette) {
    static const char application[] = "NETSCAPE2.0";
    static const uint8_t loop_for_ever[] = {1, 0, 0};
    GifColorType colors[COLORS];
    for (size_t i = 0; i < COLORS; i++) {
        colors[i] = (GifColorType){palette[4 * i], palette[4 * i + 1], palette[4 * i + 2]};
    }
    const ColorMapObject map = {.ColorCount = COLORS, .BitsPerPixel = COLOR_BITS, .Colors = colors};
    GifFileType *gif = writer->gif;
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, writer->width, writer->height, COLOR_BITS, 0, &map) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, sizeof application - 1, application) &&
           EGifPutExtensionBlock(gif, sizeof loop_for_ever, loop_for_ever) &&
           EGifPutExtensionTrailer(gif);
}

void gif_writer_allow(struct gif_writer *writer, int tolerance) {
    gif_slack_init(&writer->slack, writer->palette, tolerance);
}

struct gif_writer *gif_writer_open(FILE *file, int32_t width, int32_t height,
                                   const uint8_t *palette) {
    const size_t size = (size_t)width * (size_t)height;
    struct gif_writer *writer = calloc(1, sizeof *writer + 2 * size + (size_t)width);
    if (writer == NULL) {
        return NULL;
    }
    writer->file = file;
    writer->width = width;
    writer->height = height;
    writer->shown = writer->memory;
    writer->pending = writer->shown + size;
    writer->row = writer->pending + size;
    memcpy(writer->palette, palette, sizeof writer->palette);
    gif_writer_allow(writer, 0);
    writer->gif = EGifOpen(writer, write_bytes, NULL);
    if (!succeeded(writer, writer->gif != NULL && write_header(writer, palette))) {
        (void)gif_writer_close(writer);
        return NULL;
    }
    return writer;
}

/* The box of the pixels that change, at least one pixel; and the indices that they change to. */
static glow_rect find_changes(const struct gif_writer *writer, bool used[COLORS]) {
    const size_t width = (size_t)writer->width;
    int32_t left = writer->width;
    int32_t right = 0;
    int32_t top = -1;
    int32_t bottom = 0;
    for (int32_t y = 0; y < writer->height; y++) {
        const uint8_t *before = writer->shown + (size_t)y * width;
        const uint8_t *after = writer->pending + (size_t)y * width;
        if (memcmp(before, after, width) == 0) {
            continue;
        }
        for (int32_t x = 0; x < writer->width; x++) {
            if (!gif_slack_allows(&writer->slack, after[x], before[x])) {
                top = top < 0 ? y : top;
                bottom = y;
                used[after[x]] = true;
                left = x < left ? x : left;
                right = x > right ? x : right;
            }
        }
    }
    return top < 0 ? (glow_rect){0, 0, 1, 1}
                   : (glow_rect){left, top, right + 1 - left, bottom + 1 - top};
}

/* An index that no changed pixel needs can stand for "as before", at no loss. */
static int spare_index(const bool used[COLORS]) {
    for (int index = 0; index < COLORS; index++) {
        if (!used[index]) {
            return index;
        }
    }
    return NO_TRANSPARENT_COLOR;
}

static bool write_pending(struct gif_writer *writer, int delay_cs) {
    glow_rect box = {0, 0, writer->width, writer->height};
    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime = delay_cs,
                                    .TransparentColor = NO_TRANSPARENT_COLOR};
    if (writer->has_shown) {
        bool used[COLORS] = {false};
        box = find_changes(writer, used);
        control.TransparentColor = spare_index(used);
    }
    GifByteType extension[4];
    const int size = (int)EGifGCBToExtension(&control, extension);
    bool written = EGifPutExtension(writer->gif, GRAPHICS_EXT_FUNC_CODE, size, extension) &&
                   EGifPutImageDesc(writer->gif, box.x, box.y, box.width, box.height, false, NULL);
    gif_slack_begin(&writer->slack, control.TransparentColor);
    for (int32_t y = box.y; written && y < box.y + box.height; y++) {
        const size_t start = (size_t)y * (size_t)writer->width + (size_t)box.x;
        gif_slack_choose(&writer->slack, writer->row, writer->pending + start,
                         writer->shown + start, box.width);
        written = EGifPutLine(writer->gif, writer->row, box.width);
    }
    writer->has_shown = true;
    writer->written_cs += (uint64_t)delay_cs;
    return written;
}

static int unwritten_cs(const struct gif_writer *writer) {
    return (int)((writer->added_us + US_PER_CS / 2) / US_PER_CS - writer->written_cs);
}

bool gif_writer_add(struct gif_writer *writer, const uint8_t *pixels, uint32_t duration_us) {
    const int delay_cs = unwritten_cs(writer);
    const bool written = delay_cs < DELAY_MIN_CS || write_pending(writer, delay_cs);
    memcpy(writer->pending, pixels, (size_t)writer->width * (size_t)writer->height);
    writer->has_pending = true;
    writer->added_us += duration_us;
    return succeeded(writer, written);
}

bool gif_writer_close(struct gif_writer *writer) {
    bool written = true;
    if (writer->has_pending && writer->error == 0) {
        const int delay_cs = unwritten_cs(writer);
        written = write_pending(writer, delay_cs < DELAY_MIN_CS ? DELAY_MIN_CS : delay_cs);
    }
    written = writer->gif != NULL && EGifCloseFile(writer->gif, NULL) && written;
    written = succeeded(writer, written);
    free(writer);
    return written;
}
