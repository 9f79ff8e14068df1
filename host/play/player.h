/* The one player. It owns the source on show, time, morphs, the camera and the frame. A front end
 * turns input into the calls here and in controls.h, and shows `canvas`:
 *
 *     source_from_...(), film_frame(), player_open()
 *     each frame: player_update()
 *
 * It reads no clock and bounds its work by effort, so the same calls give the same frames on every
 * machine. After a false the failure that it was opened with has the cause, and it can play on. */
#ifndef PLAY_PLAYER_H
#define PLAY_PLAYER_H

#include "canvas.h"
#include "history.h"
#include "race.h"
#include "slideshow.h"
#include "telling.h"

struct player_desc {
    int32_t width, height; /* pixels, 1 to GLOW_SCREEN_MAX */
    glow_format format;
    const struct style *style; /* NULL: the default of the radiant look or, for gray, the classic */
    uint64_t speed; /* of cells: see race.h. 0 leaves it to a story. Slides have their own timing */
    /* For a file: a morph takes the time of one step, and each frame whatever work it needs.
     * Otherwise a morph takes a second, and long work is spread over frames. */
    bool film;
    struct workers *workers; /* optional */
    bool in_bands;           /* see canvas.h */
};

enum pen { PEN_UP, PEN_DRAW, PEN_ERASE };

struct mirror {
    int32_t count; /* 0, 1, 2 or 4 */
    int64_t x, y;  /* the cell that they all pass through */
};

/* It points into itself: do not copy or move it. */
struct player {
    /* Read these. */
    struct canvas canvas;
    struct look look;
    struct failure *failure;
    struct mirror mirror;
    glow_restart restarted; /* by itself, in the last update: as DIED, or else as PLAYED */

    /* For a live clock to keep time, set this before each update: microseconds since 1970. */
    int64_t now_us;

    /* For player.c, update.c, controls.c and edits.c */
    struct source source, waiting;
    struct timeline timeline;   /* while cells are on show */
    struct slideshow slideshow; /* while slides are */
    struct history history;
    struct camera camera; /* before it follows anything */
    struct timer timer;
    struct race race;
    struct telling telling;
    struct style next_style; /* for the source that is waiting, if it has a name */
    glow_pace morph_pace;
    glow_q16 rewind; /* while not 0 it is the moment on show, and falls */
    glow_q16 shown;
    uint64_t hold_us; /* that are left, before cells with a hold come alive */
    enum pen pen;
    int32_t pen_x, pen_y;
    glow_rect penned; /* the pixels that it has crossed since the last frame */
    bool film;
    bool paced;        /* the speed is not the user's */
    bool moved;        /* the camera is the user's */
    bool keeps_camera; /* for the source that is waiting */
    bool visits;       /* the camera is to find the cells, at the goal that is being sought */
    bool morphing, matched;
    bool stale;   /* the look must see again */
    bool all_new; /* any pixel may differ */
};

/* All three take over the source, even if they fail, and leave it all zero. The first two show it
 * at once. The last morphs to it, as soon as the generation under way has hurried to its end. */
struct player *player_open(const struct player_desc *desc, struct source *source,
                           struct failure *failure);
bool player_cut(struct player *player, struct source *source);
bool player_play(struct player *player, struct source *source);
void player_close(struct player *player); /* NULL is allowed */

/* Moves on, and brings the canvas up to date. After a failure it is paused. */
bool player_update(struct player *player, uint32_t elapsed_us);

/* A camera that was never moved fits anew. Slides can be too large for the size. */
bool player_resize(struct player *player, int32_t width, int32_t height);

struct player_status {
    const struct source *source; /* on show, or about to be */
    const struct rule *rule;     /* NULL while slides are on show */
    uint64_t generation;         /* that is ending */
    struct step step; /* from that to the next; its universe is NULL if none is on show */
    double population;
    uint64_t goal;                  /* that it is on its way to, while `progress` is not negative */
    double progress;                /* see universe_progress() */
    const struct universe *drawing; /* its latest generation is as the pen left it; or NULL */
    struct camera camera;
    struct camera first_camera; /* the same, before it followed any spaceship */
    uint64_t speed;
    bool paced; /* that is not the user's */
    bool paused;
    bool moved;   /* the camera is the user's */
    bool resting; /* time alone will change nothing */
    bool can_step_back, can_undo, can_redo;
};

struct player_status player_status(const struct player *player);

/* ---- For update.c, controls.c and edits.c ---- */

static inline bool player_shows_cells(const struct player *player) {
    return player->source.start != NULL;
}

static inline bool player_is_waiting(const struct player *player) {
    return player->waiting.start != NULL || player->waiting.slides != NULL;
}

static inline bool player_knows_time(const struct player *player) {
    return player->now_us != 0 && !player_shows_cells(player) && player->source.slides->live;
}

static inline bool player_has_memory(struct player *player, bool done) {
    return done || fail(player->failure, "out of memory");
}

static inline uint64_t player_effort(const struct player *player, uint64_t usual) {
    return player->film ? UINT64_MAX : usual;
}

/* How far the step on show has come, and where the camera is at such a moment. */
glow_q16 player_moment(const struct player *player);
struct camera player_camera_at(const struct player *player, glow_q16 t);

/* Gives the look the step under way. */
bool player_see(struct player *player, glow_q16 t);

/* Starts on the source that is waiting, from what is at rest or from dots in flight. */
bool player_begin_morph(struct player *player);

/* The cells or the camera have changed, which also cuts a morph short. */
void player_disturb(struct player *player);

/* Each goes on with any search for a generation: for so much effort, or for as much as a user
 * would not notice. */
bool player_seek(struct player *player, uint64_t effort);
bool player_seek_promptly(struct player *player);

/* Slides do not race. 0 leaves it to a story. */
void player_keep_speed(struct player *player, uint64_t speed);

/* Makes it suit the look; and makes it the director's, as if the user had never moved it. */
void player_set_camera(struct player *player, struct camera camera);
void player_reset_camera(struct player *player);

/* Leaves the camera where it is, for the user to move. It still follows a spaceship. */
void player_take_camera(struct player *player);

/* Goes on with any plan for the source's story, for so much effort, and starts to tell it. */
void player_plan(struct player *player, uint64_t effort);

/* The generations since the story began, with the part of the one under way. */
double player_position(const struct player *player);

/* Makes what a pen has drawn, if anything, the source. */
bool player_keep_drawing(struct player *player);

/* Makes what a restart plays wait its turn, unless something is waiting; and shows it at once. */
bool player_wait_again(struct player *player);
bool player_cut_to_waiting(struct player *player);

#endif
