/* Specks of light that drift and die. They are only for show. */
#ifndef FIREFLY_MOTES_H
#define FIREFLY_MOTES_H

#include "logic/body.h"
#include "scenery.h"

void motes_clear(void);

/* A new mote takes the place of the oldest. */
void motes_add(const struct sheet *sheet, const struct body *from);

/* Eight of them, flying apart at this speed. */
void motes_burst(const struct sheet *sheet, const glow_subpx at[AXES], glow_subpx speed);
void motes_burst_at(const struct sheet *sheet, struct place place, glow_subpx speed);

/* Moves them on by a frame, and lists them. */
void motes_draw(struct point camera);

#endif
