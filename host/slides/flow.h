/* Matches dots so that neighbours stay neighbours.
 *
 * The library finds the shortest flights, which suits strokes. In a solid area it leaves most dots
 * at rest and sends the others through them, which looks like noise. Lowering the sum of squared
 * lengths instead makes the area flow as a whole. */
#ifndef SLIDES_FLOW_H
#define SLIDES_FLOW_H

#include "glowlife.h"

/* Turns `morph`, whose dots rest on one picture, into the flight to those of `target`. Both have
 * dots, `morph` has room for as many as `target`, and neither wraps. False if out of memory. */
bool flow_match(glow_morph *morph, const glow_morph *target);

#endif
