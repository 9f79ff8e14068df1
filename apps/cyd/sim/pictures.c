#include "pictures.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "export/gif_writer.h"
#include "export/output.h"
#include "export/png_writer.h"
#include "machine.h"

enum { FILM_FRAME_US = 40000, GIF_COLORS = 256, RGB565_COLORS = 1 << 16 };

static uint16_t picture[GLASS_PIXELS];

static void to_rgba(uint32_t color, uint8_t rgba[4]) {
    rgba[0] = (uint8_t)((color >> 11) * 255 / 31);
    rgba[1] = (uint8_t)((color >> 5 & 63) * 255 / 63);
    rgba[2] = (uint8_t)((color & 31) * 255 / 31);
    rgba[3] = 255;
}

static bool close_output(struct output *output, bool written, struct failure *failure) {
    if (written) {
        return output_commit(output, failure);
    }
    output_fail(output, failure);
    output_abandon(output);
    return false;
}

bool pictures_save_png(const char *path, struct failure *failure) {
    static uint8_t rgba[GLASS_PIXELS][4];
    machine_look(picture);
    for (size_t i = 0; i < GLASS_PIXELS; i++) {
        to_rgba(picture[i], rgba[i]);
    }
    struct output output;
    return output_open(&output, path, failure) &&
           close_output(&output,
                        png_writer_write(output.file, GLASS_WIDTH, GLASS_HEIGHT, rgba[0], NULL),
                        failure);
}

bool film_add(struct film *film, struct failure *failure) {
    if (film->frames == NULL) {
        film->frames = tmpfile();
        film->next_frame_ns = machine.now_ns;
    }
    for (; film->next_frame_ns <= machine.now_ns; film->next_frame_ns += FILM_FRAME_US * 1000ULL) {
        machine_look(picture);
        if (film->frames == NULL || fwrite(picture, sizeof picture, 1, film->frames) != 1) {
            return fail(failure, "cannot keep the GIF's frames: %s", strerror(errno));
        }
    }
    return true;
}

static int distance(const uint8_t *a, const uint8_t *b) {
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]);
}

/* Takes each time the colour that is worst served so far. Up to 256 colours are thus exact. */
static void choose_colors(FILE *frames, uint8_t palette[GIF_COLORS][4], uint8_t *index_of) {
    static int error[RGB565_COLORS];
    rewind(frames);
    while (fread(picture, sizeof picture, 1, frames) == 1) {
        for (size_t i = 0; i < GLASS_PIXELS; i++) {
            error[picture[i]] = INT_MAX;
        }
    }
    uint32_t worst = picture[0];
    for (size_t index = 0; index < GIF_COLORS; index++) {
        to_rgba(worst, palette[index]);
        for (uint32_t color = 0; color < RGB565_COLORS; color++) {
            uint8_t rgba[4];
            to_rgba(color, rgba);
            if (distance(rgba, palette[index]) < error[color]) {
                error[color] = distance(rgba, palette[index]);
                index_of[color] = (uint8_t)index;
            }
        }
        for (uint32_t color = 0; color < RGB565_COLORS; color++) {
            worst = error[color] > error[worst] ? color : worst;
        }
    }
}

static bool write_gif(FILE *frames, FILE *file) {
    static uint8_t index_of[RGB565_COLORS], indices[GLASS_PIXELS];
    uint8_t palette[GIF_COLORS][4];
    choose_colors(frames, palette, index_of);
    struct gif_writer *writer = gif_writer_open(file, GLASS_WIDTH, GLASS_HEIGHT, palette[0]);
    bool written = writer != NULL;
    rewind(frames);
    while (written && fread(picture, sizeof picture, 1, frames) == 1) {
        for (size_t i = 0; i < GLASS_PIXELS; i++) {
            indices[i] = index_of[picture[i]];
        }
        written = gif_writer_add(writer, indices, FILM_FRAME_US);
    }
    return writer != NULL && gif_writer_close(writer) && written;
}

bool film_save_gif(struct film *film, const char *path, struct failure *failure) {
    struct output output;
    const bool saved = output_open(&output, path, failure) &&
                       close_output(&output, write_gif(film->frames, output.file), failure);
    fclose(film->frames);
    return saved;
}
