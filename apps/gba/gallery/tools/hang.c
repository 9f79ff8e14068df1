/* Hangs the gallery: finds each pattern's cell size, field, pace and stay, and writes the scenes to
 * standard output as gallery/scenes.h lays them out. A pattern that does not fit is left out.
 *
 *     hang gallery/GROUP/NAME.rle...      with the files of a group together */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gallery/scenes.h"
#include "tools/finish.h"
#include "tour/exhibit.h"

enum { SCREEN_WIDTH = 240, SCREEN_HEIGHT = 160, TEXT_MAX = 1 << 14 };

/* Stays, in seconds at the usual speed. */
enum { LEAST_S = 10, LOOP_S = 18, USUAL_S = 36, MOST_S = 52 };

/* What grows or flies gets the largest cells that hold it for so long; failing that, the smallest.
 */
enum { GROWING_STEPS = 100, FLYING_S = 17 };

/* An oscillator shows a whole period, and what settles by STORY_STEPS is shown to its end. */
enum { TRIAL_STEPS = 320, STORY_STEPS = 160, PLANE = 256 };

/* The cycles of a frame that begins a generation, as fitted to `make bench-gba`: so many, and more
 * for each word of the field, each word that changes, and each stamp. The most is 84% of a frame.
 */
enum { BASE_CYCLES = 36000, WORD_CYCLES = 850, CHANGE_CYCLES = 1850, STAMP_CYCLES = 28 };
enum { CYCLES_MOST = 236000, LIFE_PARENTS = 3 };

/* As many dots as a morph has time for. */
enum { CELLS_MOST = 350 };

static scene_list list;

static int32_t larger(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static int32_t smaller(int32_t a, int32_t b) {
    return a < b ? a : b;
}

/* ---- The classics ---- */

/* Gosper's gun, and an eater that keeps its gliders off the edge. */
static const glow_scene gun = {
    .name = "glider gun",
    .rle = "x=38,y=25,rule=B3/"
           "S23:P38,25\n$25bo$23bobo$13b2o6b2o12b2o$12bo3bo4b2o12b2o$b2o8bo5bo3b2o$"
           "b2o8bo3bob2o4bobo$11bo5bo7bo$12bo3bo$13b2o$24bo$25b2o$24b2o7$33b2o$33bobo$35bo$35b2o!"};

static const struct {
    uint8_t cell, stay, tour_pace;
} classics[CLASSIC_SCENES] = {{14, 12, 1}, {16, 14, 1}, {24, 8, 1}, {24, 8, 1},
                              {10, 12, 1}, {6, 120, 3}, {8, 60, 2}, {6, 90, 3}};

static void hang_classic(int32_t index) {
    const glow_scene *from = index < CLASSIC_SCENES - 1 ? glow_scene_at(index) : &gun;
    gallery_scene *scene = &list.at[list.count++];
    glow_pattern pattern = {.bounds = {.width = 30, .height = 20}};
    if (from->rle) {
        glow_pattern_read(&pattern, from->rle, strlen(from->rle));
    }
    *scene = (gallery_scene){.label = "classics",
                             .columns = (uint8_t)pattern.bounds.width,
                             .rows = (uint8_t)pattern.bounds.height,
                             .cell = classics[index].cell,
                             .pace = 1,
                             .tour_pace = classics[index].tour_pace,
                             .stay = classics[index].stay,
                             .last_step = from->last_step};
    snprintf(scene->name, sizeof scene->name, "%s", from->name);
    if (from->rle) {
        glow_grid cells = scene_cells(scene);
        glow_pattern_draw(&pattern, &cells, pattern.box.x, pattern.box.y);
    }
}

/* ---- What a pattern does on an open plane ---- */

typedef struct trial {
    glow_grid first;
    glow_rect boxes[TRIAL_STEPS + 1]; /* round all generations up to each */
    int32_t period, settled;          /* or 0 */
    bool flies;
} trial;

static void try_out(trial *of, const glow_pattern *pattern) {
    static uint32_t words[3][GLOW_GRID_WORDS(PLANE, PLANE)];
    glow_grid grids[2] = {{.words = words[0]}, {.words = words[1]}};
    glow_watch watch;
    glow_grid_init(&of->first, words[2], PLANE, PLANE);
    glow_pattern_draw(pattern, &of->first, (PLANE - pattern->box.width) / 2,
                      (PLANE - pattern->box.height) / 2);
    glow_grid_copy(&grids[0], &of->first);
    glow_watch_init(&watch, glow_grid_hash(&of->first));
    of->boxes[0] = glow_grid_box(&of->first);
    for (int32_t step = 0; step < TRIAL_STEPS; step++) {
        const glow_grid *now = &grids[step % 2];
        glow_grid *next = &grids[!(step % 2)];
        glow_grid_step(next, now, pattern->rule);
        const uint32_t hash = glow_grid_hash(next);
        of->boxes[step + 1] = glow_rect_join(of->boxes[step], glow_grid_box(next));
        if (glow_watch_see(&watch, hash, hash == 0) && !of->settled && step < STORY_STEPS) {
            of->settled = step;
        }
        if (watch.oscillates && !of->period) {
            of->period = step + 1;
        }
    }
}

/* ---- Fitting it to the screen ---- */

/* The narrowest field of these cells that has at least so many columns, or 0. */
static int32_t columns_for(int32_t cell, int32_t least) {
    return layout_find(cell, least) >= 0       ? least
           : layout_find(cell, least + 1) >= 0 ? least + 1
                                               : 0;
}

/* Glow reaches a quarter of a cell past each edge, and none may be cut off. */
static bool fits(int32_t cell, int32_t columns, int32_t rows) {
    columns = columns_for(cell, columns);
    return columns > 0 && rows <= LAYOUT_ROWS_MAX && columns * cell + cell / 2 <= SCREEN_WIDTH &&
           rows * cell + cell / 2 <= SCREEN_HEIGHT;
}

/* How many steps these cells can show, with the pattern turned or not, and with one to spare. */
static int32_t steps_held(const trial *of, int32_t cell) {
    for (int32_t step = 0; step <= TRIAL_STEPS; step++) {
        const glow_rect box = of->boxes[step];
        if (!fits(cell, box.width, box.height) && !fits(cell, box.height, box.width)) {
            return step - 2;
        }
    }
    return TRIAL_STEPS - 1;
}

/* Small cells need more generations a second to move as fast. */
static int32_t pace_of(int32_t cell) {
    return cell > 14 ? 1 : cell > 8 ? 2 : cell > 5 ? 3 : 4;
}

/* The generations to show in these cells, or 0 if they are too large for it. */
static int32_t stay_in(const trial *of, int32_t cell, bool is_last_chance) {
    const int32_t held = steps_held(of, cell);
    const int32_t pace = pace_of(cell);
    if (of->period) {
        return held >= of->period ? (LOOP_S * pace + of->period - 1) / of->period * of->period : 0;
    }
    if (of->settled && held >= of->settled) {
        return smaller(held, larger(of->settled, LOOP_S * pace));
    }
    const int32_t wished = of->flies ? FLYING_S * larger(pace, 2) : GROWING_STEPS;
    const bool is_enough = is_last_chance ? held >= LEAST_S * pace : held >= wished && !of->settled;
    return is_enough ? smaller(held, USUAL_S * larger(pace, 3)) : 0;
}

static void lay(gallery_scene *scene, const trial *of, int32_t cell, int32_t stay) {
    const glow_rect box = of->boxes[of->period ? of->period : stay + 1];
    const bool turns = !fits(cell, box.width, box.height) ||
                       (box.height > box.width && fits(cell, box.height, box.width));
    scene->cell = (uint8_t)cell;
    scene->columns = (uint8_t)columns_for(cell, turns ? box.height : box.width);
    scene->rows = (uint8_t)(turns ? box.width : box.height);
    scene->pace = scene->tour_pace = (uint8_t)larger(pace_of(cell), (stay + MOST_S - 1) / MOST_S);
    scene->ends = !of->period;
    scene->stay = (uint16_t)stay;
    memset(scene->words, 0, sizeof scene->words);
    glow_grid cells = scene_cells(scene);
    for (int32_t y = 0; y < box.height; y++) {
        for (int32_t x = 0; x < box.width; x++) {
            glow_grid_set(&cells, turns ? y : x, turns ? x : y,
                          glow_grid_get(&of->first, box.x + x, box.y + y));
        }
    }
}

static bool frames_have_time(const gallery_scene *scene) {
    uint32_t words[2][SCENE_WORDS];
    glow_grid grids[2] = {{.words = words[0]}, {.words = words[1]}};
    const glow_grid first = scene_cells(scene);
    glow_grid_copy(&grids[0], &first);
    for (int32_t step = 0; step <= scene->stay + 1; step++) {
        const uint32_t *now = words[step % 2];
        const uint32_t *next = words[!(step % 2)];
        const int32_t alive = (int32_t)glow_grid_population(&grids[step % 2]);
        int32_t cycles = BASE_CYCLES + alive * STAMP_CYCLES;
        glow_grid_step(&grids[!(step % 2)], &grids[step % 2], (glow_rule)GLOW_RULE_LIFE);
        for (int32_t i = 0; i < first.stride * first.height; i++) {
            cycles += WORD_CYCLES + (now[i] != next[i] ? CHANGE_CYCLES : 0) +
                      __builtin_popcount(next[i] & ~now[i]) * LIFE_PARENTS * STAMP_CYCLES;
        }
        if (cycles > CYCLES_MOST || alive > CELLS_MOST) {
            return false;
        }
    }
    return true;
}

/* What grows too busy ends early. */
static bool lay_in_time(gallery_scene *scene, const trial *of, int32_t cell, int32_t stay) {
    const int32_t least = of->period ? stay : LEAST_S * pace_of(cell);
    for (; stay >= least; stay--) {
        lay(scene, of, cell, stay);
        if (frames_have_time(scene)) {
            return true;
        }
    }
    return false;
}

/* The stamps are Life's: a birth has three parents. */
static bool lay_if_it_fits(gallery_scene *scene, const glow_pattern *pattern) {
    const glow_rule life = GLOW_RULE_LIFE;
    if (pattern->box.width == 0 || pattern->rule.birth != life.birth ||
        pattern->rule.survival != life.survival ||
        larger(pattern->box.width, pattern->box.height) > LAYOUT_COLUMNS_MAX) {
        return false;
    }
    trial run = {.flies = strcmp(scene->label, "spaceships") == 0};
    try_out(&run, pattern);
    for (int32_t i = 0; i < LAYOUT_COUNT; i++) {
        const int32_t stay = stay_in(&run, layouts[i].cell, i == LAYOUT_COUNT - 1);
        if (stay > 0) {
            return lay_in_time(scene, &run, layouts[i].cell, stay);
        }
    }
    return false;
}

/* ---- The list ---- */

static bool refuse(const char *path, const char *why, int limit) {
    fprintf(stderr, "%s: %s %d\n", path, why, limit);
    return false;
}

/* The words of the first #N line. False if there are none, or too many. */
static bool read_title(gallery_scene *scene, const char *text) {
    char words[EXHIBIT_LINE_BYTES];
    size_t length = strlen(exhibit_line(&(struct exhibit){.text = text}, 'N', words));
    while (length > 0 && isspace((unsigned char)words[length - 1])) {
        length--;
    }
    snprintf(scene->name, sizeof scene->name, "%.*s", (int)length, words);
    return length > 0 && length < sizeof scene->name;
}

static bool hang_file(const char *path) {
    static char text[TEXT_MAX + 2];
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return false;
    }
    const size_t size = fread(text, 1, TEXT_MAX + 1, file);
    text[size] = '\0';
    fclose(file);
    if (size > TEXT_MAX) {
        return refuse(path, "it has more bytes than", TEXT_MAX);
    }
    gallery_scene scene = {0};
    if (!read_title(&scene, text)) {
        return refuse(path, "it needs a #N line, whose title's length is at most",
                      sizeof scene.name - 1);
    }
    if (sscanf(path, "gallery/%12[^/]", scene.label) != 1) {
        fprintf(stderr, "%s: it must be in gallery/GROUP/\n", path);
        return false;
    }
    glow_pattern pattern;
    const glow_status status = glow_pattern_read(&pattern, text, size);
    if (status == GLOW_ERR_RULE_FAMILY || status == GLOW_ERR_GRID_KIND) {
        return true; /* the command plays it, but it is not Life on a plane */
    }
    if (status != GLOW_OK) {
        fprintf(stderr, "%s:%u: %s\n", path, pattern.line, glow_status_text(status));
        return false;
    }
    if (lay_if_it_fits(&scene, &pattern)) {
        const gallery_scene *last = &list.at[list.count - 1];
        scene.group = (uint8_t)(last->group + (strcmp(last->label, scene.label) != 0));
        if (list.count == SCENES_MAX) {
            return refuse(path, "the cartridge is full: SCENES_MAX is", SCENES_MAX);
        }
        list.at[list.count++] = scene;
    }
    return true;
}

static void number_labels(void) {
    for (uint32_t first = 0, end = 0; first < list.count; first = end) {
        while (end < list.count && list.at[end].group == list.at[first].group) {
            end++;
        }
        for (uint32_t i = first; i < end && end - first > 1; i++) {
            char *label = list.at[i].label;
            const size_t length = strlen(label);
            snprintf(label + length, sizeof list.at[i].label - length, " %u/%u", i - first + 1,
                     end - first);
        }
    }
}

static bool share_a_factor(uint32_t a, uint32_t b) {
    for (uint32_t factor = 2; factor <= a; factor++) {
        if (a % factor == 0 && b % factor == 0) {
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    for (int32_t i = 0; i < CLASSIC_SCENES; i++) {
        hang_classic(i);
    }
    for (int i = 1; i < argc; i++) {
        if (!hang_file(argv[i])) {
            return 1;
        }
    }
    number_labels();
    /* Near the golden section, each hop lands far from the last few: in another group. */
    list.tour_stride = list.count * 5 / 8;
    while (share_a_factor(list.tour_stride, list.count)) {
        list.tour_stride--;
    }
    fwrite(&list, sizeof list, 1, stdout);
    return finish_printing(0);
}
