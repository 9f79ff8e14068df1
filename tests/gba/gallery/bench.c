/* Cycles a frame in mGBA, for each scene of the gallery and for the classic method.
 *
 *     gba_bench ROM CLASSIC_ROM */
#include <stdio.h>

#include "gallery/watching.h"
#include "tools/finish.h"

enum { GENERATIONS = 4, CLASSIC_FRAMES = 5 * GENERATIONS, TOP_SPEED_FRAMES = 900, SOUPS = 100 };
enum { TOUR_MINUTES = 120, MINUTE_FRAMES = 3584 };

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

static uint32_t bench_classic(const char *rom, const char *classic_rom, uint32_t scene) {
    console *gba = open_gallery(rom);
    console_set_video(gba, false);
    const uint32_t before = (scene + CLASSIC_SCENES - 1) % CLASSIC_SCENES;
    ask_for_scene(gba, before);
    await_scene(gba, before);
    console_take_worst_cycles(gba);
    ask_for_scene(gba, scene);
    await_scene(gba, scene);
    const uint32_t morph = console_take_worst_cycles(gba);
    const tally ours = play_generations(gba, GENERATIONS);
    go_at_top_speed(gba);
    console_take_worst_cycles(gba);
    console_run(gba, 0, TOP_SPEED_FRAMES);
    const uint32_t fast = console_take_worst_cycles(gba);
    const uint32_t dropped = console_meter(gba).dropped;
    console_close(gba);
    const tally classic = play_classic(classic_rom, scene);
    printf("| %s | %d | %.0f | %u (%.0f%%) | %.0f%% | %.0f%% | %.0f | %u | %.0f× |\n",
           hung.at[scene].name, hung.at[scene].cell, mean(ours), ours.worst, percent(ours.worst),
           percent(morph), percent(fast), mean(classic), classic.worst, mean(classic) / mean(ours));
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
        ask_for_scene(gba, SCENE_SOUP);
        await_scene(gba, SCENE_SOUP);
        play_generations(gba, 3);
        console_tap(gba, KEY_L);
        await_scene(gba, SCENE_SOUP - 1);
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

/* Dropped frames, and one more fault if the worst is over the budget. */
static uint32_t faults_of(console *gba, uint32_t worst) {
    return console_meter(gba).dropped + (worst > CONSOLE_BUDGET_CYCLES);
}

/* From a scene to another. */
static uint32_t worst_of_morph(console *gba, uint32_t to) {
    console_take_worst_cycles(gba);
    ask_for_scene(gba, to);
    await_scene(gba, to);
    return console_take_worst_cycles(gba);
}

/* Its morphs are from the scene before it, from its end to its start, and from its end to the scene
 * before. */
static uint32_t bench_pattern(const char *rom, uint32_t index) {
    console *gba = open_gallery(rom);
    const gallery_scene *scene = &hung.at[index];
    tally morphs = {0};
    console_set_video(gba, false);
    worst_of_morph(gba, index - 1);
    count(&morphs, worst_of_morph(gba, index));
    const double usual = play_stay(gba);
    const uint32_t worst = console_take_worst_cycles(gba);
    go_at_top_speed(gba);
    count(&morphs, console_take_worst_cycles(gba));
    count(&morphs, worst_of_morph(gba, index));
    play_stay(gba);
    const uint32_t fast = console_take_worst_cycles(gba);
    count(&morphs, worst_of_morph(gba, index - 1));
    printf("| %s | %d | %d | %d | %.0f%% | %.0f%% | %.0f%% | %.0f%% |\n", scene->name, scene->cell,
           scene->stay, scene->pace, percent(usual), percent(worst), percent(morphs.worst),
           percent(fast));
    count(&morphs, worst);
    count(&morphs, fast);
    const uint32_t faults = faults_of(gba, morphs.worst);
    console_close(gba);
    return faults;
}

static uint32_t bench_tour(const char *rom) {
    console *gba = open_gallery(rom);
    uint32_t stops = 0;
    console_set_video(gba, false);
    for (uint32_t i = 0, scene = 0; i < TOUR_MINUTES * MINUTE_FRAMES; i++) {
        const uint32_t now = next_moment(gba).scene;
        stops += now != scene;
        scene = now;
    }
    const uint32_t worst = console_take_worst_cycles(gba);
    printf("| %d | %u | %.0f%% | %u |\n", TOUR_MINUTES, stops, percent(worst),
           console_meter(gba).dropped);
    const uint32_t faults = faults_of(gba, worst);
    console_close(gba);
    return faults;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: gba_bench ROM CLASSIC_ROM\n", stderr);
        return 2;
    }
    uint32_t faults = 0;
    puts(
        "| scene | cell | mean | worst | worst in its morph | worst at top speed | classic, mean | "
        "classic, worst | ratio of means |\n|---|---|---|---|---|---|---|---|---|");
    for (uint32_t scene = 0; scene < CLASSIC_SCENES; scene++) {
        faults += bench_classic(argv[1], argv[2], scene);
    }
    printf("\n| speed of %d soups | each one's worst frame, on average | worst of all | soups over "
           "85%% | frames dropped |\n|---|---|---|---|---|\n",
           SOUPS);
    faults += bench_soups(argv[1], 0);
    faults += bench_soups(argv[1], 5);
    puts("\n| pattern | cell | generations | a second | mean | worst | worst in its morphs | worst "
         "at "
         "top speed |\n|---|---|---|---|---|---|---|---|");
    for (uint32_t scene = CLASSIC_SCENES; scene < hung.count; scene++) {
        faults += bench_pattern(argv[1], scene);
    }
    puts("\n| minutes of the tour | scenes | worst | frames dropped |\n|---|---|---|---|");
    faults += bench_tour(argv[1]);
    return finish_printing(faults != 0);
}
