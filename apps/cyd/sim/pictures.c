#include "pictures.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "export/writer.h"
#include "machine.h"

enum { FPS = 25, GIF_COLORS = 256, RGB565_COLORS = 1 << 16 };

static uint16_t picture[GLASS_PIXELS];
static uint8_t index_of[RGB565_COLORS]; /* in the GIF's palette */

static void to_rgba(uint32_t color, uint8_t rgba[4]) {
    rgba[0] = (uint8_t)((color >> 11) * 255 / 31);
    rgba[1] = (uint8_t)((color >> 5 & 63) * 255 / 63);
    rgba[2] = (uint8_t)((color & 31) * 255 / 31);
    rgba[3] = 255;
}

static bool close_output(struct output *output, bool written, struct failure *failure) {
    written = written && output_commit(output, failure);
    output_abandon(output);
    return written;
}

bool pictures_save_png(const char *path, struct failure *failure) {
    static uint8_t rgba[GLASS_PIXELS][4];
    machine_look(picture);
    for (size_t i = 0; i < GLASS_PIXELS; i++) {
        to_rgba(picture[i], rgba[i]);
    }
    struct output output;
    const struct writer_desc desc = {&output, .film = {GLASS_WIDTH, GLASS_HEIGHT}};
    return output_open(&output, path, failure) &&
           close_output(&output,
                        png_writer_write(output.file, &desc, rgba[0], writer_whole(&desc)) ||
                            output_fail(&output, failure),
                        failure);
}

bool recording_add(struct recording *recording, struct failure *failure) {
    if (recording->frames == NULL) {
        recording->frames = tmpfile();
        recording->next_frame_ns = machine.now_ns;
    }
    for (; recording->next_frame_ns <= machine.now_ns;
         recording->next_frame_ns += 1000000000 / FPS) {
        machine_look(picture);
        if (recording->frames == NULL ||
            fwrite(picture, sizeof picture, 1, recording->frames) != 1) {
            return fail(failure, "cannot keep the GIF's frames: %s", strerror(errno));
        }
    }
    return true;
}

static int distance(const uint8_t *a, const uint8_t *b) {
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]);
}

/* Takes each time the colour that is worst served so far. Up to 256 colours are thus exact. */
static void choose_colors(FILE *frames, uint32_t palette[GIF_COLORS]) {
    static int error[RGB565_COLORS];
    rewind(frames);
    while (fread(picture, sizeof picture, 1, frames) == 1) {
        for (size_t i = 0; i < GLASS_PIXELS; i++) {
            error[picture[i]] = INT_MAX;
        }
    }
    uint32_t worst = picture[0];
    for (size_t index = 0; index < GIF_COLORS; index++) {
        uint8_t *chosen = (uint8_t *)&palette[index];
        to_rgba(worst, chosen);
        for (uint32_t color = 0; color < RGB565_COLORS; color++) {
            uint8_t rgba[4];
            to_rgba(color, rgba);
            if (distance(rgba, chosen) < error[color]) {
                error[color] = distance(rgba, chosen);
                index_of[color] = (uint8_t)index;
            }
        }
        for (uint32_t color = 0; color < RGB565_COLORS; color++) {
            worst = error[color] > error[worst] ? color : worst;
        }
    }
}

static bool read_frame(void *frames, uint64_t number, uint8_t *indices) {
    (void)number;
    const bool read = fread(picture, sizeof picture, 1, frames) == 1;
    for (size_t i = 0; i < GLASS_PIXELS; i++) {
        indices[i] = index_of[picture[i]];
    }
    return read;
}

bool recording_save_gif(struct recording *recording, const char *path, struct failure *failure) {
    uint32_t palette[GIF_COLORS];
    choose_colors(recording->frames, palette);
    const uint64_t frames = (uint64_t)ftell(recording->frames) / sizeof picture;
    rewind(recording->frames);
    struct output output;
    const struct writer_desc gif = {
        &output, {GLASS_WIDTH, GLASS_HEIGHT, .frames = frames, FPS * 1000}, .palette = palette};
    const struct conveyor_desc conveyor = {frames, .user = recording->frames, .draw = read_frame};
    fail(failure, "cannot read the GIF's frames back"); /* unless something else fails */
    const bool saved =
        output_open(&output, path, failure) &&
        close_output(&output, conveyor_run(&conveyor, gif_writer_open(&gif), failure), failure);
    fclose(recording->frames);
    return saved;
}
