/* Plays the show through its scenes and morphs, and prints a hash of what it draws, for comparing
 * one processor with another. It fails if the default kernel and the plain one ever differ, or if
 * it takes more stack than docs/library.md says. */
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
    const uint32_t stack = stack_used();
    print_text("stack ");
    print_number(stack);
    print_text("\n");
    expect(stack > STACK_LIMIT / 2 && stack <= STACK_LIMIT, "FAILED: the stack is not as stated\n");
    return failed;
}
