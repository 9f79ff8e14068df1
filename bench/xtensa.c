/* Instructions and RAM on Xtensa, beside the classic method. It fails if a figure passes its
 * limit. The counts are exact, so each limit is just above its count, as a guard against
 * regression.
 *
 *     xtensa.elf            the tables
 *     xtensa.elf NAME       only the library, on one workload or on "morphs": for profiling
 */
#include "classic.h"
#include "print.h"
#include "runtime.h"

enum {
    WIDTH = 320,
    HEIGHT = 240,
    COLUMNS = 40,
    ROWS = 30,
    FPS = 60,
    FRAME_US = (1000000 + FPS - 1) / FPS,
    GENERATIONS = 6,
    REGION_GAP = 24,     /* pixels that are cheaper to send than a new window is to open */
    MATCH_EFFORT = 4000, /* pairs of dots a frame */
    CLASSIC_FRAMES = 6,  /* drawn in each generation: its work is the same at any t */
    TIMES_FEWER_LEAST = 3,
    CELL_MAX = 64,
    RAM_LIMIT = 24 * 1024,
    STACK_PROBE_WORDS = 4096,
    STACK_PAINT = 0x5AC35AC3
};

typedef struct workload {
    const char *name, *scene;
    int32_t width, cell;
    uint32_t from;  /* the first generation */
    uint32_t limit; /* instructions in a mean frame */
} workload;

static const workload workloads[] = {
    {"gliders", "gliders", WIDTH, 0, 0, 525000},
    {"t-tetromino", "t-tetromino", WIDTH, 0, 0, 362000},
    {"t-tetromino-from-6", "t-tetromino", WIDTH, 0, 6, 757000},
    {"beacon", "beacon", WIDTH, 0, 0, 312000},
    {"toad", "toad", WIDTH, 0, 0, 1088000},
    {"pulsar", "pulsar", WIDTH, 0, 0, 525000},
    {"pulsar-240x240", "pulsar", HEIGHT, 16, 0, 515000},
    {"r-pentomino", "r-pentomino", WIDTH, 0, 0, 84000},
    {"r-pentomino-from-60", "r-pentomino", WIDTH, 0, 60, 349000},
    {"soup", "soup", WIDTH, 8, 0, 751000},
};

/* All that a board needs to play the show. */
static struct {
    glow_show show;
    glow_changes changes;
    uint32_t memory[GLOW_SHOW_BYTES(COLUMNS, ROWS, GLOW_SHOW_SPARE) / 4];
    uint32_t patches[GLOW_CHANGES_WORDS(WIDTH, HEIGHT)];
    uint16_t colors[256];
    /* One is drawn while the other is sent. Each is also its own scratch. */
    uint32_t strips[2][GLOW_STRIP_BYTES(WIDTH, GLOW_TILE_HEIGHT, GLOW_RGB565_BE) / 4];
} board;

typedef struct cost {
    uint32_t mean, worst; /* instructions a frame */
} cost;

static bool failed;
static uint32_t stack_bytes;

static void expect(bool condition, const char *subject, const char *failure) {
    if (!condition) {
        print_text("FAILED: ");
        print_text(subject);
        print_text(failure);
        failed = true;
    }
}

static void start_show(const workload *work) {
    glow_changes_init(&board.changes, board.patches, work->width, HEIGHT);
    glow_show_desc desc = {
        .width = work->width,
        .height = HEIGHT,
        .memory = board.memory,
        .memory_size = sizeof board.memory,
        .columns = COLUMNS,
        .rows = ROWS,
        .first = glow_scene_at(glow_scene_find(work->scene)),
        .changes = &board.changes,
        .cell = work->cell,
        .seed = 1,
        .match_effort = MATCH_EFFORT,
        .coarse = true,
    };
    expect(glow_show_init(&board.show, &desc) == GLOW_OK, work->name, " does not start\n");
    if (work->from > 0) {
        glow_show_skip(&board.show, work->from);
    }
}

static void play_frame(uint16_t buttons) {
    glow_show_update(&board.show, FRAME_US, buttons);
    const glow_frame *frame = glow_show_frame(&board.show);
    glow_target target = {
        .format = GLOW_RGB565_BE, .colors = board.colors, .scratch_size = sizeof board.strips[0]};
    glow_rect region;
    for (uint32_t i = 0; glow_changes_take(&board.changes, REGION_GAP, &region); i++) {
        target.pixels = target.scratch = board.strips[i % 2];
        expect(glow_frame_draw(frame, region, &target) == GLOW_OK, "a region", " is not drawn\n");
    }
}

/* Presses the buttons for the first frame. Also raises stack_bytes to the deepest use. */
static cost play(uint32_t frames, uint16_t buttons) {
    volatile uint32_t *stack = xtensa_stack_pointer() - STACK_PROBE_WORDS;
    for (uint32_t i = 0; i < STACK_PROBE_WORDS; i++) {
        stack[i] = STACK_PAINT;
    }
    uint32_t total = 0;
    uint32_t worst = 0;
    for (uint32_t i = 0; i < frames; i++) {
        uint64_t start = xtensa_instructions();
        play_frame(i == 0 ? buttons : 0);
        uint32_t spent = (uint32_t)(xtensa_instructions() - start);
        expect(!__builtin_add_overflow(total, spent, &total), "the count", " overflows\n");
        worst = spent > worst ? spent : worst;
    }
    uint32_t untouched = 0;
    while (stack[untouched] == STACK_PAINT) {
        untouched++;
    }
    uint32_t used = (STACK_PROBE_WORDS - untouched) * (uint32_t)sizeof *stack;
    stack_bytes = used > stack_bytes ? used : stack_bytes;
    return (cost){total / frames, worst};
}

/* The mean cost of a classic frame, over the generations that the show is about to play. */
static uint32_t play_classic(const workload *work) {
    static uint8_t frame[WIDTH * HEIGHT], shown[WIDTH * HEIGHT];
    static uint8_t tables[CLASSIC_TABLE_BYTES(CELL_MAX)];
    static uint16_t pixels[WIDTH * HEIGHT];
    static classic_dot dots[CLASSIC_DOTS(COLUMNS, ROWS)];
    static uint32_t words[2][GLOW_GRID_WORDS(COLUMNS, ROWS)];
    glow_grid grids[2] = {{.words = words[0]}, {.words = words[1]}};
    glow_grid_copy(&grids[0], &board.show.cells);
    classic method = {.width = work->width,
                      .height = HEIGHT,
                      .view = board.show.view,
                      .frame = frame,
                      .shown = shown,
                      .tables = tables,
                      .dots = dots};
    classic_init(&method);
    uint32_t total = 0;
    for (uint32_t generation = 0; generation < GENERATIONS; generation++) {
        uint64_t start = xtensa_instructions();
        classic_step(&method, &grids[(generation + 1) % 2], &grids[generation % 2]);
        uint64_t stepped = xtensa_instructions();
        for (uint32_t i = 1; i <= CLASSIC_FRAMES; i++) {
            classic_draw_rgb565(&method, i * GLOW_ONE / CLASSIC_FRAMES, board.colors, pixels);
        }
        total += (uint32_t)(stepped - start) / FPS +
                 (uint32_t)(xtensa_instructions() - stepped) / CLASSIC_FRAMES;
    }
    return total / GENERATIONS;
}

static void print_name(const char *name) {
    print_text("| ");
    print_text(name);
    print_text(" |");
}

static void print_value(uint32_t value) {
    print_text(" ");
    print_number(value);
    print_text(" |");
}

static void compare(const workload *work) {
    start_show(work);
    uint32_t cell = (uint32_t)board.show.view.cell;
    uint32_t theirs = play_classic(work);
    cost ours = play(GENERATIONS * FPS, 0);
    uint32_t tenths = 10 * theirs / ours.mean;
    print_name(work->name);
    print_value(cell);
    print_value(theirs);
    print_value(ours.mean);
    print_value(ours.worst);
    print_text(" ");
    print_number(tenths / 10);
    print_text(".");
    print_number(tenths % 10);
    print_text(" |");
    print_value(work->limit);
    print_text("\n");
    expect(board.show.generation == work->from + GENERATIONS, work->name, " restarted\n");
    expect(ours.mean <= work->limit, work->name, " has got slower\n");
    expect(theirs >= TIMES_FEWER_LEAST * ours.mean && ours.mean > 0, work->name,
           " has lost its lead\n");
}

static void play_morphs(void) {
    print_text("\n| Morph into, first 2 s | Mean frame | Worst frame |\n|---|--:|--:|\n");
    start_show(&workloads[0]);
    play(1, 0);
    for (int32_t i = 0; i < glow_scene_count(); i++) {
        cost ours = play(2 * FPS, GLOW_BUTTON_NEXT);
        print_name(board.show.scene.name);
        print_value(ours.mean);
        print_value(ours.worst);
        print_text("\n");
    }
    expect(board.show.scene_index == 0, "the show", " did not go round its scenes\n");
}

static void print_bytes(const char *name, uint32_t bytes) {
    print_name(name);
    print_value(bytes);
    print_text("\n");
}

static void report_ram(void) {
    print_text("\n| RAM at 320x240 | Bytes |\n|---|--:|\n");
    print_bytes("Two RGB565 strips", sizeof board.strips);
    print_bytes("Cells, plan, stamps and dots", sizeof board.memory);
    print_bytes("Colours", sizeof board.colors);
    print_bytes("Changed patches", sizeof board.patches);
    print_bytes("Structs", sizeof board.show + sizeof board.changes);
    print_bytes("Deepest stack in the frames above", stack_bytes);
    print_bytes("Total", sizeof board + stack_bytes);
    print_bytes("Limit", RAM_LIMIT);
    print_bytes("Classic: two maps and a colour frame", WIDTH * HEIGHT * (2 + sizeof(uint16_t)));
    expect(sizeof board + stack_bytes <= RAM_LIMIT, "RAM", " is over its limit\n");
}

static bool same_text(const char *a, const char *b) {
    for (; *a != '\0' && *a == *b; a++) {
        b++;
    }
    return *a == *b;
}

static void profile(const char *name) {
    for (size_t i = 0; i < sizeof workloads / sizeof *workloads; i++) {
        if (same_text(name, workloads[i].name)) {
            start_show(&workloads[i]);
            print_number(play(GENERATIONS * FPS, 0).mean);
            print_text(" instructions a frame\n");
            return;
        }
    }
    if (same_text(name, "morphs")) {
        play_morphs();
    } else {
        expect(false, name, " is not a workload\n");
    }
}

int main(int argc, char **argv) {
    glow_palette_fill(glow_palette_at(0), GLOW_RGB565_BE, board.colors);
    if (argc > 1) {
        profile(argv[1]);
        return failed;
    }
    print_text("| Workload | Cell | Classic | Glowlife | Worst frame | Times fewer | Limit |\n"
               "|---|--:|--:|--:|--:|--:|--:|\n");
    for (size_t i = 0; i < sizeof workloads / sizeof *workloads; i++) {
        compare(&workloads[i]);
    }
    play_morphs();
    report_ram();
    return failed;
}
