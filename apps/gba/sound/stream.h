/* One piece of music, unpacked a frame at a time and round its loop, up to a second ahead of its
 * use. None of these calls may interrupt another. */
#ifndef GBA_SOUND_STREAM_H
#define GBA_SOUND_STREAM_H

#include "sound/clip.h"

/* Starts from the top of a piece. NULL is none. */
void stream_open(const sound_clip *piece);

/* Unpacks one more frame, if there is a piece and room for it. */
void stream_work_ahead(void);

/* The next frame's samples, good until the next call. It unpacks them if nothing has yet. */
const uint32_t *stream_take(void);

#endif
