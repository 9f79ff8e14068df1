/* Where the camera is for a source of cells, at any time and on any screen. */
#ifndef PLAY_DIRECTOR_H
#define PLAY_DIRECTOR_H

#include "camera.h"
#include "source.h"

/* How far ahead a pattern is run, to frame it for a screen on which it may play for ever. */
#define DIRECTOR_GENERATIONS 120

/* Frames a run of so many generations. A bounded field is shown whole. See framing.h. */
bool director_frame(struct source *source, uint64_t generations, bool thorough,
                    struct failure *failure);

/* The same for a page, as its links rely on: a scene keeps clear of the controls, a small pattern
 * is as large as it fits, and a spaceship comes back. */
bool director_frame_page(struct source *source, bool is_scene, struct failure *failure);

/* Frames a later generation instead, if its cells have left the view. */
void director_visit(struct source *source, const struct universe *universe);

/* If it is a spaceship, makes it restart once it has flown for DIRECTOR_GENERATIONS. */
void director_recall(struct source *source);

/* Whether the camera moves along with a spaceship. */
bool director_follows(const struct source *source);

/* Where the camera starts. */
struct camera director_camera(const struct source *source, int32_t width, int32_t height);

/* That camera, or one that the user has moved, gone on with the spaceship that it follows. */
struct camera director_follow(const struct source *source, struct camera camera,
                              uint64_t generation, glow_q16 t);

/* Where the camera of a loop has carried a region to by another generation, in whole cells. */
struct region director_carry(const struct source *source, struct region region, uint64_t from,
                             uint64_t to);

/* The radiant look's land, for a grid on this region. It suits the view, and goes along with it. */
glow_land director_land(const struct source *source, uint64_t generation, struct region region);

/* A camera that shows the bounds, or else every one of these cells. */
struct camera director_fit(const struct source *source, const struct universe *universe,
                           enum moment moment, int32_t width, int32_t height);

#endif
