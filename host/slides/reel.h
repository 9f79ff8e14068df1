/* Plays slides in time: each rests, then flies to the next, and the last to the first.
 *
 * A lone slide scatters into dust and gathers again. With `then_life` the last slide goes on as
 * Life before the first comes back. */
#ifndef SLIDES_REEL_H
#define SLIDES_REEL_H

#include "afterlife.h"
#include "flight.h"

struct reel_desc {
    struct slides *slides; /* fitted; stays the caller's */
    int32_t width, height; /* of the screen */
    uint64_t hold_us, flight_us;
    bool by_letter;
    bool then_life;
    uint64_t generation_us;
    uint32_t generations; /* 0: until Life is spent */
};

/* Besides the slides, the reel can be at these. */
enum { REEL_DUST = -1, REEL_SEED = -2, REEL_LIFE = -3 };

/* It points into itself: do not copy or move it. */
struct reel {
    struct reel_desc desc;
    int64_t from, to;
    bool paused;      /* set it: the flight or generation under way is finished first */
    glow_frame frame; /* made by reel_prepare() */

    /* Private */
    uint64_t spent_us; /* since the rest at `from`, or the generation, began */
    bool living;       /* Life has not yet given way to the flight back */
    bool leaving;      /* it is to do so after this generation */
    bool stepping;     /* a pause is not to hold back the next move */
    struct afterlife life;
    struct flight flight;
    struct {
        bool valid;
        int64_t from, to;
    } planned;
    int64_t shown; /* tells apart the moments of one flight or one life; -1: none */
    glow_kernel kernel;
    void *memory;
};

bool reel_open(struct reel *reel, const struct reel_desc *desc, struct failure *failure);
void reel_close(struct reel *reel); /* safe after a failure to open */

/* The time of one round. It needs a last slide and, with Life, a number of generations. */
uint64_t reel_length_us(const struct reel *reel);

bool reel_advance(struct reel *reel, uint64_t elapsed_us, struct failure *failure);

/* Jumps to this time since the start, but no further than the last slide. */
void reel_seek(struct reel *reel, uint64_t time_us);

/* Makes `frame` show this moment. `changed` gets a part of the screen, perhaps empty, outside
 * which it equals the last. */
bool reel_prepare(struct reel *reel, glow_rect *changed, struct failure *failure);

/* Whether nothing is on the move. */
bool reel_is_resting(const struct reel *reel);

/* Sets off now on the next flight or generation, even in a pause. */
void reel_step(struct reel *reel);

/* Sets off now for this slide, which wraps round; in Life, after this generation. It does nothing
 * in mid-flight. */
void reel_go(struct reel *reel, int64_t index);

/* Call it when the slides have changed, as they do when fitted to a new screen. */
void reel_refresh(struct reel *reel, int32_t width, int32_t height);

#endif
