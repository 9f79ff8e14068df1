/* The glow's layer alone, as the only screen. It draws what a test orders. */
#include "layer.h"

#include "glow/colors.h"
#include "glow/layer.h"
#include "hw/video.h"
#include "screen.h"

layer_order order;

static void enter(void) {
    layer_enter(1, 0);
    colors_copy(BG_PALETTE, glow_palette_find("classic"));
    video.control = VIDEO_MODE_TILED | VIDEO_BG(1);
}

static void update(const key_state *keys) {
    (void)keys;
    if (order.new_cells) {
        order.new_cells = 0;
        layer_set_cells(&(glow_grid){order.now, ORDER_COLUMNS, ORDER_ROWS, 2, false},
                        &(glow_grid){order.next, ORDER_COLUMNS, ORDER_ROWS, 2, false});
    }
}

static void draw(void) {
    layer_draw(order.x, order.y, order.t, order.deadline);
}

static const screen only_screen = {enter, NULL, update, draw};
const screen *const screen_table[] = {[SCREEN_TITLE] = &only_screen};
