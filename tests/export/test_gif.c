/* Seeded frames go through the GIF writer, and giflib reads them back. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#undef fail

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "export/writer.h"

enum { FRAMES = 7, COLORS = 256 };

struct trial {
    struct writer_desc desc;
    uint32_t palette[COLORS];
    uint8_t *frames;
    uint64_t fails_at;
};

static uint32_t roll(uint32_t *seed, uint32_t sides) {
    *seed = *seed * 1664525U + 1013904223U;
    return (*seed >> 8) % sides;
}

/* Each frame is the last with a patch of noise, a slope or one index; or with nothing changed. */
static void make_frames(struct trial *trial, uint32_t seed) {
    const uint32_t width = (uint32_t)trial->desc.film.width;
    const uint32_t height = (uint32_t)trial->desc.film.height;
    const size_t size = (size_t)width * height;
    trial->frames = calloc(FRAMES, size);
    for (uint8_t *frame = trial->frames; frame != trial->frames + FRAMES * size; frame += size) {
        memmove(frame, frame == trial->frames ? frame : frame - size, size);
        const uint32_t kind = roll(&seed, 5);
        const uint32_t colors = roll(&seed, 2) == 0 ? COLORS : 1 + roll(&seed, COLORS);
        const uint32_t left = roll(&seed, 2) * roll(&seed, width);
        const uint32_t top = roll(&seed, 2) * roll(&seed, height);
        const uint32_t right = width - roll(&seed, 2) * roll(&seed, width - left);
        for (uint32_t y = top; kind != 0 && y < height; y++) {
            for (uint32_t x = left; x < right; x++) {
                frame[y * width + x] = (uint8_t)(kind == 1   ? (x + y) / 3 % colors
                                                 : kind == 2 ? (colors - 1) * (x / 9 % 2)
                                                             : roll(&seed, colors));
            }
        }
    }
}

static bool draw(void *user, uint64_t number, uint8_t *drawn) {
    const struct trial *trial = user;
    const size_t size = writer_frame_bytes(&trial->desc);
    memcpy(drawn, trial->frames + number * size, size);
    return number + 1 != trial->fails_at;
}

/* Returns the file, rewound; or NULL if the conveyor failed. */
static FILE *write_gif(struct trial *trial, int32_t threads) {
    struct failure failure;
    struct output output = {.file = tmpfile()};
    trial->desc.output = &output;
    const struct conveyor_desc conveyor = {FRAMES, workers_open(threads, &failure), trial,
                                           .draw = draw};
    const bool written = conveyor_run(&conveyor, gif_writer_open(&trial->desc), &failure);
    workers_close(conveyor.workers);
    trial->desc.output = NULL;
    rewind(output.file);
    if (!written) {
        (void)fclose(output.file);
    }
    return written ? output.file : NULL;
}

/* Keeps the gray of each pixel, or -1 where nothing is. */
static void lay(int *screen, const GifFileType *gif, const SavedImage *image, int spare,
                bool clear) {
    const GifImageDesc *box = &image->ImageDesc;
    assert_true(box->Left + box->Width <= gif->SWidth && box->Top + box->Height <= gif->SHeight);
    for (int i = 0; i < box->Width * box->Height; i++) {
        int *pixel =
            &screen[(box->Top + i / box->Width) * gif->SWidth + box->Left + i % box->Width];
        const int index = image->RasterBits[i];
        *pixel = clear ? -1 : index == spare ? *pixel : gif->SColorMap->Colors[index].Red;
    }
}

static void check_frames(const struct trial *trial, FILE *file) {
    const struct writer_desc *desc = &trial->desc;
    const size_t size = writer_frame_bytes(desc);
    GifFileType *gif = DGifOpenFileHandle(dup(fileno(file)), NULL);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_int_equal(gif->ImageCount, FRAMES);
    int *screen = memset(malloc(size * sizeof *screen), -1, size * sizeof *screen);
    int hundredths = 0;
    for (int k = 0; k < FRAMES; k++) {
        GraphicsControlBlock control;
        assert_int_equal(DGifSavedExtensionToGCB(gif, k, &control), GIF_OK);
        hundredths += control.DelayTime;
        assert_in_range(3 * hundredths, 10 * (k + 1) - 1, 10 * (k + 1) + 1);
        lay(screen, gif, &gif->SavedImages[k], control.TransparentColor, false);
        size_t wrong = 0;
        for (size_t i = 0; i < size; i++) {
            const uint8_t index = trial->frames[(size_t)k * size + i];
            const int wanted =
                desc->transparent && index == 0 ? -1 : *(const uint8_t *)&trial->palette[index];
            wrong += abs(screen[i] - wanted) > (index == 0 ? 0 : desc->loss) ||
                     (screen[i] < 0) != (wanted < 0);
        }
        assert_int_equal(wrong, 0);
        if (control.DisposalMode == DISPOSE_BACKGROUND) {
            lay(screen, gif, &gif->SavedImages[k], 0, true);
        }
    }
    free(screen);
    DGifCloseFile(gif, NULL);
}

/* Half of the palettes have two colours that are the same. */
static void start(struct trial *trial, uint32_t seed, int32_t width, int32_t height) {
    *trial = (struct trial){.desc = {.film = {width, height, .frames = FRAMES, 30000},
                                     trial->palette,
                                     .transparent = seed % 3 == 0,
                                     .loss = seed % 4 < 2 ? 0 : 1 + (int32_t)seed % 30}};
    for (int i = 0; i < COLORS; i++) {
        const uint8_t gray = (uint8_t)(i - (seed % 2 == 0 && i == 100));
        const uint8_t alpha = trial->desc.transparent && i == 0 ? 0 : UINT8_MAX;
        memcpy(&trial->palette[i], (uint8_t[]){gray, gray, gray, alpha}, sizeof(uint32_t));
    }
    make_frames(trial, seed);
}

static void try_size(uint32_t seed, int32_t width, int32_t height) {
    struct trial trial;
    start(&trial, seed, width, height);
    FILE *one = write_gif(&trial, 1);
    FILE *many = write_gif(&trial, 2 + (int32_t)seed % 7);
    check_frames(&trial, one);
    rewind(one);
    for (int byte = 0; byte != EOF;) {
        byte = getc_unlocked(one);
        assert_true(byte == getc_unlocked(many));
    }
    (void)fclose(one);
    (void)fclose(many);
    free(trial.frames);
}

static void frames_come_back_within_the_loss_and_the_same_from_any_threads(void **state) {
    (void)state;
    for (uint32_t seed = 0, sizes = 1; seed < 48; seed++) {
        const int32_t width = 1 + (int32_t)roll(&sizes, seed < 12 ? 4 : 150);
        try_size(seed, width, 1 + (int32_t)roll(&sizes, seed < 12 ? 4 : 150));
    }
}

static void large_frames_come_back_from_two_coders(void **state) {
    (void)state;
    try_size(4, 601, 471);
    try_size(9, 8192, 37);
}

static void a_frame_that_cannot_be_drawn_stops_all_threads(void **state) {
    (void)state;
    struct trial trial;
    start(&trial, 2, 40, 40);
    for (trial.fails_at = 1; trial.fails_at <= FRAMES; trial.fails_at++) {
        assert_null(write_gif(&trial, 4));
    }
    free(trial.frames);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_come_back_within_the_loss_and_the_same_from_any_threads),
        cmocka_unit_test(large_frames_come_back_from_two_coders),
        cmocka_unit_test(a_frame_that_cannot_be_drawn_stops_all_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
