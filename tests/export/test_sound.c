/* Measures the samples of soundtracks. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#undef fail

#include <math.h>
#include <stdlib.h>

#include "sound/soundtrack.h"

enum { SECONDS = 4, SAMPLES = SECONDS * SOUNDTRACK_HZ, WINDOW = SOUNDTRACK_HZ / 10 };

static float samples[SAMPLES][2];
static struct note notes[64];

static void ignore(const char *task, uint64_t done, uint64_t frames) {
    (void)task;
    assert_true(done <= frames);
}

/* Fills `samples` and `notes`, and returns how many of those there are. */
static size_t record(const char *rle, uint32_t speed) {
    const struct wishes wishes = {80,
                                  40,
                                  .view = {0, 0, 40, 20},
                                  .generations = SECONDS * speed,
                                  .speed = (uint64_t)speed * 1000,
                                  .once = true};
    struct failure failure;
    struct source source;
    struct film film = {0};
    struct tune tune = {0};
    assert_true(source_from_text(&source, rle, &wishes, &failure) &&
                film_plan(&film, &source, &wishes, &(struct film_form){.fps = 30000}, &failure) &&
                tune_compose(&tune, &film, &source, ignore, &failure));
    FILE *file = tmpfile();
    assert_true(soundtrack_write(file, &tune, film_time_us(&film, film.frames)));
    assert_int_equal(ftell(file), sizeof samples);
    rewind(file);
    assert_int_equal(fread(samples, sizeof samples, 1, file), 1);
    assert_in_range(tune.count, 0, sizeof notes / sizeof *notes);
    for (size_t i = 0; i < tune.count; i++) {
        notes[i] = ((struct note *)tune.notes.bytes)[i];
    }
    (void)fclose(file);
    free(tune.notes.bytes);
    source_close(&source);
    return tune.count;
}

static double power(int speaker, int first, int count) {
    double sum = 0;
    for (int i = first; i < first + count; i++) {
        sum += samples[i][speaker] * samples[i][speaker];
    }
    return sum / count;
}

/* The semitone, from A4, that is loudest in a window. */
static int pitch_at(int first) {
    int best = 0;
    double most = 0;
    for (int pitch = 0; pitch < 24; pitch++) {
        const double turn = 2 * M_PI * 440 * exp2(pitch / 12.0) / SOUNDTRACK_HZ;
        double real = 0;
        double imaginary = 0;
        for (int i = first; i < first + WINDOW; i++) {
            real += (samples[i][0] + samples[i][1]) * cos(turn * i);
            imaginary += (samples[i][0] + samples[i][1]) * sin(turn * i);
        }
        best = hypot(real, imaginary) > most ? pitch : best;
        most = fmax(most, hypot(real, imaginary));
    }
    return best;
}

static void a_still_life_is_silent_and_so_is_death(void **state) {
    (void)state;
    assert_int_equal(record("5$5b2o$5b2o!", 1), 0);
    assert_true(power(0, 0, SAMPLES) + power(1, 0, SAMPLES) == 0);
    assert_int_equal(record("5$5b2o!", 1), 0);
    assert_int_equal(record("5$5b2o$5b2o5$90b3o!", 1), 0); /* a blinker out of sight */
}

static void births_are_heard_on_their_side(void **state) {
    (void)state;
    record("9$3b3o!", 1);
    assert_true(power(0, 0, SAMPLES) > 5 * power(1, 0, SAMPLES));
    record("9$35b3o!", 1);
    assert_true(power(1, 0, SAMPLES) > 5 * power(0, 0, SAMPLES));
}

static void each_generation_starts_a_phrase_and_an_oscillator_repeats_its_tune(void **state) {
    (void)state;
    assert_int_equal(record("9$18b3o!", 1), 6); /* a blinker has births in two rows, then in one */
    for (int second = 1; second < SECONDS; second++) {
        const int at = second * SOUNDTRACK_HZ;
        assert_true(power(0, at, WINDOW / 4) > 2 * power(0, at - WINDOW / 4, WINDOW / 4));
    }
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(notes[i + 3].degree, notes[i].degree);
        assert_int_equal(notes[i + 3].start_us, notes[i].start_us + (uint64_t)2 * SECOND_US);
    }
}

static void notes_are_of_d_major_pentatonic(void **state) {
    (void)state;
    enum { A = 1 << 0, B = 1 << 2, D = 1 << 5, E = 1 << 7, F_SHARP = 1 << 9 };
    int heard = 0;
    for (size_t i = record("8$19b2o$18b2o$19bo!", 2); i-- > 0;) {
        heard |= 1 << pitch_at((int)(notes[i].start_us * SOUNDTRACK_HZ / SECOND_US)) % 12;
    }
    assert_int_equal(heard, A | B | D | E | F_SHARP);
}

/* The last races, and is heard by its picture. */
static void at_any_speed_it_is_well_heard_and_never_clips(void **state) {
    (void)state;
    static const uint32_t speeds[] = {1, 7, 30, 3003};
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
        assert_in_range(record("9$18bo4bo$16b2ob4ob2o$18bo4bo!", speeds[i]), 4, 8 * SECONDS);
        float peak = 0;
        for (size_t n = 0; n < SAMPLES; n++) {
            peak = fmaxf(peak, fmaxf(fabsf(samples[n][0]), fabsf(samples[n][1])));
        }
        assert_in_range(peak * 100, 30, 70);
        assert_true(power(0, SAMPLES - 50, 50) < 1e-5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_still_life_is_silent_and_so_is_death),
        cmocka_unit_test(births_are_heard_on_their_side),
        cmocka_unit_test(each_generation_starts_a_phrase_and_an_oscillator_repeats_its_tune),
        cmocka_unit_test(notes_are_of_d_major_pentatonic),
        cmocka_unit_test(at_any_speed_it_is_well_heard_and_never_clips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
