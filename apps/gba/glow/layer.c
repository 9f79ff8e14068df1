/* The background is a ring of 32 by 22 tiles that follows the camera, so scrolling moves no pixel.
 * A row of tiles is summed in IWRAM, and its lit tiles are then copied out. */
#include "glow/layer.h"

#include <string.h>

#include "glow/stamps.h"
#include "hw/dma.h"
#include "hw/fixed.h"
#include "hw/video.h"
#include "meter.h"

enum { RING_COLUMNS = MAP_SIDE, RING_ROWS = 22, MAP = 22 };

/* The cells that can light the ring start so many to the left of it, and above. */
enum { BEFORE = 2, WINDOW_COLUMNS = RING_COLUMNS + TILE_REACH - 1 };

/* The tiles that those cells can light. */
enum { SUM_BEFORE = BEFORE + 1, SUM_TILES = WINDOW_COLUMNS + TILE_REACH - 1 };

enum { ROW_CYCLES = 20000, NO_ROW = INT32_MIN, ROUTE_WORDS = 4 * WINDOW_COLUMNS + GLOW_SHAPES };

/* The routes of one row of cells. */
typedef struct cell_row {
    int32_t y;
    uint32_t shapes; /* bit s: shape s has a route */
    uint8_t starts[GLOW_SHAPES];
    int32_t routes[ROUTE_WORDS];
} cell_row;

typedef struct workspace {
    uint32_t sum[SUM_TILES][TILE_BYTES / 4];
    uint32_t stamps[TILE_STAMP_WORDS_MAX];
    cell_row rows[TILE_REACH];
} workspace;

_Static_assert(sizeof(workspace) <= sizeof light_scratch, "the workspace must fit the scratch");

#define WORK ((workspace *)light_scratch)

typedef struct generations {
    uint64_t now, next;
} generations;

static generations field[LAYER_ROWS_MAX];

IWRAM_DATA static struct {
    uint32_t background;
    int32_t x, y;      /* the camera, in pixels from the corner of tile (0, 0) */
    int32_t left, top; /* the ring's first tile */
    uint32_t step;     /* of the stamps in the workspace */
    uint32_t turn;     /* the ring's row to draw first */
    uint32_t stale;    /* bit r: the ring's row r must be drawn, even if nothing moves there */
    uint32_t lit[RING_ROWS]; /* bit c: the ring's tile c is not blank */
    bool placed;
} ring;

ALWAYS_INLINE uint32_t ring_row(int32_t tile_y) {
    return (uint32_t)(tile_y + 64 * RING_ROWS) % RING_ROWS;
}

ALWAYS_INLINE uint32_t *ring_tile(uint32_t row, uint32_t column) {
    return TILE_BLOCK(0) + (row * RING_COLUMNS + column) * (TILE_BYTES / 4);
}

/* Row y of the field, with the cell `BEFORE + 1` to the left of the ring in bit 0. */
ALWAYS_INLINE generations window(int32_t y) {
    const int32_t first = ring.left - BEFORE - 1;
    if ((uint32_t)y >= LAYER_ROWS_MAX || first <= -64 || first >= 64) {
        return (generations){0, 0};
    }
    const generations row = field[y];
    return first < 0 ? (generations){row.now << -first, row.next << -first}
                     : (generations){row.now >> first, row.next >> first};
}

/* The rows of the field that can bear on the ring, as window() gives them. */
enum { SEEN_BEFORE = BEFORE + 1, SEEN_ROWS = RING_ROWS + TILE_REACH + 1 };
IWRAM_DATA static generations seen[SEEN_ROWS];

IWRAM_CODE static void look(void) {
    for (int32_t i = 0; i < SEEN_ROWS; i++) {
        seen[i] = window(ring.top - SEEN_BEFORE + i);
    }
    for (int32_t i = 0; i < TILE_REACH; i++) {
        WORK->rows[i].y = NO_ROW;
    }
    ring.stale = (1U << RING_ROWS) - 1;
}

/* Lists the shapes of row y of `seen`. They are those of glow_plan_make(), found only for the cells
 * in view: a plan of a whole level would take most of a frame. */
IWRAM_CODE static void list_row(cell_row *to, int32_t y) {
    const generations *row = &seen[y];
    const uint64_t born = row->next & ~row->now;
    const uint64_t dies = row->now & ~row->next;
    const uint64_t births = (row[-1].next & ~row[-1].now) | born | (row[1].next & ~row[1].now);
    const uint64_t near_birth = births | births << 1 | births >> 1;
    const uint64_t shapes[GLOW_SHAPES] = {
        [GLOW_KEEP] = row->now & row->next,       [GLOW_FLOWN] = dies & near_birth,
        [GLOW_FADE] = dies & ~near_birth,         [GLOW_GROW] = 0,
        [GLOW_FROM_NW] = born & row[-1].now << 1, [GLOW_FROM_N] = born & row[-1].now,
        [GLOW_FROM_NE] = born & row[-1].now >> 1, [GLOW_FROM_W] = born & row->now << 1,
        [GLOW_FROM_E] = born & row->now >> 1,     [GLOW_FROM_SW] = born & row[1].now << 1,
        [GLOW_FROM_S] = born & row[1].now,        [GLOW_FROM_SE] = born & row[1].now >> 1};
    int32_t *next = to->routes;
    to->y = y;
    to->shapes = 0;
    for (uint32_t shape = 0; shape < GLOW_SHAPES && (row->now | row->next); shape++) {
        uint32_t bits = (uint32_t)(shapes[shape] >> 1);
        uint32_t more = (uint32_t)(shapes[shape] >> 33) & ((1U << (WINDOW_COLUMNS - 32)) - 1);
        if ((bits | more) == 0 || next + WINDOW_COLUMNS >= to->routes + ROUTE_WORDS) {
            continue;
        }
        to->shapes |= 1U << shape;
        to->starts[shape] = (uint8_t)(next - to->routes);
        int32_t last = 0;
        for (int32_t first = 0; (bits | more) != 0; first += 32, bits = more, more = 0) {
            for (; bits != 0; bits &= bits - 1) {
                const int32_t place = (first + lowest_bit(bits)) * TILE_BYTES;
                *next++ = place - last;
                last = place + TILE_DRIFT;
            }
        }
        *next++ = ROUTE_END;
    }
}

/* Draws the row of tiles that is `index` rows below the ring's top. */
IWRAM_CODE static void draw_row(int32_t index, uint32_t row) {
    const baked_tiles *stamps = (const baked_tiles *)WORK->stamps;
    const int32_t below = index + SEEN_BEFORE; /* the cells at these tiles' lower corners */
    const uint64_t cells =
        seen[below].now | seen[below].next | seen[below - 1].now | seen[below - 1].next;
    const uint32_t lit = (uint32_t)((cells | cells << 1) >> SUM_BEFORE);
    for (int32_t reach = 0; reach < TILE_REACH && lit != 0; reach++) {
        const int32_t y = below + 1 - reach;
        cell_row *from = &WORK->rows[(uint32_t)y % TILE_REACH];
        if (from->y != y) {
            list_row(from, y);
        }
        for (uint32_t shapes = from->shapes; shapes != 0; shapes &= shapes - 1) {
            const int32_t shape = lowest_bit(shapes);
            const uint32_t start = stamps->starts[reach][shape];
            if (start != 0) {
                stamp_tiles(WORK->sum[1], stamps->words + start,
                            from->routes + from->starts[shape]);
            }
        }
    }
    const uint32_t turn = (uint32_t)ring.left % RING_COLUMNS;
    const uint32_t lit_in_ring = lit << turn | lit >> (-turn % RING_COLUMNS);
    for (uint32_t tiles = lit_in_ring | ring.lit[row]; tiles != 0; tiles &= tiles - 1) {
        const uint32_t column = (uint32_t)lowest_bit(tiles);
        move_tile(ring_tile(row, column), WORK->sum[SUM_BEFORE + (column - turn) % RING_COLUMNS]);
    }
    ring.lit[row] = lit_in_ring;
}

/* Goes round the ring from where it last stopped. Returns whether it got all the way. */
IWRAM_CODE static bool draw_rows(uint32_t deadline) {
    const uint32_t top_row = ring_row(ring.top);
    for (uint32_t done = 0; done < RING_ROWS; done++) {
        const uint32_t row = ring.turn;
        const int32_t index = (int32_t)(row >= top_row ? row - top_row : row + RING_ROWS - top_row);
        uint64_t changes = 0;
        for (int32_t y = index + 1; y <= index + TILE_REACH; y++) {
            changes |= seen[y].now ^ seen[y].next;
        }
        if (changes << (64 - WINDOW_COLUMNS - 1) != 0 || (ring.stale >> row & 1U)) {
            if (done > 0 && meter_cycles() + ROW_CYCLES > deadline) {
                return false;
            }
            draw_row(index, row);
            ring.stale &= ~(1U << row);
        }
        ring.turn = row + 1 < RING_ROWS ? row + 1 : 0;
    }
    ring.turn = top_row;
    return true;
}

/* Blanks tiles that now stand for another place, in case their row is not drawn in time. */
IWRAM_CODE static void blank(uint32_t row, uint32_t columns) {
    for (uint32_t tiles = ring.lit[row] & columns; tiles != 0; tiles &= tiles - 1) {
        move_tile(ring_tile(row, (uint32_t)lowest_bit(tiles)), WORK->sum[SUM_BEFORE]);
    }
    ring.lit[row] &= ~columns;
}

static void map_row(int32_t tile_y) {
    uint32_t *entries = (uint32_t *)MAP_BLOCK(MAP) + (uint32_t)tile_y % MAP_SIDE * MAP_SIDE / 2;
    const uint32_t first = ring_row(tile_y) * RING_COLUMNS;
    for (uint32_t i = 0, pair = first | (first + 1) << 16; i < MAP_SIDE / 2; i++, pair += 0x20002) {
        entries[i] = pair;
    }
}

/* Where the ring starts, along one axis. It keeps what is on show until the next VBlank, and puts
 * its spare tile ahead of the camera. */
static int32_t follow(int32_t start, int32_t from, int32_t to, int32_t pixels, int32_t tiles) {
    if (to != from) {
        start = to > from ? from >> 3 : ((from + pixels - 1) >> 3) - (tiles - 1);
    }
    return clamp(start, ((to + pixels - 1) >> 3) - (tiles - 1), to >> 3);
}

static void move_ring(int32_t left, int32_t top) {
    uint32_t new_columns = 0;
    const int32_t first = left < ring.left ? left : ring.left;
    for (int32_t x = first; x < left + ring.left - first; x++) {
        new_columns |= 1U << (uint32_t)x % RING_COLUMNS;
    }
    for (uint32_t row = 0; row < RING_ROWS && new_columns != 0; row++) {
        blank(row, new_columns);
    }
    for (int32_t y = top; y < top + RING_ROWS; y++) {
        if (!ring.placed || (uint32_t)(y - ring.top) >= RING_ROWS) {
            blank(ring_row(y), UINT32_MAX);
            map_row(y);
        }
    }
    ring.left = left;
    ring.top = top;
    ring.placed = true;
    look();
}

void layer_enter(uint32_t background, uint32_t priority) {
    memset(&ring, 0, sizeof ring);
    memset(field, 0, sizeof field);
    memset(WORK->sum, 0, sizeof WORK->sum);
    ring.background = background;
    ring.step = LIGHT_STEPS;
    dma_fill(TILE_BLOCK(0), 0, LAYER_VRAM_BYTES);
    video.background[background] = (uint16_t)(BG_PRIORITY(priority) | BG_8BIT | BG_MAP_BLOCK(MAP));
}

ALWAYS_INLINE uint64_t row_of(const uint32_t *words, int32_t stride) {
    return words[0] | (stride > 1 ? (uint64_t)words[1] << 32 : 0);
}

IWRAM_CODE void layer_set_cells(const glow_grid *now, const glow_grid *next) {
    const int32_t stride = now->stride;
    const int32_t height = now->height;
    for (int32_t y = 0; y < LAYER_ROWS_MAX; y++) {
        field[y].now = y < height ? row_of(now->words + y * stride, stride) : 0;
        field[y].next = y < height ? row_of(next->words + y * stride, stride) : 0;
    }
    look();
}

bool layer_draw(int32_t x, int32_t y, glow_q16 t, uint32_t deadline) {
    x += LAYER_CELL / 2;
    y += LAYER_CELL / 2;
    const int32_t left = follow(ring.left, ring.x, x, SCREEN_WIDTH, RING_COLUMNS);
    const int32_t top = follow(ring.top, ring.y, y, SCREEN_HEIGHT, RING_ROWS);
    if (left != ring.left || top != ring.top || !ring.placed) {
        move_ring(left, top);
    }
    ring.x = x;
    ring.y = y;
    video.scroll[ring.background].x = (uint16_t)x;
    video.scroll[ring.background].y = (uint16_t)y;
    const uint32_t step = light_step(t);
    if (step != ring.step) {
        ring.step = step;
        dma_copy(WORK->stamps, baked_at(baked.tiles[step].place), baked.tiles[step].bytes);
    }
    const bool finished = draw_rows(deadline);
    meter.glow_frames += finished;
    return finished;
}
