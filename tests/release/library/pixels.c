/* Prints a hash of what the library draws in each of many cases. It may use only what release
 * 0.1.0 had: see pins.sh. */
#include <stdio.h>
#include <stdlib.h>

#include "glowlife.h"

enum { WIDTH = 203, HEIGHT = 151, FIELD = 64, FRAME_US = 130000, FORMATS = GLOW_BGRA + 1 };

static _Alignas(void *) uint8_t memory[GLOW_SHOW_BYTES(FIELD, FIELD, 1 << 16)];
static uint32_t words[2][GLOW_GRID_WORDS(FIELD, FIELD)];
static glow_show show;
static uint32_t hash;

static void add(uint32_t value) {
    hash = (hash ^ value) * 16777619U;
    hash ^= hash >> 15;
}

static void add_bytes(const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        add(((const uint8_t *)bytes)[i]);
    }
}

static void report(const char *kind, const char *name, int number) {
    printf("%s %s %d %08lx\n", kind, name, number, (unsigned long)hash);
    hash = 0;
}

static void require(glow_status status) {
    if (status != GLOW_OK) {
        fprintf(stderr, "%s\n", glow_status_text(status));
        exit(1);
    }
}

static void add_frame(const glow_frame *frame, glow_format format) {
    static _Alignas(void *) uint8_t pixels[GLOW_STRIP_BYTES(WIDTH, HEIGHT, GLOW_RGBA)];
    static uint32_t colors[256];
    glow_palette_fill(glow_palette_at(show.palette), format, colors);
    const glow_target target = {pixels, 0, format, colors, pixels, sizeof pixels};
    require(glow_frame_draw(frame, (glow_rect){0, 0, WIDTH, HEIGHT}, &target));
    add_bytes(pixels, (size_t)WIDTH * HEIGHT * GLOW_PIXEL_BYTES(format));
}

static void add_picture(glow_picture picture, bool coarse) {
    glow_frame frame;
    glow_frame_init(&frame, &(glow_frame_desc){picture, memory, sizeof memory, .coarse = coarse});
    add_frame(&frame, GLOW_GRAY);
}

/* ---- The show ---- */

static void open_show(glow_show_desc desc, size_t spare) {
    desc.width = WIDTH;
    desc.height = HEIGHT;
    desc.columns = desc.rows = desc.columns ? desc.columns : FIELD;
    desc.memory = memory;
    desc.memory_size = GLOW_SHOW_BYTES(desc.columns, desc.rows, spare);
    require(glow_show_init(&show, &desc));
}

static void play(int frames, uint16_t down, glow_format format) {
    for (int i = 0; i < frames; i++) {
        add(glow_show_update(&show, FRAME_US, i == 0 ? down : 0));
        add(show.generation);
        add(show.restart);
        add_frame(glow_show_frame(&show), format);
    }
}

/* Each is played fast enough to reach its restart. */
static void scenes(void) {
    for (int32_t i = 0; i < glow_scene_count(); i++) {
        for (int coarse = 0; coarse < 2; coarse++) {
            open_show((glow_show_desc){.first = glow_scene_at(i), .speed = 23000, .coarse = coarse},
                      GLOW_SHOW_SPARE);
            play(60, 0, GLOW_GRAY);
            report("scene", glow_scene_at(i)->name, coarse);
        }
    }
}

static void palettes(void) {
    static const glow_stop stops[] = {
        {0, 9, 200, 0}, {1, 255, 0, 7}, {130, 0, 0, 90}, {255, 3, 255, 90}};
    static const glow_palette own = {"own", "", stops};
    for (int32_t i = 0; i <= glow_palette_count(); i++) {
        const glow_palette *palette = i < glow_palette_count() ? glow_palette_at(i) : &own;
        for (int format = 0; format < FORMATS; format++) {
            uint32_t colors[256];
            glow_palette_fill(palette, (glow_format)format, colors);
            add_bytes(colors, 256 * (size_t)GLOW_PIXEL_BYTES(format));
        }
        report("palette", palette->name, i);
    }
    for (int i = 0; i < 2 * FORMATS; i++) {
        open_show((glow_show_desc){.palette = i % 7, .coarse = i >= FORMATS}, GLOW_SHOW_SPARE);
        play(3, 0, (glow_format)(i % FORMATS));
        report("format", i < FORMATS ? "fine" : "coarse", i % FORMATS);
    }
}

static void buttons(void) {
    static const glow_scene more = {.name = "more", .rle = "#r B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!"};
    for (int bit = 0; bit < 9; bit++) {
        open_show((glow_show_desc){.more_scenes = &more, .more_scene_count = 1, .glow_room = true},
                  GLOW_SHOW_SPARE);
        for (int presses = 0; presses < 8; presses++) {
            play(2 + presses % 3 * 3, (uint16_t)(1 << bit), GLOW_RGB565_BE);
        }
        report("button", "bit", bit);
    }
}

/* Around the least memory, and the fewest dots, with which one soup still flies to the next. */
static void flying_and_dissolving(void) {
    glow_show_desc desc = {.first = glow_scene_at(glow_scene_find("soup")), .columns = 32};
    for (size_t spare = 0; spare < 3000; spare++) {
        open_show(desc, spare);
        glow_show_update(&show, 0, GLOW_BUTTON_RESTART);
        add(show.picture.morph != NULL);
        if (spare % 300 == 0) {
            play(10, 0, GLOW_GRAY);
            play(10, GLOW_BUTTON_NEXT, GLOW_GRAY);
            report("memory", "spare", (int)spare);
        }
    }
    for (desc.max_dots = 20; desc.max_dots < 300; desc.max_dots += 120) {
        desc.match_effort = 40 * desc.max_dots;
        desc.morph_ms = 700;
        open_show(desc, GLOW_SHOW_SPARE);
        play(12, GLOW_BUTTON_PREVIOUS, GLOW_GRAY);
        play(12, GLOW_BUTTON_NEXT, GLOW_GRAY);
        report("memory", "max_dots", (int)desc.max_dots);
    }
    add(sizeof(glow_dot));
    add(GLOW_SHOW_BYTES(40, 32, GLOW_SHOW_SPARE));
    add(GLOW_FRAME_BYTES(8) + GLOW_SCRATCH_BYTES(320, 8) + GLOW_CHANGES_WORDS(320, 240));
    report("memory", "sizes", 0);
}

/* No drawing is restarted here: the release lost it, which was a fault. */
static void drawing(void) {
    for (int wait = 0; wait < 12; wait += 3) {
        open_show((glow_show_desc){.columns = 32, .seed = 3}, 400 * (size_t)wait);
        play(wait, GLOW_BUTTON_PREVIOUS, GLOW_GRAY);
        glow_show_paint(&show, -3, 1, 9, 6, true);
        glow_show_paint(&show, 7, 9, 2, 0, wait != 3);
        play(9, 0, GLOW_GRAY);
        glow_show_skip(&show, 2);
        play(12, GLOW_BUTTON_NEXT, GLOW_GRAY);
        require(glow_show_resize(&show, WIDTH - 50, HEIGHT));
        play(2, 0, GLOW_GRAY);
        report("drawing", "after", wait);
    }
}

/* ---- Without the show ---- */

static void curves(void) {
    for (glow_q16 t = 0; t <= GLOW_ONE; t++) {
        const glow_curves at = glow_curves_at(t);
        add(at.residue + 3 * at.fade);
        add(at.head + 3 * at.tail);
    }
    report("curves", "all", 0);
}

static void generations(void) {
    static const char *const rules[] = {"B3/S23", "B36/S23:T9", "B2/S", "B12345678/S4:T9"};
    static const int32_t cells[] = {2, 3, 5, 8, 12, 21, 64, 256};
    static uint32_t plan_words[GLOW_PLAN_WORDS(FIELD, FIELD)];
    for (size_t i = 0; i < sizeof rules / sizeof rules[0]; i++) {
        glow_rule rule;
        glow_bounds bounds;
        glow_grid now;
        glow_grid next = {.words = words[1]};
        glow_plan plan;
        require(glow_rule_parse(rules[i], &rule, &bounds));
        glow_grid_init(&now, words[0], 41, 19);
        glow_grid_soup(&now, (uint32_t)i, 25 + 10 * (uint32_t)i);
        now.torus = bounds.torus;
        glow_grid_step(&next, &now, rule);
        glow_plan_make(&plan, plan_words, &now, &next);
        for (size_t k = 0; k < sizeof cells / sizeof cells[0]; k++) {
            glow_view view = glow_view_fit(&now, WIDTH, HEIGHT, cells[k]);
            for (glow_q16 t = 0; t <= GLOW_ONE; t += GLOW_ONE / 8, view.x += 37, view.y -= 64) {
                add_picture((glow_picture){&plan, view, NULL, t}, false);
                add_picture((glow_picture){&plan, view, NULL, t}, true);
            }
        }
        report("rule", rules[i], 0);
    }
}

/* Each picture flies to the next, which every other time comes in mid-flight. */
static void morphs(void) {
    static const char *const texts[] = {"3",  "4",  "12:59", "Hello", "Жёлтый\nмир",
                                        NULL, NULL, "?",     "",      "ok"};
    static glow_dot dots[FIELD * FIELD];
    glow_morph morph;
    glow_morph_init(&morph, dots, FIELD * FIELD, WIDTH, HEIGHT);
    for (uint32_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        glow_grid grid;
        glow_grid_init(&grid, words[0], 12 + 5 * (int32_t)i, 24);
        glow_grid_soup(&grid, i, texts[i] ? 0 : 35);
        glow_text_draw(texts[i] ? texts[i] : "", &grid, 1, 1);
        const glow_view view = glow_view_fit(&grid, WIDTH, HEIGHT, 0);
        require(glow_morph_aim(&morph, i % 2 ? GLOW_ONE : GLOW_ONE / 3, &grid, &view));
        while (!glow_morph_match(&morph, 1000)) {
        }
        for (glow_q16 t = 0; t <= GLOW_ONE; t += GLOW_ONE / 8) {
            add_picture((glow_picture){.morph = &morph, .t = t}, i % 3 == 0);
        }
        report("morph", "picture", (int)i);
    }
}

/* Every character of up to two bytes, alone and with an accent. */
static void letters(void) {
    for (int code = 1; code < 0x800; code++) {
        char text[3] = {(char)(0xC0 | code >> 6), (char)(0x80 | (code & 0x3F))};
        char line[32];
        if (code < 0x80) {
            text[0] = (char)code;
            text[1] = '\0';
        }
        snprintf(line, sizeof line, "%s%s\xCC\x81\nA", text, text);
        glow_grid grid;
        glow_rect box;
        glow_grid_init(&grid, words[0], 32, 32);
        glow_text_draw(line, &grid, 1, 0);
        require(glow_text_measure(line, &box.width, &box.height));
        add(glow_grid_hash(&grid));
        add((uint32_t)(box.width * 100 + box.height));
    }
    report("text", "letters", 0);
}

int main(void) {
    scenes();
    palettes();
    buttons();
    flying_and_dissolving();
    drawing();
    curves();
    generations();
    morphs();
    letters();
    return 0;
}
