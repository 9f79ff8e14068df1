/* What comes out of the console's 9-bit converter, before any filter. */
#include "menu/steering.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <mgba/flags.h> /* first, or the core's table of functions is shifted */

#include <mgba/core/core.h>
#include <mgba/core/timing.h>
#include <mgba/internal/arm/arm.h>

#include "firefly/logic/level.h"
#include "hw/memory.h"
#include "hw/psg.h"
#include "sound/clip.h"
#include "sound/requests.h"
#include "sound/sound.h"

#define TURN 6.283185307179586
#define DMA_3 (IO_BASE + 0xD4)
#define SPARE_EWRAM 0x0203F000U
#define THUMB 1U /* in the address of a function */
#define DMA_WORDS_NOW 0x84000000U
#define SAMPLES_A_FRAME ((double)CONSOLE_FRAME_CYCLES / 512)
#define ASK(gba, field, value)                                                                     \
    console_write(gba, console_symbol(gba, "requests") + offsetof(sound_requests, field),          \
                  &(uint32_t){value}, sizeof(uint32_t))

enum {
    MGBA_SCALE = 48, /* of one step of the mixer, whose range is -512 to 511 */
    MUSIC_SCALE = 2,
    TAPE_SAMPLES = 100 * CONSOLE_AUDIO_HZ,
    CYCLE_BUDGET = 6000,
    ROM_SHARE = 3000000,
    WAV_HEADER_BYTES = 44,
    ONSET_WINDOW = 2 * CONSOLE_FRAME_CYCLES / 512, /* two frames of tape */
    ONSET_BANDS = 50,
    FADE_FRAMES = 72, /* enough for a change of piece, and a whole number of every beat */
    BEATS = 12,
    BOSS_BEAT = 12,
    LISTENED_FRAMES = 400,
    KEY_OF_D = 1 << 2 | 1 << 4 | 1 << 6 | 1 << 9 | 1 << 11
};

static struct {
    struct mAVStream stream;
    int16_t left[TAPE_SAMPLES], right[TAPE_SAMPLES];
    int length;
} tape;

static void on_sample(struct mAVStream *stream, int16_t left, int16_t right) {
    (void)stream;
    assert_in_range(tape.length, 0, TAPE_SAMPLES - 1);
    tape.left[tape.length] = (int16_t)(left / MGBA_SCALE);
    tape.right[tape.length++] = (int16_t)(right / MGBA_SCALE);
}

/* The editor makes no sound of its own until a key is pressed. */
static console *listen_to_editor(uint32_t music_volume, uint32_t effects_volume) {
    static uint8_t image[SRAM_BYTES];
    const save_settings settings = {0, GLOW_SPEED_DEFAULT, music_volume, effects_volume};
    image_put(image, SETTINGS_PLACE, 1, &settings, sizeof settings);
    console *gba = open_editor(image);
    console_set_video(gba, false);
    console_run(gba, 0, 59);
    console_record(gba);    /* for the mixer, which feeds the stream */
    console_run(gba, 0, 1); /* its first samples are stale */
    tape.stream.postAudioFrame = on_sample;
    tape.length = 0;
    console_core(gba)->setAVStream(console_core(gba), &tape.stream);
    return gba;
}

/* Tests that press no keys share one console. Its screen does nothing, so is quick to emulate. */
static int open_idle_console(void **state) {
    console *gba = listen_to_editor(0, 0);
    const uint32_t harmless = console_symbol(gba, "meter_cycles") | THUMB;
    const uint32_t idle_screen[] = {harmless, harmless, harmless, harmless};
    console_write(gba, SPARE_EWRAM, idle_screen, sizeof idle_screen);
    console_write(gba, console_symbol(gba, "current_screen"), &(uint32_t){SPARE_EWRAM},
                  sizeof(uint32_t));
    *state = gba;
    return 0;
}

static int close_idle_console(void **state) {
    console_close(*state);
    return 0;
}

static console *listen(void **state, uint32_t music_volume, uint32_t effects_volume) {
    console *gba = *state;
    tape.length = 0;
    ASK(gba, music, MUSIC_GALLERY);
    ASK(gba, music_volume, music_volume);
    ASK(gba, effects_volume, effects_volume);
    console_run(gba, 0, FADE_FRAMES);
    tape.length = 0;
    return gba;
}

static void record(console *gba, int frames) {
    tape.length = 0;
    console_run(gba, 0, frames);
}

static void ask_for_effect(console *gba, sound_effect effect, uint8_t bar) {
    const uint32_t address = console_symbol(gba, "requests");
    sound_requests requests;
    console_read(gba, address, &requests, sizeof requests);
    requests.effects[requests.asked % SOUND_QUEUE].effect = (uint8_t)effect;
    requests.effects[requests.asked++ % SOUND_QUEUE].bar = bar;
    console_write(gba, address, &requests, sizeof requests);
}

static int peak(void) {
    int most = 0;
    for (int i = 0; i < tape.length; i++) {
        most = abs(tape.left[i]) > most ? abs(tape.left[i]) : most;
        most = abs(tape.right[i]) > most ? abs(tape.right[i]) : most;
    }
    return most;
}

static double strength(const double *samples, int length, double hz) {
    const double twice_cosine = 2 * cos(TURN * hz / (double)CONSOLE_AUDIO_HZ);
    double last = 0, older = 0;
    for (int i = 0; i < length; i++) {
        const double next = samples[i] + twice_cosine * last - older;
        older = last;
        last = next;
    }
    return sqrt(last * last + older * older - twice_cosine * last * older) / length;
}

/* The strongest pitch from A4 to A6, as a MIDI note with a fraction; 0 if all is quiet. */
static double pitch_at(int start, int length) {
    double *samples = test_malloc(sizeof *samples * (size_t)length);
    for (int i = 0; i < length; i++) {
        const double window = sin(TURN / 2 * i / length);
        samples[i] = window * window * (tape.left[start + i] + tape.right[start + i]);
    }
    double best = 0, most = 2;
    for (int cents = 6850; cents < 9350; cents += 4) {
        const double found = strength(samples, length, 440 * pow(2, (cents - 6900) / 1200.0));
        best = found > most ? cents / 100.0 : best;
        most = fmax(found, most);
    }
    test_free(samples);
    return best;
}

typedef struct loop {
    uint8_t *samples;
    int length;
} loop;

/* The build leaves it beside the ROM. It has never been packed. */
static loop read_wav(const char *name) {
    const char *rom = getenv("GLOWLIFE_ROM");
    const char *slash = rom ? strrchr(rom, '/') : NULL;
    char path[4096];
    snprintf(path, sizeof path, "%.*sgba/made/%s.wav", slash ? (int)(slash + 1 - rom) : 0, rom,
             name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    loop piece = {.samples = malloc(TAPE_SAMPLES)};
    assert_int_equal(fseek(file, WAV_HEADER_BYTES, SEEK_SET), 0);
    piece.length = (int)fread(piece.samples, 1, TAPE_SAMPLES, file);
    assert_true(piece.length > 0 && feof(file));
    fclose(file);
    return piece;
}

static int level(loop piece, int64_t at) {
    return MUSIC_SCALE * (piece.samples[at % piece.length] - CLIP_SILENCE);
}

/* The converter takes a sample every 512 cycles, and the music gives one every 924. mGBA blurs the
 * moment of each change, so a neighbour counts too. */
static int matching(loop piece, int64_t first) {
    int i = 0;
    for (; i < tape.length && tape.right[i] == tape.left[i]; i++) {
        const int64_t at = first + 512LL * i / DIRECT_SOUND_SAMPLE_CYCLES;
        if (tape.left[i] != level(piece, at) && tape.left[i] != level(piece, at + 1) &&
            tape.left[i] != level(piece, at + 2)) {
            break;
        }
    }
    return i;
}

/* So no samples are lost or repeated: no click at a swap, and no error of pitch. */
static void assert_tape_is_exactly(const char *name) {
    const loop piece = read_wav(name);
    int best = 0;
    for (int64_t at = 0; at < piece.length && best < tape.length; at++) {
        const int length = matching(piece, at);
        best = length > best ? length : best;
    }
    free(piece.samples);
    assert_true(peak() > 50);
    assert_int_equal(best, tape.length);
}

static void the_music_lasts_a_minute_and_plays_round_its_loop_sample_for_sample(void **state) {
    console *gba = listen(state, 8, 0);
    const loop piece = read_wav("gallery");
    assert_true(piece.length > 60 * DIRECT_SOUND_HZ);
    record(gba, piece.length / DIRECT_SOUND_FRAME_SAMPLES + 60);
    assert_tape_is_exactly("gallery");
    free(piece.samples);
    assert_unharmed(gba);
}

static int bend(loop piece, int at) {
    return abs(level(piece, at + 1) - 2 * level(piece, at) + level(piece, at - 1));
}

static void each_piece_plays_and_is_no_rougher_at_its_seam_than_just_before(void **state) {
    static const char *const names[MUSIC_COUNT] = {NULL,      "gallery", "world_1", "world_2",
                                                   "world_3", "world_4", "boss",    "ending"};
    console *gba = listen(state, 8, 0);
    for (uint32_t music = MUSIC_GALLERY; music < MUSIC_COUNT; music++) {
        ASK(gba, music, music);
        record(gba, FADE_FRAMES);
        record(gba, 60);
        assert_tape_is_exactly(names[music]);
        const loop piece = read_wav(names[music]);
        int roughest = 0;
        for (int back = 2; back < 1000; back++) {
            const int here = bend(piece, piece.length - back);
            roughest = here > roughest ? here : roughest;
        }
        assert_in_range(bend(piece, piece.length - 1), 0, roughest);
        assert_in_range(bend(piece, piece.length), 0, roughest);
        free(piece.samples);
    }
    assert_unharmed(gba);
}

static void a_late_frame_or_a_late_interrupt_does_not_break_the_music(void **state) {
    (void)state;
    /* DMA 3 holds up the processor: 667 words of EWRAM onto themselves take 8,000 cycles. */
    const uint32_t stall[] = {SPARE_EWRAM, SPARE_EWRAM, DMA_WORDS_NOW | 667};
    console *gba = listen_to_editor(8, 0);
    for (int frame = 0; frame < 40; frame++) {
        for (uint32_t i = 0; i < 3 && frame % 3 == 0; i++) {
            console_core(gba)->busWrite32(console_core(gba), DMA_3 + 4 * i, stall[i]);
        }
        console_run(gba, 0, 1);
    }
    type(gba, "S");
    console_await_screen(gba, "menu_screen");
    point_at(gba, MENU_GALLERY);
    type(gba, "A");
    console_await_screen(gba, "gallery_screen");
    for (int scene = 0; scene < 8; scene++) {
        type(gba, "R");
        console_run(gba, 0, 30);
    }
    assert_tape_is_exactly("gallery");
    close_unharmed(gba);
}

static void the_tune_is_at_concert_pitch(void **state) {
    static const int notes[][2] = {{24, 78}, {27, 76}, {30, 81}, {36, 83}}; /* tick, MIDI note */
    console *gba = listen(state, 8, 0);
    ASK(gba, music, MUSIC_NONE);
    record(gba, 30);
    ASK(gba, music, MUSIC_GALLERY);
    record(gba, 41 * 20);
    for (size_t i = 0; i < sizeof notes / sizeof notes[0]; i++) {
        const int start = (int)((notes[i][0] * 20 + 22) * SAMPLES_A_FRAME);
        assert_float_equal(pitch_at(start, 8192), notes[i][1], 0.05F);
    }
    assert_unharmed(gba);
}

/* The set of notes that a stamp plays, in its first two seconds. */
static uint64_t notes_of(console *gba, const char *keys) {
    uint64_t notes = 0;
    type(gba, keys);
    console_run(gba, 0, 20);
    record(gba, 120);
    for (int start = 0; start + 2048 < tape.length; start += 2048) {
        const double pitch = pitch_at(start, 1024), again = pitch_at(start + 1024, 1024);
        if (pitch > 0 && fabs(pitch - again) < 0.05) {
            assert_float_equal(pitch, round(pitch), 0.15F);
            assert_true(KEY_OF_D >> lround(pitch) % 12 & 1);
            notes |= 1ULL << (lround(pitch) - 60);
        }
    }
    type(gba, "B L B");
    return notes;
}

static void births_play_in_key_and_each_pattern_has_its_own_tune(void **state) {
    (void)state;
    console *gba = listen_to_editor(0, 8);
    const uint64_t block = notes_of(gba, "R < A A s");
    const uint64_t pulsar = notes_of(gba, "R >vv A A s");
    const uint64_t toad = notes_of(gba, "R >>^ A A s");
    assert_int_equal(block, 0);
    assert_true(pulsar != 0 && toad != 0 && pulsar != toad);
    close_unharmed(gba);
}

static void sparks_climb_a_scale(void **state) {
    static const int notes[SOUND_SPARK_STEPS] = {74, 76, 78, 81, 83, 86, 88, 90};
    console *gba = listen(state, 0, 8);
    for (uint8_t step = 0; step < SOUND_SPARK_STEPS; step++) {
        ask_for_effect(gba, EFFECT_SPARK, step);
        record(gba, 40);
        assert_float_equal(pitch_at(3000, 4096), notes[step], 0.1F);
    }
    assert_unharmed(gba);
}

static void every_effect_sounds_and_ends_unless_its_volume_is_0(void **state) {
    for (uint32_t volume = 0; volume <= 8; volume += 8) {
        console *gba = listen(state, 0, volume);
        for (sound_effect effect = 0; effect < EFFECT_COUNT; effect++) {
            ask_for_effect(gba, effect, 0);
            record(gba, effect < EFFECT_SPARK ? 50 : 125);
            assert_in_range(peak(), volume * 3, volume * 32);
            record(gba, 2);
            assert_int_equal(peak(), 0);
        }
        assert_unharmed(gba);
    }
}

static void each_step_of_a_volume_is_louder(void **state) {
    console *gba = listen(state, 0, 0);
    int before[3] = {-1, -1, -1};
    for (uint32_t volume = 0; volume <= SOUND_VOLUME_MAX; volume++) {
        int now[3];
        ASK(gba, effects_volume, volume);
        for (int i = 0; i < 2; i++) {
            ask_for_effect(gba, i ? EFFECT_STAMP : EFFECT_REFUSE, 0);
            record(gba, 30);
            now[i] = peak();
        }
        ASK(gba, music_volume, volume);
        ASK(gba, music, MUSIC_WORLD_4);
        record(gba, 60);
        now[2] = peak();
        ASK(gba, music, MUSIC_NONE);
        record(gba, 30);
        for (int i = 0; i < 3; i++) {
            assert_true(now[i] > before[i]);
            before[i] = now[i];
        }
    }
    assert_unharmed(gba);
}

/* Runs a frame, and returns what sound_beat_frame() was in it. */
static int run_and_ask_beat(console *gba) {
    sound_requests requests;
    console_run(gba, 0, 1);
    console_read(gba, console_symbol(gba, "requests"), &requests, sizeof requests);
    return (int)requests_beat_frame(&requests);
}

/* For each frame, by how much the bands of the spectrum rise as it comes on the screen. */
static void measure_onsets(const int *shown_at, int frames, double *onsets) {
    double window[ONSET_WINDOW], before[ONSET_BANDS] = {0};
    for (int i = 0; i < ONSET_WINDOW; i++) {
        window[i] = pow(sin(TURN / 2 * i / ONSET_WINDOW), 2);
    }
    for (int frame = 0; frame < frames; frame++) {
        const int16_t *heard = &tape.left[shown_at[frame] - ONSET_WINDOW / 4];
        double samples[ONSET_WINDOW];
        for (int i = 0; i < ONSET_WINDOW; i++) {
            samples[i] = window[i] * heard[i];
        }
        onsets[frame] = 0;
        for (int band = 0; band < ONSET_BANDS; band++) {
            const double now = sqrt(strength(samples, ONSET_WINDOW, 300 + 80 * band));
            onsets[frame] += fmax(now - before[band], 0);
            before[band] = now;
        }
    }
}

/* Asks for a piece. In each of its first beats, the sharpest onset must be heard as the frame in
 * which sound_beat_frame() was 0 comes on the screen. */
static void assert_beats_are_heard(console *gba, sound_music piece, int beat) {
    const int frames = FADE_FRAMES + BEATS * beat;
    int shown_at[LISTENED_FRAMES];
    double onsets[LISTENED_FRAMES];
    assert_in_range(frames, 0, LISTENED_FRAMES);
    ASK(gba, music, piece);
    tape.length = 0;
    for (int frame = 0; frame < frames; frame++) {
        assert_int_equal(run_and_ask_beat(gba), (frame + 1) % beat);
        shown_at[frame] = tape.length;
    }
    console_run(gba, 0, 2);
    measure_onsets(shown_at, frames, onsets);
    for (int zero = FADE_FRAMES - 1; zero + beat < frames; zero += beat) {
        int sharpest = zero;
        for (int frame = zero - beat / 2; frame < zero + beat / 2; frame++) {
            sharpest = onsets[frame] > onsets[sharpest] ? frame : sharpest;
        }
        assert_int_equal(sharpest, zero);
    }
}

static void each_generation_of_each_world_is_heard_as_it_is_seen(void **state) {
    console *gba = listen(state, 8, 0);
    for (int world = 0; world < WORLDS; world++) {
        assert_beats_are_heard(gba, (sound_music)(MUSIC_WORLD_1 + world), world_beat(world));
    }
    assert_beats_are_heard(gba, MUSIC_BOSS, BOSS_BEAT);
    assert_unharmed(gba);
}

static void with_the_music_off_the_beat_runs_on_and_births_keep_to_it(void **state) {
    console *gba = listen(state, 0, 8);
    const int beat = world_beat(1);
    ASK(gba, music, MUSIC_WORLD_2);
    for (int frame = 1; frame <= 3 * beat; frame++) {
        assert_int_equal(run_and_ask_beat(gba), frame % beat);
    }
    assert_int_equal(peak(), 0);
    ASK(gba, phrase, PSG_BOTH << 4); /* what that frame's sound_births() would leave */
    record(gba, 1);
    assert_true(peak() > 0);
    assert_unharmed(gba);
}

/* Runs from the start of a VBlank until its interrupt has returned. */
static uint32_t interrupt_cycles(console *gba) {
    const struct mCore *core = console_core(gba);
    const struct ARMCore *cpu = core->cpu;
    const uint32_t entry = console_symbol(gba, "sound_vblank") + 2; /* the PC is fetched ahead */
    while ((uint32_t)cpu->gprs[ARM_PC] != entry) {
        console_step(gba);
    }
    const int32_t start = mTimingCurrentTime(core->timing);
    const uint32_t caller = ((uint32_t)cpu->gprs[ARM_LR] & ~3U) + 4;
    while ((uint32_t)cpu->gprs[ARM_PC] != caller) {
        console_step(gba);
    }
    return (uint32_t)mTimingCurrentTime(core->timing) - (uint32_t)start;
}

static uint32_t worst_cycles(console *gba, int frames, bool with_effects) {
    uint32_t worst = 0;
    for (int frame = 0; frame < frames; frame++) {
        if (with_effects && frame % 5 == 0) {
            ask_for_effect(gba, (sound_effect)(frame / 5 * 7 % EFFECT_COUNT), 0);
        }
        const uint32_t cycles = interrupt_cycles(gba);
        worst = cycles > worst ? cycles : worst;
        console_run(gba, 0, 1);
    }
    return worst;
}

static void all_sound_fits_its_share_of_the_rom(void **state) {
    const uint32_t bytes =
        console_symbol(*state, "clips_end") - console_symbol(*state, "clips_start");
    print_message("bytes of sound: %u\n", bytes);
    assert_in_range(bytes, 1, ROM_SHARE);
}

/* As when a screen takes seconds to enter: the interrupt must then unpack the music itself. */
static void the_music_plays_on_when_no_frame_has_time_to_spare(void **state) {
    static const uint16_t thumb_return = 0x4770;
    console *gba = listen(state, 8, 0);
    const uint32_t work_ahead = console_symbol(gba, "sound_work_ahead");
    uint16_t first;
    console_read(gba, work_ahead, &first, sizeof first);
    console_core(gba)->rawWrite16(console_core(gba), work_ahead, -1, thumb_return);
    console_run(gba, 0, 90);
    const uint32_t cycles = worst_cycles(gba, 30, false);
    console_core(gba)->rawWrite16(console_core(gba), work_ahead, -1, first);
    console_run(gba, 0, 30);
    print_message("worst cycles: %u when the interrupt unpacks\n", cycles);
    assert_in_range(cycles, CYCLE_BUDGET, CONSOLE_FRAME_CYCLES / 16);
    assert_tape_is_exactly("gallery");
    assert_unharmed(gba);
}

static void the_interrupt_is_short_and_nothing_clips(void **state) {
    (void)state;
    console *gba = listen_to_editor(8, 8);
    type(gba, "R vv A A s");
    console_run(gba, 0, 30);
    const uint32_t full = worst_cycles(gba, 120, false);
    ASK(gba, music, MUSIC_WORLD_4);
    const uint32_t busy = worst_cycles(gba, 1200, true);
    assert_in_range(peak(), 200, 510);
    ASK(gba, music_volume, 5);
    console_run(gba, 0, 150);
    const uint32_t turned_down = worst_cycles(gba, 120, false);
    ASK(gba, effects_volume, 5);
    const uint32_t most = worst_cycles(gba, 1200, true);
    print_message("worst cycles: %u with music and births, %u turned down, %u with effects too, "
                  "%u with those turned down\n",
                  full, turned_down, busy, most);
    assert_in_range(full, 1, CYCLE_BUDGET);
    assert_in_range(busy, 1, CYCLE_BUDGET);
    assert_in_range(turned_down, 1, CYCLE_BUDGET);
    close_unharmed(gba);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_music_lasts_a_minute_and_plays_round_its_loop_sample_for_sample),
        cmocka_unit_test(each_piece_plays_and_is_no_rougher_at_its_seam_than_just_before),
        cmocka_unit_test(a_late_frame_or_a_late_interrupt_does_not_break_the_music),
        cmocka_unit_test(the_tune_is_at_concert_pitch),
        cmocka_unit_test(births_play_in_key_and_each_pattern_has_its_own_tune),
        cmocka_unit_test(sparks_climb_a_scale),
        cmocka_unit_test(every_effect_sounds_and_ends_unless_its_volume_is_0),
        cmocka_unit_test(each_step_of_a_volume_is_louder),
        cmocka_unit_test(each_generation_of_each_world_is_heard_as_it_is_seen),
        cmocka_unit_test(with_the_music_off_the_beat_runs_on_and_births_keep_to_it),
        cmocka_unit_test(all_sound_fits_its_share_of_the_rom),
        cmocka_unit_test(the_music_plays_on_when_no_frame_has_time_to_spare),
        cmocka_unit_test(the_interrupt_is_short_and_nothing_clips),
    };
    return cmocka_run_group_tests(tests, open_idle_console, close_idle_console);
}
