/* The user's changes to the cells. controls.h declares them. */
#include "controls.h"

enum { RECAST_CELLS_MAX = 1 << 22 };

static bool takes_edits(const struct player *player) {
    return player_status(player).source->slides == NULL;
}

static void find_cell(const struct player *player, int32_t x, int32_t y, int64_t *column,
                      int64_t *row) {
    const struct camera camera = player_status(player).camera;
    camera_cell_at(&camera, x, y, column, row);
}

void player_set_mirrors(struct player *player, int32_t mirrors) {
    player->mirror.count = mirrors;
    find_cell(player, player->canvas.width / 2, player->canvas.height / 2, &player->mirror.x,
              &player->mirror.y);
}

/* Sets a line of cells, and each of its images in the mirrors. */
static bool draw_line(struct player *player, const int64_t columns[2], const int64_t rows[2],
                      bool alive) {
    const struct mirror mirror = player->mirror;
    const int32_t images = mirror.count == 0 ? 1 : 2 * mirror.count;
    bool drawn = true;
    for (int32_t image = 0; drawn && image < images; image++) {
        int64_t x[2];
        int64_t y[2];
        for (size_t end = 0; end < 2; end++) {
            const int64_t right = (columns[end] - mirror.x) * (image & 1 ? -1 : 1);
            const int64_t down = (rows[end] - mirror.y) * (image & 2 ? -1 : 1);
            x[end] = mirror.x + (image & 4 ? down : right);
            y[end] = mirror.y + (image & 4 ? right : down);
        }
        drawn = timeline_draw(&player->timeline, timer_moment(&player->timer) != 0, x, y, alive);
    }
    return drawn || universe_fail(player->failure);
}

static bool lift_pen(struct player *player) {
    return timer_moment(&player->timer) != 0 || player_keep_drawing(player);
}

bool player_point(struct player *player, enum pen pen, int32_t x, int32_t y) {
    const bool drags = pen == player->pen;
    const int32_t from_x = drags ? player->pen_x : x;
    const int32_t from_y = drags ? player->pen_y : y;
    player->pen = takes_edits(player) ? pen : PEN_UP;
    player->pen_x = x;
    player->pen_y = y;
    if (player->pen == PEN_UP) {
        return lift_pen(player);
    }
    if (!player_cut_to_waiting(player)) {
        return false;
    }
    if (!player->timeline.edited || player->mirror.count != 0) {
        player_disturb(player);
    }
    player->penned = glow_rect_join(glow_rect_join(player->penned, (glow_rect){x, y, 1, 1}),
                                    (glow_rect){from_x, from_y, 1, 1});
    player->rewind = 0;
    int64_t columns[2];
    int64_t rows[2];
    find_cell(player, from_x, from_y, &columns[0], &rows[0]);
    find_cell(player, x, y, &columns[1], &rows[1]);
    return draw_line(player, columns, rows, pen == PEN_DRAW);
}

bool player_stamp(struct player *player, const glow_grid *stamp, int32_t x, int32_t y) {
    if (!takes_edits(player)) {
        return true;
    }
    bool drawn = player_cut_to_waiting(player);
    player_disturb(player);
    player->rewind = 0;
    int64_t left;
    int64_t top;
    find_cell(player, x, y, &left, &top);
    left -= stamp->width / 2;
    top -= stamp->height / 2;
    for (int32_t row = 0; row < stamp->height; row++) {
        for (int32_t column = 0; drawn && column < stamp->width; column++) {
            drawn = !glow_grid_get(stamp, column, row) ||
                    draw_line(player, (int64_t[]){left + column, left + column},
                              (int64_t[]){top + row, top + row}, true);
        }
    }
    return drawn && lift_pen(player);
}

bool player_set_rule(struct player *player, const struct rule *rule) {
    if (!takes_edits(player)) {
        return true;
    }
    if (!player_keep_drawing(player) || !player_cut_to_waiting(player)) {
        return false;
    }
    const struct player_status status = player_status(player);
    if (status.population > RECAST_CELLS_MAX) {
        return fail(player->failure, "the rule can be changed for at most %d cells",
                    RECAST_CELLS_MAX);
    }
    struct rule bounded = *rule;
    rule_set_bounds(&bounded, bounds_exist(&rule->bounds) ? rule->bounds : status.rule->bounds);
    if (!timeline_set_rule(&player->timeline, &bounded)) {
        return universe_fail(player->failure);
    }
    player->rewind = 0;
    look_forget(&player->look);
    return player_keep_drawing(player);
}

bool player_undo(struct player *player, int32_t way) {
    const bool kept = player_keep_drawing(player);
    struct source *other = history_find(&player->history, way);
    if (!kept || other == NULL) {
        return kept;
    }
    struct source present = player->source;
    present.skip = timeline_generation(&player->timeline) - universe_generation(present.start);
    if (!timeline_start(&player->timeline, other)) {
        return universe_fail(player->failure);
    }
    source_close(&player->waiting);
    player->source = *other;
    player->source.skip = player->rewind = 0;
    *other = present;
    player->history.done += way;
    look_forget(&player->look);
    timer_rewind(&player->timer);
    player_disturb(player);
    player->visits = false;
    telling_open(&player->telling, &player->source, false);
    if (!player->moved) {
        player_reset_camera(player);
    }
    return player_seek_promptly(player);
}
