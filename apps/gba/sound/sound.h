/* The cartridge's sound: music on Direct Sound A, sampled effects on B, and the PSG.
 *
 * sound_vblank() can do all the work. A screen's calls only leave it a request, so they cost a few
 * cycles, and a late frame never breaks the sound. */
#ifndef GBA_SOUND_H
#define GBA_SOUND_H

#include <stdint.h>

#include "glowlife.h"
#include "sound/effects.h"

#define SOUND_VOLUME_MAX 8
#define SOUND_SPARK_STEPS 8

typedef enum sound_music {
    MUSIC_NONE,
    MUSIC_GALLERY,
    MUSIC_WORLD_1, /* each world's beat is one of its generations */
    MUSIC_WORLD_2,
    MUSIC_WORLD_3,
    MUSIC_WORLD_4,
    MUSIC_BOSS, /* its beat is 12 frames */
    MUSIC_ENDING,
    MUSIC_COUNT
} sound_music;

/* Call once, before the VBlank interrupt is on. It takes timer 0, DMA 1 and DMA 2. */
void sound_start(void);

/* Call from the VBlank interrupt, at most 8,000 cycles after the VBlank begins. */
void sound_vblank(void);

/* Call last in a frame. If the frame has time to spare, this unpacks music that sound_vblank()
 * would otherwise have to, perhaps in a frame that has none. */
void sound_work_ahead(void);

/* Fades to a piece, which loops. Asking for the one that is playing changes nothing. */
void sound_play_music(sound_music piece);

/* How many frames the piece that was asked for is past its last beat. What is drawn in a frame
 * where this is 0 is seen as the beat is heard. Asking for a new piece counts as a beat, and from
 * then on this advances by one a frame, through the fade and at any volume. MUSIC_NONE gives 0. */
uint32_t sound_beat_frame(void);

void sound_play(sound_effect effect);

/* EFFECT_SPARK, so many steps up a scale. Steps past the last play the last. */
void sound_play_spark(uint32_t step);

/* Each from 0 to SOUND_VOLUME_MAX. The notes of births count as effects. */
void sound_set_volumes(uint32_t music, uint32_t effects);

/* Call as a generation begins: its births play a few notes in the music's key and on its beat. */
void sound_births(const glow_grid *now, const glow_grid *next);

#endif
