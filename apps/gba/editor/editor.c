/* The editor: draw in the sandbox, set stamps down, and let the drawing live. The drawing outlasts
 * a visit to the menu. */
#include "editor/cursor.h"
#include "editor/drawing.h"
#include "editor/ghost.h"
#include "editor/toolbox.h"
#include "hw/fixed.h"
#include "menu/hints.h"
#include "menu/sandbox.h"
#include "screen.h"
#include "sound/sound.h"

enum {
    CELL = 8,
    STRIP_CLEARANCE = 3, /* the hints change sides when the cursor is in this many rows of theirs */
    RUN_HINT_FRAMES = 240,
    COUNTER_WIDTH = 64
};

typedef enum editor_mode { DRAWING, CHOOSING, RUNNING } editor_mode;

static editor_drawing editor_cells;

static struct {
    editor_mode mode;
    bool stamping;
    uint16_t brush; /* A or B, if it was pressed while drawing and is still held */
    int32_t x, y;   /* the cursor's cell: a stamp's middle */
    int32_t shown_x, shown_y;
    ui_strip strip;
    uint32_t speed, idle_frames, counted;
    ui_label counter;
} editor = {.x = DRAWING_COLUMNS / 2, .y = DRAWING_ROWS / 2 - 1, .speed = 4 * GLOW_SPEED_DEFAULT};

/* The cells under the cursor or the stamp. */
static glow_rect covered(void) {
    const int32_t width = editor.stamping ? ghost_shape()->width : 1;
    const int32_t height = editor.stamping ? ghost_shape()->height : 1;
    return (glow_rect){editor.x - width / 2, editor.y - height / 2, width, height};
}

static void keep_on_field(void) {
    const glow_rect box = covered();
    editor.x += clamp(box.x, 0, DRAWING_COLUMNS - box.width) - box.x;
    editor.y += clamp(box.y, 0, DRAWING_ROWS - box.height) - box.y;
    if (box.y + box.height > DRAWING_ROWS - STRIP_CLEARANCE) {
        editor.strip = UI_STRIP_TOP;
    } else if (box.y < STRIP_CLEARANCE) {
        editor.strip = UI_STRIP_BOTTOM;
    }
}

static void hint_drawing(void) {
    hints_set(editor.stamping ? "{A}Stamp {B}Pen {L}Undo {R}Turn {SELECT}Run"
                              : "{A}Draw {B}Erase {L}Undo {R}Tools {SELECT}Run");
}

static void return_to_drawing(void) {
    editor.mode = DRAWING;
    editor.brush = 0;
    drawing_end_stroke(&editor_cells);
    ui_set_pane((glow_rect){0});
    sandbox_hold(&editor_cells.cells);
    keep_on_field();
    hint_drawing();
}

static void enter(void) {
    ui_enter();
    hints_enter();
    cursor_enter();
    ghost_enter();
    toolbox_enter();
    editor.counter = ui_take_label(COUNTER_WIDTH);
    editor.strip = UI_STRIP_BOTTOM;
    editor.shown_x = editor.x * CELL;
    editor.shown_y = editor.y * CELL;
    return_to_drawing();
    if (drawing_is_empty(&editor_cells.cells)) {
        hints_tell("{PAD}Move   {A}Draw   {START}Menu");
    }
    sound_play_music(MUSIC_GALLERY);
}

static void vblank(void) {
    ui_vblank();
    ghost_vblank();
}

static void show_change(bool changed, sound_effect effect) {
    if (changed) {
        sandbox_hold(&editor_cells.cells);
        sound_play(effect);
    }
}

static void use_pen(const key_state *keys) {
    if (keys->pressed & (KEY_A | KEY_B)) {
        editor.brush = keys->pressed & KEY_A ? KEY_A : KEY_B;
        drawing_end_stroke(&editor_cells);
    }
    editor.brush &= keys->held;
    if (editor.brush) {
        const bool alive = editor.brush == KEY_A;
        show_change(drawing_set(&editor_cells, editor.x, editor.y, alive),
                    alive ? EFFECT_DRAW : EFFECT_ERASE);
    } else if (keys->pressed & KEY_R) {
        editor.mode = CHOOSING;
        drawing_end_stroke(&editor_cells);
        toolbox_open();
        sound_play(EFFECT_ACCEPT);
    }
}

static void use_stamp(const key_state *keys) {
    if (keys->pressed & KEY_A) {
        const glow_rect box = covered();
        drawing_end_stroke(&editor_cells);
        show_change(drawing_add(&editor_cells, ghost_shape()->rows, box.height, box.x, box.y),
                    EFFECT_STAMP);
    } else if (keys->pressed & KEY_B) {
        editor.stamping = false;
        sound_play(EFFECT_BACK);
    } else if (keys->pressed & KEY_R) {
        ghost_turn();
        keep_on_field();
        sound_play(EFFECT_TURN);
    }
}

static void undo(bool first_press) {
    editor.brush = 0;
    const bool undone = drawing_undo(&editor_cells);
    show_change(undone, EFFECT_BACK);
    if (!undone && first_press) {
        hints_tell("Nothing to undo");
        sound_play(EFFECT_REFUSE);
    }
}

static void start_running(void) {
    if (drawing_is_empty(&editor_cells.cells)) {
        hints_tell("Draw with {A}first, or take a stamp with {R}");
        sound_play(EFFECT_REFUSE);
        return;
    }
    editor.mode = RUNNING;
    editor.idle_frames = 0;
    editor.counted = UINT32_MAX;
    sandbox_run(editor.speed);
    sound_play(EFFECT_ACCEPT);
}

static void update_drawing(const key_state *keys) {
    editor.x += keys_axis(keys->repeated, KEY_LEFT, KEY_RIGHT);
    editor.y += keys_axis(keys->repeated, KEY_UP, KEY_DOWN);
    keep_on_field();
    if (keys->pressed & KEY_SELECT) {
        start_running();
    } else if (keys->repeated & KEY_L) {
        undo(keys->pressed & KEY_L);
    } else if (editor.stamping) {
        use_stamp(keys);
    } else {
        use_pen(keys);
    }
    hint_drawing();
}

static void update_choosing(const key_state *keys) {
    const toolbox_result result = toolbox_update(keys, &editor_cells);
    if (result != TOOLBOX_OPEN) {
        editor.stamping = result == TOOLBOX_STAMP;
        return_to_drawing();
    }
}

static void update_running(const key_state *keys) {
    if (keys->pressed & (KEY_B | KEY_SELECT)) {
        return_to_drawing();
        sound_play(EFFECT_BACK);
        return;
    }
    glow_pace *pace = sandbox_pace();
    if (keys->pressed & KEY_A) {
        pace->paused = !pace->paused;
    }
    if (keys->repeated & KEY_R) {
        glow_pace_step(pace);
    }
    if (keys->pressed & (KEY_UP | KEY_DOWN)) {
        glow_pace_shift(pace, keys_axis(keys->pressed, KEY_DOWN, KEY_UP));
        editor.speed = pace->speed;
        sound_play(EFFECT_MOVE);
    }
    editor.idle_frames = keys->held || pace->paused ? 0 : editor.idle_frames + 1;
    hints_set(pace->paused ? "{A}Go on {R}Step {UP}{DOWN}Speed {B}Back"
                           : "{A}Pause {R}Step {UP}{DOWN}Speed {B}Back");
}

static void update(const key_state *keys) {
    if (keys->pressed & KEY_START) {
        sound_play(EFFECT_BACK);
        next_screen = SCREEN_MENU;
    } else if (editor.mode == DRAWING) {
        update_drawing(keys);
    } else if (editor.mode == CHOOSING) {
        update_choosing(keys);
    } else {
        update_running(keys);
    }
}

static void draw_cursor(void) {
    editor.shown_x = ui_glide(editor.shown_x, editor.x * CELL);
    editor.shown_y = ui_glide(editor.shown_y, editor.y * CELL);
    if (!editor.stamping) {
        cursor_draw_cell(editor.shown_x, editor.shown_y);
        return;
    }
    const glow_rect box = covered();
    const int32_t x = editor.shown_x + (box.x - editor.x) * CELL;
    const int32_t y = editor.shown_y + (box.y - editor.y) * CELL;
    cursor_draw_box((glow_rect){x, y, box.width * CELL, box.height * CELL});
    ghost_draw(x, y);
}

static void draw_counter(void) {
    if (editor.counted != sandbox_generation()) {
        char digits[sizeof "4294967295"];
        editor.counted = sandbox_generation();
        text_number(digits, editor.counted, 1);
        canvas_clear(&editor.counter.canvas, UI_CLEAR);
        text_draw(&editor.counter.canvas, 0, 0, digits, UI_MUTED, UI_DARK);
    }
    ui_label_show(&editor.counter, 4, 4, 0);
}

static void draw(void) {
    ui_set_grid(editor.mode == DRAWING);
    if (editor.mode == DRAWING) {
        hints_draw(editor.strip);
        draw_cursor();
    } else if (editor.mode == CHOOSING) {
        hints_draw(UI_STRIP_BOTTOM);
        toolbox_draw();
    } else {
        hints_draw(editor.idle_frames < RUN_HINT_FRAMES ? UI_STRIP_BOTTOM : UI_STRIP_NONE);
        draw_counter();
    }
    sandbox_update();
    sandbox_draw();
}

const screen editor_screen = {enter, vblank, update, draw};
