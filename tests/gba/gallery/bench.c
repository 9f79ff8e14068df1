/* Cycles a frame in mGBA, for each scene of the gallery and for the classic method.
 *
 *     gba_bench ROM CLASSIC_ROM */
#include <stdio.h>

#include "gallery/watching.h"
#include "tools/finish.h"

enum { GENERATIONS = 4, CLASSIC_FRAMES = 5 * GENERATIONS, TOP_SPEED_FRAMES = 900, SOUPS = 100 };

typedef struct tally {
    double sum;
    uint32_t frames, worst;
} tally;

static void count(tally *into, uint32_t cycles) {
    into->sum += cycles;
    into->frames++;
    into->worst = cycles > into->worst ? cycles : into->worst;
}

static double mean(tally of) {
    return of.sum / of.frames;
}

static double percent(double cycles) {
    return 100 * cycles / (double)CONSOLE_FRAME_CYCLES;
}

static tally play_generations(console *gba, uint32_t generations) {
    tally cycles = {0};
    while (moment_of(gba).generation < generations) {
        count(&cycles, console_meter(gba).cycles);
        console_run(gba, 0, 1);
    }
    return cycles;
}

static tally play_classic(const char *rom, uint32_t scene) {
    console *gba = console_open_rom(rom, NULL);
    const uint32_t current = console_symbol(gba, "current_screen");
    tally cycles = {0};
    console_set_video(gba, false);
    while (console_read32(gba, current) == 0) {
        console_write(gba, console_symbol(gba, "classic_scene"), &scene, sizeof scene);
        console_run(gba, 0, 1);
    }
    while (cycles.frames < CLASSIC_FRAMES) {
        console_run(gba, 0, 1);
        if (console_meter(gba).frames > cycles.frames) {
            count(&cycles, console_meter(gba).cycles);
        }
    }
    console_close(gba);
    return cycles;
}

static uint32_t bench_scene(const char *rom, const char *classic_rom, uint32_t scene) {
    console *gba = open_gallery(rom);
    console_set_video(gba, false);
    const uint32_t before = (scene + GALLERY_SCENES - 1) % GALLERY_SCENES;
    ask_for_scene(gba, before);
    await_scene(gba, before);
    console_take_worst_cycles(gba);
    ask_for_scene(gba, scene);
    await_scene(gba, scene);
    const uint32_t morph = console_take_worst_cycles(gba);
    const tally ours = play_generations(gba, GENERATIONS);
    for (int i = 0; i < 5; i++) {
        console_tap(gba, KEY_UP);
    }
    console_take_worst_cycles(gba);
    console_run(gba, 0, TOP_SPEED_FRAMES);
    const uint32_t fast = console_take_worst_cycles(gba);
    const uint32_t dropped = console_meter(gba).dropped;
    console_close(gba);
    const tally classic = play_classic(classic_rom, scene);
    printf("| %s | %d | %.0f | %u (%.0f%%) | %.0f%% | %.0f%% | %.0f | %u | %.0f× |\n",
           gallery_scenes[scene].name, layouts[scene].cell, mean(ours), ours.worst,
           percent(ours.worst), percent(morph), percent(fast), mean(classic), classic.worst,
           mean(classic) / mean(ours));
    return dropped;
}

/* A soup is heaviest in its first generations, and each is different. */
static uint32_t bench_soups(const char *rom, int notches) {
    console *gba = open_gallery(rom);
    tally worsts = {0};
    uint32_t over = 0;
    console_set_video(gba, false);
    for (int i = 0; i < notches; i++) {
        console_tap(gba, KEY_UP);
    }
    for (int i = 0; i < SOUPS; i++) {
        ask_for_scene(gba, SOUP);
        await_scene(gba, SOUP);
        play_generations(gba, 3);
        console_tap(gba, KEY_L);
        await_scene(gba, SOUP - 1);
        const uint32_t worst = console_take_worst_cycles(gba);
        count(&worsts, worst);
        over += worst > HEADROOM_CYCLES;
    }
    const uint32_t dropped = console_meter(gba).dropped;
    printf("| %s | %.0f%% | %.0f%% | %u | %u |\n", notches ? "top" : "normal",
           percent(mean(worsts)), percent(worsts.worst), over, dropped);
    console_close(gba);
    return dropped;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: gba_bench ROM CLASSIC_ROM\n", stderr);
        return 2;
    }
    uint32_t dropped = 0;
    puts(
        "| scene | cell | mean | worst | worst in its morph | worst at top speed | classic, mean | "
        "classic, worst | ratio of means |\n|---|---|---|---|---|---|---|---|---|");
    for (uint32_t scene = 0; scene < GALLERY_SCENES; scene++) {
        dropped += bench_scene(argv[1], argv[2], scene);
    }
    printf("\n| speed of %d soups | each one's worst frame, on average | worst of all | soups over "
           "85%% | frames dropped |\n|---|---|---|---|---|\n",
           SOUPS);
    dropped += bench_soups(argv[1], 0);
    dropped += bench_soups(argv[1], 5);
    return finish_printing(dropped != 0);
}
