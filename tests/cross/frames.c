/* Plays the show through its scenes and morphs, then some radiant frames, and prints a hash of what
 * it draws, for comparing one processor with another. It fails if the default kernel and the plain
 * one ever differ, or if it takes more stack than docs/library.md says. */
#include "glowlife.h"
#include "print.h"

enum {
    /* Odd, so that rows end inside a vector and inside a word. */
    WIDTH = 203,
    HEIGHT = 151,
    FIELD = 64,
    FRAMES_A_SCENE = 12,
    FRAME_US = 270000,
    FORMATS = GLOW_BGRA + 1,
    STAMP_CELL_MAX = 40
};

#if defined(__SSE2__) || defined(__ARM_NEON)
enum { STACK_LIMIT = 24 * 1024 };
#else
enum { STACK_LIMIT = 1536 };
#endif

static glow_show show;
static bool failed;

static uint32_t fnv1a(uint32_t hash, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ bytes[i]) * 16777619U;
    }
    return hash;
}

static void expect(bool condition, const char *failure) {
    if (!condition) {
        print_text(failure);
        failed = true;
    }
}

/* Draws a frame, and adds its bytes to a hash. */
static uint32_t draw(uint32_t hash, const glow_frame *frame, glow_format format) {
    static uint32_t pixels[WIDTH * HEIGHT], colors[256];
    static uint64_t scratch[GLOW_SCRATCH_BYTES(WIDTH, 16) / sizeof(uint64_t)];
    if (format != GLOW_GRAY) {
        glow_palette_fill(glow_palette_at(show.palette), format, colors);
    }
    glow_target target = {.pixels = pixels,
                          .format = format,
                          .colors = colors,
                          .scratch = scratch,
                          .scratch_size = sizeof scratch};
    glow_status status = glow_frame_draw(frame, (glow_rect){0, 0, WIDTH, HEIGHT}, &target);
    expect(status == GLOW_OK, "FAILED: a frame is not drawn\n");
    return fnv1a(hash, (const uint8_t *)pixels, (size_t)WIDTH * HEIGHT * GLOW_PIXEL_BYTES(format));
}

static uint32_t draw_with(uint32_t hash, glow_kernel kernel, bool coarse, glow_format format) {
    static uint64_t memory[GLOW_FRAME_BYTES(STAMP_CELL_MAX) / sizeof(uint64_t)];
    glow_frame frame;
    glow_frame_init(&frame, &(glow_frame_desc){.picture = show.picture,
                                               .memory = memory,
                                               .memory_size = sizeof memory,
                                               .kernel = kernel,
                                               .coarse = coarse});
    return draw(hash, &frame, format);
}

static void play_scene(bool coarse) {
    uint32_t hash = 0;
    for (int i = 0; i < FRAMES_A_SCENE; i++) {
        glow_format format = (glow_format)(i % FORMATS);
        glow_show_update(&show, FRAME_US, 0);
        uint32_t plain = draw_with(hash, GLOW_KERNEL_PLAIN, coarse, format);
        uint32_t fast = draw_with(hash, GLOW_KERNEL_DEFAULT, coarse, format);
        expect(fast == plain, "FAILED: the default kernel differs from the plain one\n");
        hash = draw(fast, glow_show_frame(&show), format);
    }
    print_text(show.scene.name);
    print_text(coarse ? " coarse " : " fine ");
    print_number(hash);
    print_text("\n");
}

static void play_show(int32_t cell, bool coarse) {
    static uint64_t memory[GLOW_SHOW_BYTES(FIELD, FIELD, 64 * 1024) / sizeof(uint64_t)];
    glow_show_desc desc = {.width = WIDTH,
                           .height = HEIGHT,
                           .memory = memory,
                           .memory_size = sizeof memory,
                           .columns = FIELD,
                           .rows = FIELD,
                           .cell = cell,
                           .seed = 7,
                           .coarse = coarse};
    expect(glow_show_init(&show, &desc) == GLOW_OK, "FAILED: the show does not start\n");
    for (int32_t i = 0; i < glow_scene_count() && !failed; i++) {
        play_scene(coarse);
        glow_show_press(&show, GLOW_BUTTON_NEXT | GLOW_BUTTON_PALETTE);
    }
}

/* A soup with a few sparks over it: at whole and at fractional sizes, bare, with a halo, and with a
 * mist. */
static void play_radiant(void) {
    enum { SIDE = 24, CELL_MIN = 7, SPARKS = 8, MOMENTS = 10 };
    static uint32_t words[2][GLOW_GRID_WORDS(SIDE, SIDE)], plan_words[GLOW_PLAN_WORDS(SIDE, SIDE)];
    static uint64_t stamps[GLOW_RADIANT_BYTES(CELL_MIN + MOMENTS, SPARKS) / sizeof(uint64_t)];
    static uint64_t halo[GLOW_HALO_BYTES(WIDTH, HEIGHT, CELL_MIN) / sizeof(uint64_t)];
    static uint64_t scratch[GLOW_RADIANT_SCRATCH_BYTES(WIDTH, 16) / sizeof(uint64_t)];
    static uint32_t pixels[WIDTH * HEIGHT];
    static uint8_t density[WIDTH * HEIGHT + 1];
    static glow_tint tints[2][SIDE * SIDE];
    static glow_spark sparks[SPARKS];
    static glow_wheel wheel;
    static glow_radiant frame;
    static glow_radiant_desc desc;
    static glow_grid grids[2];
    static glow_plan plan;
    static const glow_mist mist = {density, density + 1, {-9000, -9000, 50000}};
    static const glow_land land = {-9, -9, SIDE};
    for (uint32_t i = 0; i < sizeof density; i++) {
        density[i] = (uint8_t)(i * i >> 9);
    }
    glow_grid_init(&grids[0], words[0], SIDE, SIDE);
    glow_grid_init(&grids[1], words[1], SIDE, SIDE);
    glow_grid_soup(&grids[0], 7, GLOW_SOUP_PERCENT);
    glow_tints_seed(tints[0], &grids[0], &land);
    for (int32_t i = 0; i < MOMENTS; i++) {
        const glow_format format = (glow_format)(i % FORMATS);
        glow_grid_step(&grids[!(i & 1)], &grids[i & 1], (glow_rule)GLOW_RULE_LIFE);
        glow_plan_make(&plan, plan_words, &grids[i & 1], &grids[!(i & 1)]);
        glow_tints_step(tints[!(i & 1)], tints[i & 1], &plan, &land);
        glow_wheel_fill(&wheel, glow_theme_at(i));
        sparks[i % SPARKS] =
            (glow_spark){5000 * i, 3777 * i, 900 * i - 4000, 1500, 2000, 200, {250, 20, 90}};
        const uint32_t cell_q16 = (uint32_t)(CELL_MIN + i) * GLOW_ONE + (uint32_t)(i & 1) * 12345;
        desc = (glow_radiant_desc){.wheel = &wheel,
                                   .view = {cell_q16, -19777 * i, 8433 * i, false, false},
                                   .t = (glow_q16)i * 7001,
                                   .plan = &plan,
                                   .now = tints[i & 1],
                                   .next = tints[!(i & 1)],
                                   .embers = GLOW_EMBERS_FADING,
                                   .sparks = sparks,
                                   .spark_count = SPARKS,
                                   .memory = stamps,
                                   .memory_size = sizeof stamps};
        uint32_t hashes[2];
        for (int32_t plain = 0; plain < 2; plain++) {
            desc.kernel = plain ? GLOW_KERNEL_PLAIN : GLOW_KERNEL_DEFAULT;
            const bool drawn =
                glow_radiant_init(&frame, &desc) == GLOW_OK &&
                (i % 3 != 1 || !glow_radiant_add_halo(&frame, WIDTH, HEIGHT, halo, sizeof halo)) &&
                (i % 3 != 2 ||
                 !glow_radiant_add_mist(&frame, &mist, WIDTH, HEIGHT, halo, sizeof halo)) &&
                !glow_radiant_draw(
                    &frame, (glow_rect){0, 0, WIDTH, HEIGHT},
                    &(glow_target){pixels, 0, format, NULL, scratch, sizeof scratch});
            expect(drawn, "FAILED: a radiant frame is not drawn\n");
            hashes[plain] = fnv1a(0, (const uint8_t *)pixels,
                                  (size_t)WIDTH * HEIGHT * GLOW_PIXEL_BYTES(format));
        }
        expect(hashes[0] == hashes[1], "FAILED: the radiant kernels differ\n");
        print_text("radiant ");
        print_number(hashes[0]);
        print_text("\n");
    }
}

/* Returns how much of the stack below the caller has been written since the last call. */
__attribute__((noinline)) static uint32_t stack_used(void) {
    enum { UNTOUCHED = 0xA5 };
    uint8_t below[2 * STACK_LIMIT];
    __asm__ volatile("" : "=m"(below)); /* it holds what earlier calls left there */
    uint32_t unused = 0;
    while (unused < sizeof below && below[unused] == UNTOUCHED) {
        unused++;
    }
    for (size_t i = 0; i < sizeof below; i++) {
        ((volatile uint8_t *)below)[i] = UNTOUCHED;
    }
    return (uint32_t)sizeof below - unused;
}

int main(void) {
    stack_used();
    play_show(0, false);
    play_show(0, true);
    play_show(5, false);
    play_show(5, true);
    play_radiant();
    const uint32_t stack = stack_used();
    print_text("stack ");
    print_number(stack);
    print_text("\n");
    expect(stack > STACK_LIMIT / 2 && stack <= STACK_LIMIT, "FAILED: the stack is not as stated\n");
    return failed;
}
