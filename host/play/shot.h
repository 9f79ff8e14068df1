/* A film's view, and the size of its picture. */
#ifndef PLAY_SHOT_H
#define PLAY_SHOT_H

#include "source.h"

/* What suits a kind of file. */
struct film_form {
    int32_t width, height;           /* that a picture usually fits in */
    uint32_t fps;                    /* frames per 1000 seconds */
    int32_t cell;                    /* the most pixels that are chosen for one */
    uint32_t seconds, round_seconds; /* see plot.h */
    bool is_still;
    bool repeats;     /* it is played again and again, so it should end as it starts */
    bool is_video;    /* players expect its usual shape */
    bool never_turns; /* a wide pattern, to suit an upright size */
};

struct shot {
    struct source *source;
    const struct wishes *wishes;
    const struct film_form *form;
    struct failure *failure;
    int32_t width, height; /* pixels; 0 until a size is chosen */
    bool framed;           /* by a story */
    bool turned;
};

/* Whether its pixels are the release's, whatever that costs. */
bool shot_is_promised(const struct shot *shot);

/* Gives the source a fixed view of a run of so many generations. */
bool shot_survey(struct shot *shot, uint32_t generations);

/* Takes the source's view, unless --view has another, and chooses a size if there is none. */
bool shot_settle(struct shot *shot);

/* Gives the source its story, by its brief. */
bool shot_plan(struct shot *shot);

/* Then turns it, if that suits an upright picture, and settles the shot. */
bool shot_frame_story(struct shot *shot);

/* The cells that can be seen at the source's start. */
struct region shot_region(const struct shot *shot);

/* Goes to the wished generation, and does all that for a run from there. */
bool shot_frame_run(struct shot *shot, uint32_t generations);

#endif
