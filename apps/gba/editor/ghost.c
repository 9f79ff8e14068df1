/* A cell is one tile. The shape is cut into pieces of up to 8 by 8, each the smallest sprite that
 * covers it. Half a turn needs no new tiles: the hardware flips them. */
#include "editor/ghost.h"

#include "glow/light.h"
#include "hw/dma.h"
#include "menu/sandbox.h"
#include "menu/ui.h"

enum {
    PIECE_SIDE = 8,
    PIECE_TILES = PIECE_SIDE * PIECE_SIDE,
    PIECES = 4, /* enough for 16 by 16, or 32 by 8 */
    TILE_BYTES = TILE_WORDS * 4,
    BANK = 2 /* after the menu's two */
};

typedef struct sprite_form {
    uint8_t columns, rows, size;
} sprite_form;

/* From the smallest. */
static const sprite_form forms[SPRITE_SIZES] = {
    {1, 1, SPRITE_8X8},   {2, 1, SPRITE_16X8},  {1, 2, SPRITE_8X16},  {4, 1, SPRITE_32X8},
    {1, 4, SPRITE_8X32},  {2, 2, SPRITE_16X16}, {4, 2, SPRITE_32X16}, {2, 4, SPRITE_16X32},
    {4, 4, SPRITE_32X32}, {8, 4, SPRITE_64X32}, {4, 8, SPRITE_32X64}, {8, 8, SPRITE_64X64}};

/* clang-format off */
static const char *const ring_art[] = {
    "..8888..",
    ".88..88.",
    "88....88",
    "8......8",
    "8......8",
    "88....88",
    ".88..88.",
    "..8888..",
};
/* clang-format on */

typedef struct piece {
    int32_t x, y; /* cells */
    const sprite_form *form;
} piece;

static struct {
    stamp_shape turned;
    stamp_shape upright[2]; /* after no turn, and after one */
    uint32_t turns, ring, tiles;
    piece pieces[PIECES];
    int32_t piece_count;
    bool stale;
} ghost;

void ghost_enter(void) {
    ghost.ring = ui_take_art(ring_art, 8);
    ghost.tiles = ui_take_tiles(PIECES * PIECE_TILES);
    ghost.stale = true;
    SPRITE_PALETTE[BANK * BANK_COLORS + UI_WHITE] = BG_PALETTE[LIGHT_FULL];
}

static const sprite_form *form_for(int32_t columns, int32_t rows) {
    const sprite_form *form = forms;
    while ((form->columns < columns && form->columns < PIECE_SIDE) ||
           (form->rows < rows && form->rows < PIECE_SIDE)) {
        form++;
    }
    return form;
}

static void cut_into_pieces(void) {
    ghost.piece_count = 0;
    for (int32_t y = 0; y < ghost.turned.height; y += PIECE_SIDE) {
        for (int32_t x = 0; x < ghost.turned.width; x += PIECE_SIDE) {
            ghost.pieces[ghost.piece_count++] =
                (piece){x, y, form_for(ghost.turned.width - x, ghost.turned.height - y)};
        }
    }
    ghost.stale = true;
}

void ghost_take(const stamp_shape *shape) {
    ghost.turned = ghost.upright[0] = ghost.upright[1] = *shape;
    stamp_turn(&ghost.upright[1]);
    ghost.turns = 0;
    cut_into_pieces();
}

void ghost_turn(void) {
    do {
        stamp_turn(&ghost.turned);
        ghost.turns++;
    } while (ghost.turned.height > SAVE_SLOT_ROWS);
    cut_into_pieces();
}

const stamp_shape *ghost_shape(void) {
    return &ghost.turned;
}

void ghost_vblank(void) {
    const stamp_shape *shape = &ghost.upright[ghost.turns % 2];
    for (int32_t i = 0; ghost.stale && i < ghost.piece_count; i++) {
        const piece *part = &ghost.pieces[i];
        uint32_t *tile = ui_tile(ghost.tiles + (uint32_t)i * PIECE_TILES);
        dma_fill(tile, 0, (size_t)part->form->columns * part->form->rows * TILE_BYTES);
        for (int32_t y = 0; y < part->form->rows; y++) {
            const uint32_t cells = shape->rows[part->y + y] >> part->x;
            for (int32_t x = 0; x < part->form->columns; x++, tile += TILE_WORDS) {
                if (cells >> x & 1U) {
                    dma_copy(tile, ui_tile(ghost.ring), TILE_BYTES);
                }
            }
        }
    }
    ghost.stale = false;
}

void ghost_draw(int32_t x, int32_t y) {
    const bool flipped = ghost.turns % 4 >= 2;
    const uint32_t look = SPRITE_TRANSLUCENT | SPRITE_BANK(BANK) |
                          SPRITE_PRIORITY(SANDBOX_PRIORITY) |
                          (flipped ? SPRITE_FLIP_X | SPRITE_FLIP_Y : 0);
    for (int32_t i = 0; i < ghost.piece_count; i++) {
        const piece *part = &ghost.pieces[i];
        const int32_t column =
            flipped ? ghost.turned.width - part->x - part->form->columns : part->x;
        const int32_t row = flipped ? ghost.turned.height - part->y - part->form->rows : part->y;
        sprites_add(x + 8 * column, y + 8 * row, part->form->size,
                    look | (ghost.tiles + (uint32_t)i * PIECE_TILES));
    }
}
