/* Anything that the player can play, and how it is to be shown. */
#ifndef PLAY_SOURCE_H
#define PLAY_SOURCE_H

#include "plot.h"
#include "slides/slides.h"

#define SECOND_US 1000000

/* What the user has asked for. Zero leaves a thing to the source and the director. */
struct wishes {
    int32_t width, height, cell; /* pixels */
    struct region view;
    const struct rule *rule; /* its bounds, if it has any, replace the pattern's too */
    uint64_t from;
    uint32_t generations;
    uint64_t speed; /* generations, or morphs of slides, in 1000 seconds */
    uint64_t duration_ms;
    uint32_t seed;
    bool loop;
    bool once;    /* a film ends where it has come to, and never goes back to its start */
    bool radiant; /* the look that it starts in */

    /* For slides. */
    uint32_t hold_ms;
    uint32_t seconds; /* of a clock's film */
    bool by_letter, then_life;
};

/* How a soup is mixed. All zero is the library's. */
struct recipe {
    uint32_t percent; /* alive */
    int32_t mirrors;  /* 1: left and right are alike. 2: top and bottom too. 4: and the diagonals */
    int32_t side;     /* cells across a square in the middle; 0: it fills the field */
};

/* It is cells or slides, or both while the last slide lives on as cells. All zero is nothing. */
struct source {
    struct universe *start; /* owned; a restart comes back to it */
    struct slides *slides;  /* shared by its copies */
    /* Owned, and optional: an earlier generation than the start, for the radiant look to colour
     * that by; and the dead cells that a LifeHistory file marks. */
    struct universe *past, *envelope;

    struct brief brief;
    struct story story; /* once it has been planned */

    struct region view;    /* the camera fits this to the screen, unless the story glides */
    struct region visited; /* or this, if it has a width, until a restart */
    struct loop follow;    /* the camera moves at this pace */
    uint64_t last_step;    /* restart in place of the step to this generation */
    uint64_t skip;         /* steps to take at once, the first time only */
    int32_t cell;          /* pixels; 0: the largest that fits */
    int32_t cell_max;      /* the most that fitting may choose */
    int32_t turns;         /* quarters, that source_turn() has given it */
    double distance;       /* the camera stands back by this share */
    double shrunk;         /* its screen, and so its cells, have lost this share of each side */
    bool loops;            /* each round of `follow` is like the first */
    bool glow_room;        /* fit the glow of the outermost cells too */
    bool endless;          /* never restart */
    bool still;            /* a picture, such as a word: its cells neither change nor cool */
    bool drawn;            /* `start` is as a pen left it, and counts as generation 0 */
    bool fitted;           /* the slides already suit the screen that will play them */

    char title[128];                     /* that its file gives it; or "" */
    char *comments;                      /* likewise; owned, and NULL in a copy */
    char warning[PATTERN_WARNING_BYTES]; /* of the pattern's reader; or "" */

    struct {
        bool renews; /* a restart makes a new soup for the screen, from the next seed */
        bool covers; /* on another screen than its own, its cells are the least that cover that */
        int32_t width, height; /* of its own screen */
        int32_t cell;          /* as wished */
        uint32_t seed;
        struct recipe recipe;
    } soup;

    struct {
        uint64_t hold_us, flight_us, generation_us;
        uint32_t generations; /* 0: until Life is spent */
        bool by_letter, then_life;
    } timing; /* of slides. Cells have only the hold, before their first step */
};

/* Each makes a source that is not framed yet: see film.h and director.h. Close it even after a
 * failure. The first two take over what they are given. A soup fills the wished size. */
bool source_from_pattern(struct source *source, struct pattern *pattern, struct failure *failure);
void source_from_slides(struct source *source, struct slides *slides, const struct wishes *wishes);
bool source_from_text(struct source *source, const char *text, const struct wishes *wishes,
                      struct failure *failure);
bool source_from_scene(struct source *source, int32_t index, const struct wishes *wishes,
                       struct failure *failure);
bool source_from_soup(struct source *source, struct recipe recipe, const struct wishes *wishes,
                      struct failure *failure);

void source_set_comments(struct source *source, const char *comments);

/* Gives cells a quarter turn clockwise, with their view and story, unless they have bounds or are
 * very many. */
bool source_turn(struct source *source, struct failure *failure);

/* What a restart plays on a screen of this size. After a failure it is nothing. */
bool source_again(struct source *again, const struct source *source, int32_t width, int32_t height,
                  struct failure *failure);

/* Each moves the start on to a later generation. The second keeps a `past`. */
bool source_advance(struct source *source, uint64_t generation, struct failure *failure);
bool source_skip(struct source *source, uint64_t generation, struct failure *failure);

/* Scales slides, if there are any, for a screen. Both fail if they overflow it. */
bool source_fit(const struct source *source, int32_t width, int32_t height,
                struct failure *failure);
bool source_check_fit(const struct source *source, int32_t width, int32_t height,
                      struct failure *failure);

bool source_copy(struct source *copy, const struct source *source, struct failure *failure);
void source_close(struct source *source); /* it leaves all zeros, on which it is safe */

/* As universe_fail(), for a run that has come to a generation. */
bool source_fail_at(uint64_t generation, struct failure *failure);

#endif
