/* What a user can do to a player. Each takes effect in the next update, and does nothing where it
 * has no meaning: slides have no camera and take no pen, and a live clock keeps its time. */
#ifndef PLAY_CONTROLS_H
#define PLAY_CONTROLS_H

#include "player.h"

/* It cuts a morph short, except within the classic look. */
void player_set_style(struct player *player, const struct style *style);

/* The same for the source that is waiting: the colours change as it is morphed to. */
void player_set_next_style(struct player *player, const struct style *style);

void player_set_paused(struct player *player, bool paused);
void player_end_hold(struct player *player);                  /* words or a slide set off at once */
void player_set_speed(struct player *player, uint64_t speed); /* 0 gives it back to the director */
void player_shift_speed(struct player *player, int32_t notches); /* see race_shift_speed() */

/* Pauses, and sets out for a generation as the status counts them. The picture waits until it is
 * there, or gives up. A camera that is not the user's then finds the cells. */
bool player_go_to(struct player *player, uint64_t generation);
void player_give_up(struct player *player);

/* Pauses and plays one generation or flight. From cells to other cells, it is the new ones'. Cells
 * that die are seen to, before a step restarts them. */
void player_step(struct player *player);

/* Pauses and plays one generation backwards, as far as the source's start. */
bool player_step_back(struct player *player);

/* Morphs to the start, which after a stroke is the drawing. A soup takes the next seed. */
bool player_restart(struct player *player);

/* Sets off for the next slide, at 1, or the one before, at -1. Returns false if there are no
 * slides, or if there is no such slide and they are not to wrap round. */
bool player_turn(struct player *player, int32_t way, bool wrap);

/* The pen is now at this pixel, which may be off the canvas. While it is down it draws or erases a
 * line, and time waits. When it is lifted, the cells become the source. */
bool player_point(struct player *player, enum pen pen, int32_t x, int32_t y);

/* From now on the pen and stamps are mirrored about the cell that is at the centre of the screen.
 * See `mirrors` in source.h's recipe. */
void player_set_mirrors(struct player *player, int32_t mirrors);

/* Each is like a whole stroke. The first adds live cells, centred on a pixel. The second keeps the
 * cells on show, and their bounds unless the rule has its own. */
bool player_stamp(struct player *player, const glow_grid *stamp, int32_t x, int32_t y);
bool player_set_rule(struct player *player, const struct rule *rule);

/* Goes back to the moment before the last stroke, at -1, or on to the one after it again, at 1. */
bool player_undo(struct player *player, int32_t way);

/* See camera_pan(), camera_zoom() and camera_aim(). Each takes the camera from the director. */
void player_pan(struct player *player, double right, double down);
void player_zoom(struct player *player, double factor, double x, double y);
void player_aim(struct player *player, double x, double y, double span);

/* Gives the camera back to the director of a story. Otherwise, see director_fit(). */
void player_fit(struct player *player);

#endif
