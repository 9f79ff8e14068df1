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

enum { FIRST_SEED = 1, SPEED_LEAST = 250, SPEED_MOST = 8000 };

/* Dots for every cell of a soup, so that a morph never has to dissolve. */
enum { DOT_BYTES = 30 * 20 * 20 };

/* Dots are matched a little at a time, until a frame is this far gone. */
enum { MATCH_EFFORT = 10, MATCH_UNTIL_CYCLES = 190000 };

/* A frame that plans a generation has no time for its comets, which are still dark at this moment.
 * It holds that frame back by half a frame at most, and only at the top speeds. */
enum { BEFORE_COMETS = GLOW_ONE / 16 };

gallery_moment gallery_drawn;
static glow_show show;

static struct {
    bool started;
    int32_t scene, wanted; /* they differ while a change of scene waits its turn */
    bool paused;
    bool replanned;   /* since the last drawing */
    bool drawn_still; /* the screen has the cells at rest */
    bool recolor;
    char speed_text[16];
} gallery;

static uint32_t within_limits(uint32_t speed) {
    return (uint32_t)clamp((int32_t)speed, SPEED_LEAST, SPEED_MOST);
}

static void begin_show(void) {
    static _Alignas(void *)
        uint8_t memory[GLOW_SHOW_BYTES(LAYOUT_COLUMNS_MAX, LAYOUT_ROWS_MAX, DOT_BYTES)];
    gallery_scenes_load();
    glow_show_init(&show, &(glow_show_desc){.width = SCREEN_WIDTH,
                                            .height = SCREEN_HEIGHT,
                                            .memory = memory,
                                            .memory_size = sizeof memory,
                                            .columns = LAYOUT_COLUMNS_MAX,
                                            .rows = LAYOUT_ROWS_MAX,
                                            .first = &gallery_scenes[0],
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
    show.pace.speed = within_limits(save_get_settings()->speed);
    glow_show_set_palette(&show, (int32_t)save_get_settings()->palette);
    gallery.drawn_still = false;
    captions_say(gallery.paused ? "paused" : gallery_scenes[gallery.wanted].name, "");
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
    const uint32_t hundredths = show.pace.speed / 10;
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
        glow_pace_shift(&show.pace, (pressed & KEY_UP) ? 1 : -1);
        show.pace.speed = within_limits(show.pace.speed);
        say_speed();
    }
    if (pressed & KEY_SELECT) {
        glow_show_press(&show, GLOW_BUTTON_PALETTE);
        captions_say("colours", glow_palette_at(show.palette)->name);
    }
    save_settings settings = *save_get_settings();
    settings.speed = show.pace.speed;
    settings.palette = (uint32_t)show.palette;
    save_set_settings(&settings);
}

static void obey(uint16_t pressed) {
    if (pressed & (KEY_R | KEY_L)) {
        gallery.wanted += (pressed & KEY_R) ? 1 : GALLERY_SCENES - 1;
        gallery.wanted %= GALLERY_SCENES;
        captions_say(gallery_scenes[gallery.wanted].name, "");
    }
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
    if (pressed & (KEY_LEFT | KEY_RIGHT)) {
        captions_show_keys();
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

/* Setting up a morph takes a frame's time. So the scene first comes to rest, as in a pause, and the
 * morph is set up behind that picture, which is also its first. */
static void update(const key_state *keys) {
    obey(keys->pressed);
    const glow_picture *picture = &show.picture;
    if (gallery.wanted != gallery.scene && picture->plan && gallery.drawn_still) {
        gallery.scene = gallery.wanted;
        glow_show_play(&show, &gallery_scenes[gallery.scene]);
    }
    const bool waiting = gallery.wanted != gallery.scene;
    show.pace.paused = gallery.paused || waiting;
    run_show(waiting && picture->morph ? 3 * FRAME_US : FRAME_US);
    if (video.fade > 0) {
        video.fade--;
    }
}

static void draw(void) {
    glow_picture picture = show.picture;
    const glow_morph *morph = picture.morph;
    if (gallery.replanned && !morph && picture.t > BEFORE_COMETS) {
        picture.t = BEFORE_COMETS;
    }
    gallery_drawn = (gallery_moment){(uint32_t)gallery.scene, show.generation, picture.t,
                                     morph ? (uintptr_t)morph->dots : 0, morph ? morph->count : 0};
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
