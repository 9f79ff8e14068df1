/* The gallery: the library's show, on the bitmap. */
#include "gallery/captions.h"
#include "gallery/scenes.h"
#include "gallery/status.h"
#include "glow/bitmap.h"
#include "glow/colors.h"
#include "hw/fixed.h"
#include "hw/timer.h"
#include "hw/video.h"
#include "meter.h"
#include "save/save.h"
#include "screen.h"
#include "sound/sound.h"
#include "text.h"

enum { FIRST_SEED = 1, SPEED_LEAST = 250, SPEED_MOST = 8000, PACED_SPEED_MOST = 15000 };

enum { SHOULDERS = KEY_L | KEY_R };

/* Dots for every cell of a soup, so that a morph never has to dissolve. */
enum { DOT_BYTES = SCENE_CELLS_MAX * sizeof(glow_dot) };

/* Dots are matched a little at a time, until a frame is this far gone. */
enum { MATCH_EFFORT = 10, MATCH_UNTIL_CYCLES = 190000 };

gallery_moment gallery_drawn;
static glow_show show;

static struct {
    bool started;
    uint32_t scene, wanted;
    bool changing; /* the wanted scene waits its turn, and may be this one again */
    bool touring, paused;
    bool browsing;    /* a shoulder that is held was pressed here, and alone */
    uint32_t speed;   /* the setting */
    uint32_t pace;    /* of this scene: it multiplies the setting */
    glow_grid cells;  /* of this scene, for the show to restart from */
    bool replanned;   /* since the last drawing */
    bool drawn_still; /* the screen has the cells at rest */
    bool recolor;
    char speed_text[16];
} gallery;

static uint32_t within_limits(uint32_t speed) {
    return (uint32_t)clamp((int32_t)speed, SPEED_LEAST, SPEED_MOST);
}

/* The show restarts only the classics that were chosen. The others' ends are seen to here, as their
 * fields leave no time for a morph to be set up in a generation's frame. */
static glow_scene take_wanted(void) {
    const gallery_scene *scene = &gallery_scenes.at[gallery.wanted];
    gallery.scene = gallery.wanted;
    gallery.changing = false;
    gallery.pace = gallery.touring ? scene->tour_pace : scene->pace;
    gallery.cells = scene_cells(scene);
    return (glow_scene){.cells = gallery.scene == SCENE_SOUP ? NULL : &gallery.cells,
                        .cell = scene->cell,
                        .last_step = scene->last_step,
                        .endless = gallery.touring || gallery.scene > SCENE_SOUP};
}

static void say_scene(void) {
    const gallery_scene *scene = &gallery_scenes.at[gallery.wanted];
    captions_say(gallery.touring ? "tour" : scene->label, scene->name);
}

static void want(uint32_t scene, bool touring) {
    gallery.wanted = scene % gallery_scenes.count;
    gallery.changing = true;
    gallery.touring = touring;
    say_scene();
}

static void tour_on(void) {
    want(gallery.scene + gallery_scenes.tour_stride, true);
}

static void begin_show(void) {
    static _Alignas(void *)
        uint8_t memory[GLOW_SHOW_BYTES(LAYOUT_COLUMNS_MAX, LAYOUT_ROWS_MAX, DOT_BYTES)];
    gallery.touring = true;
    const glow_scene first = take_wanted();
    glow_show_init(&show, &(glow_show_desc){.width = SCREEN_WIDTH,
                                            .height = SCREEN_HEIGHT,
                                            .memory = memory,
                                            .memory_size = sizeof memory,
                                            .columns = LAYOUT_COLUMNS_MAX,
                                            .rows = LAYOUT_ROWS_MAX,
                                            .first = &first,
                                            .seed = FIRST_SEED,
                                            .match_effort = MATCH_EFFORT});
    captions_show_keys();
    gallery.started = true;
}

static void enter(void) {
    captions_enter();
    if (!gallery.started) {
        begin_show();
    }
    gallery.speed = within_limits(save_get_settings()->speed);
    glow_show_set_palette(&show, (int32_t)save_get_settings()->palette);
    /* The four keys that lead to the title may have paused it as they went down. */
    gallery.paused &= previous_screen != SCREEN_TITLE;
    gallery.drawn_still = gallery.browsing = false;
    if (gallery.paused) {
        captions_say("paused", "");
    } else {
        say_scene();
    }
    sound_play_music(MUSIC_GALLERY);
    bitmap_enter(show.palette);
    video.blend = BLEND_TO_BLACK | BLEND_TOP(LAYER_BG(2) | LAYER_BACKDROP) |
                  BLEND_BELOW(LAYER_BG(2) | LAYER_BACKDROP);
    video.fade = BLEND_FULL;
}

static void vblank(void) {
    if (gallery.recolor) {
        gallery.recolor = false;
        colors_copy(BG_PALETTE, show.palette);
    }
}

static void say_speed(void) {
    const uint32_t hundredths = gallery.speed / 10;
    char *end = text_number(gallery.speed_text, hundredths / 100, 1);
    if (hundredths % 100 != 0) {
        *end++ = '.';
        end = text_number(end, hundredths % 100, 2);
        end -= end[-1] == '0';
    }
    end[0] = 'x';
    end[1] = '\0';
    captions_say("speed", gallery.speed_text);
}

static void change_settings(uint16_t pressed) {
    if (pressed & (KEY_UP | KEY_DOWN)) {
        glow_pace setting = {.speed = gallery.speed};
        glow_pace_shift(&setting, (pressed & KEY_UP) ? 1 : -1);
        gallery.speed = within_limits(setting.speed);
        say_speed();
    }
    if (pressed & KEY_SELECT) {
        glow_show_press(&show, GLOW_BUTTON_PALETTE);
        captions_say("colours", glow_palette_at(show.palette)->name);
    }
    save_settings settings = *save_get_settings();
    settings.speed = gallery.speed;
    settings.palette = (uint32_t)show.palette;
    save_set_settings(&settings);
}

/* The first scene of the next group or of the last, round and round. */
static uint32_t group_beside(uint32_t scene, int32_t by) {
    const int32_t groups = gallery_scenes.at[gallery_scenes.count - 1].group + 1;
    const int32_t group = (gallery_scenes.at[scene].group + groups + by) % groups;
    uint32_t first = 0;
    while (gallery_scenes.at[first].group != group) {
        first++;
    }
    return first;
}

static void choose_scene(const key_state *keys) {
    if (keys->pressed & SHOULDERS) {
        gallery.browsing = (keys->held & SHOULDERS) != SHOULDERS;
        if (!gallery.browsing) {
            gallery.paused = false;
            tour_on();
        }
    }
    if (gallery.browsing && (keys->repeated & SHOULDERS)) {
        want(gallery.wanted + ((keys->held & KEY_R) ? 1 : gallery_scenes.count - 1), false);
    }
    if (keys->pressed & (KEY_LEFT | KEY_RIGHT)) {
        if (captions_have_keys()) {
            want(group_beside(gallery.wanted, keys_axis(keys->pressed, KEY_LEFT, KEY_RIGHT)),
                 false);
        }
        captions_show_keys();
    }
}

static void obey(uint16_t pressed) {
    if (pressed & KEY_A) {
        gallery.paused = !gallery.paused;
        captions_say(gallery.paused ? "paused" : "playing", "");
    }
    if (pressed & KEY_B) {
        gallery.paused = true;
        glow_pace_step(&show.pace);
        captions_say("step", "A plays on");
    }
    if (pressed & (KEY_UP | KEY_DOWN | KEY_SELECT)) {
        change_settings(pressed);
    }
    if (pressed & KEY_START) {
        next_screen = SCREEN_MENU;
    }
}

static void run_show(uint32_t elapsed_us) {
    const uint32_t events = glow_show_update(&show, elapsed_us, 0);
    gallery.recolor |= (events & GLOW_EVENT_PALETTE) != 0;
    if (events & GLOW_EVENT_GENERATION) {
        gallery.replanned = true;
        gallery.drawn_still = false;
        sound_births(&show.cells, &show.next);
    }
}

/* Asks for what follows a scene's stay. The tour asks late in the last generation, where the hurry
 * to its end is not noticed, or at speed early in the one after. */
static void keep_time(void) {
    enum { LATE = GLOW_ONE * 7 / 8 };
    const gallery_scene *scene = &gallery_scenes.at[gallery.scene];
    const uint32_t played = show.generation + (show.picture.t >= LATE);
    if (gallery.touring && !gallery.paused && played >= scene->stay) {
        tour_on();
    } else if (scene->ends && show.generation + (show.picture.t > 0) > scene->stay) {
        gallery.changing = true;
    }
}

/* Setting up a morph takes a frame's time. So the scene first comes to rest, as in a pause, and the
 * morph is set up behind that picture, which is also its first. */
static void update(const key_state *keys) {
    choose_scene(keys);
    obey(keys->pressed);
    const glow_picture *picture = &show.picture;
    if (!gallery.changing && picture->plan) {
        keep_time();
    }
    if (gallery.changing && picture->plan && gallery.drawn_still && !(keys->held & SHOULDERS)) {
        const glow_scene scene = take_wanted();
        glow_show_play(&show, &scene);
    }
    const uint32_t speed = gallery.speed * gallery.pace;
    show.pace.speed = speed < PACED_SPEED_MOST ? speed : PACED_SPEED_MOST;
    show.pace.paused = gallery.paused || gallery.changing;
    run_show(gallery.changing && picture->morph ? 3 * FRAME_US : FRAME_US);
    if (video.fade > 0) {
        video.fade--;
    }
}

static void draw(void) {
    glow_picture picture = show.picture;
    const glow_morph *morph = picture.morph;
    /* A frame that plans a generation has no time for its comets. Only the top speeds reach them.
     */
    if (gallery.replanned && !morph && picture.t > BEFORE_COMETS) {
        picture.t = BEFORE_COMETS;
    }
    gallery_drawn = (gallery_moment){gallery.scene,
                                     show.generation,
                                     picture.t,
                                     gallery.changing,
                                     morph ? (uintptr_t)morph->dots : 0,
                                     morph ? morph->count : 0};
    if (morph && picture.t == 0 && gallery.drawn_still) {
        captions_draw();
        while (meter_cycles() < MATCH_UNTIL_CYCLES) {
            run_show(0);
        }
        meter.glow_frames++;
        return;
    }
    bitmap_draw(&picture, gallery.replanned);
    gallery.replanned = false;
    gallery.drawn_still = picture.t == 0;
    captions_draw();
}

const screen gallery_screen = {enter, vblank, update, draw};
