/* Runs a script on the page's player, built natively. script.js does so in a browser.
 *
 *     web_native WIDTH HEIGHT [VERB ARGUMENT]...
 *
 * Each frame of "frames" goes to standard output as RGBA; "time" prints milliseconds a frame. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clock.h"
#include "glowlife.h"
#include "page.h"

enum { MORPH = -1, FRAME_US = 130000, TIMED_FRAME_US = 16667 };

struct run {
    struct player *player;
    int32_t width, height;
};

static int32_t number(const char *text) {
    return (int32_t)strtol(text, NULL, 10);
}

static bool write_frames(const struct run *run, int32_t count) {
    const size_t pixels = (size_t)run->width * (size_t)run->height;
    bool written = true;
    for (int32_t i = 0; written && i < count; i++) {
        written = player_update(run->player, FRAME_US) &&
                  fwrite(page_pixels(run->player), sizeof(uint32_t), pixels, stdout) == pixels;
    }
    return written;
}

static bool time_frames(const struct run *run, int32_t count) {
    const double start = milliseconds(CLOCK_MONOTONIC);
    bool drawn = true;
    for (int32_t i = 0; drawn && i < count; i++) {
        drawn = player_update(run->player, TIMED_FRAME_US);
    }
    return drawn && printf("%f\n", (milliseconds(CLOCK_MONOTONIC) - start) / count) > 0;
}

static bool play_scene(struct player *player, int32_t start, const char *name, int32_t columns,
                       int32_t rows) {
    const struct exhibit *exhibit = gallery_find(name);
    const int32_t index = exhibit != NULL ? (int32_t)(exhibit - gallery_at(0))
                                          : gallery_count() + glow_scene_find(name);
    return page_play_built_in(player, start, PAGE_TOLD, index, columns, rows, 1, false, 0, 0);
}

static bool obey(const struct run *run, const char *verb, const char *argument) {
    struct player *player = run->player;
    const int32_t amount = number(argument);
    if (strcmp(verb, "scene") == 0) {
        return play_scene(player, MORPH, argument, 0, 0);
    }
    if (strcmp(verb, "soup") == 0) {
        return play_scene(player, 0, "soup", run->width / amount, run->height / amount);
    }
    if (strcmp(verb, "pattern") == 0) {
        return page_play_pattern(player, 0, PAGE_TOLD, argument, strlen(argument), true);
    }
    if (strcmp(verb, "words") == 0) {
        return page_play_words(player, MORPH, argument, WORDS_GREETING);
    }
    if (strcmp(verb, "palette") == 0) {
        struct style style;
        const bool known = style_parse(&style, argument, player->failure);
        page_set_palette(player, known ? style.index : 0);
        return known;
    }
    if (strcmp(verb, "zoom") == 0) {
        player_zoom(player, strtod(argument, NULL), 0, 0);
        return true;
    }
    if (strcmp(verb, "rest-at") == 0) {
        player_set_paused(player, true);
        for (int32_t i = 0; i < amount; i++) {
            player_step(player);
        }
        return player_update(player, UINT32_MAX);
    }
    if (strcmp(verb, "time") == 0) {
        return time_frames(run, amount);
    }
    return strcmp(verb, "frames") == 0 && write_frames(run, amount);
}

int main(int argc, char **argv) {
    if (argc < 3 || argc % 2 == 0) {
        (void)fputs("usage: web_native WIDTH HEIGHT [VERB ARGUMENT]...\n", stderr);
        return 2;
    }
    struct run run = {.width = number(argv[1]), .height = number(argv[2])};
    run.player = page_open(run.width, run.height);
    bool obeyed = run.player != NULL;
    for (int i = 3; obeyed && i < argc; i += 2) {
        obeyed = obey(&run, argv[i], argv[i + 1]);
    }
    if (!obeyed) {
        (void)fprintf(stderr, "web_native: %s\n", page_error());
    }
    player_close(run.player);
    return obeyed ? 0 : 1;
}
