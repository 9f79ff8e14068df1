/* The effects that play on the PSG's sweep and noise channels, one at a time. */
#ifndef GBA_SOUND_BLIPS_H
#define GBA_SOUND_BLIPS_H

#include "sound/effects.h"

void blips_play(sound_effect effect);

/* Call every frame. */
void blips_advance(void);

#endif
