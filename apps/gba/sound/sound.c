#include "sound/sound.h"

#include <stdbool.h>
#include <stddef.h>

#include "hw/direct_sound.h"
#include "hw/fixed.h"
#include "hw/memory.h"
#include "hw/psg.h"
#include "sound/blips.h"
#include "sound/chimes.h"
#include "sound/clip.h"
#include "sound/mixer.h"
#include "sound/requests.h"

#define GAIN_STEP 12 /* the most that the music's gain moves in a frame, or it would click */
#define HALVES 2

_Static_assert(DIRECT_SOUND_FRAME_SAMPLES == 304, "mixer.S has this figure too");

/* clips.S puts these in the ROM. */
extern const sound_clip clip_gallery, clip_world_1, clip_world_2, clip_world_3, clip_world_4,
    clip_boss, clip_ending, clip_spark, clip_launch, clip_burn, clip_exit_open, clip_win, clip_lose,
    clip_stamp, clip_saved, clip_door, clip_break, clip_medal;

static const sound_clip *const pieces[MUSIC_COUNT] = {
    [MUSIC_GALLERY] = &clip_gallery, [MUSIC_WORLD_1] = &clip_world_1,
    [MUSIC_WORLD_2] = &clip_world_2, [MUSIC_WORLD_3] = &clip_world_3,
    [MUSIC_WORLD_4] = &clip_world_4, [MUSIC_BOSS] = &clip_boss,
    [MUSIC_ENDING] = &clip_ending};

static const sound_clip *const samples[EFFECT_COUNT] = {
    [EFFECT_SPARK] = &clip_spark, [EFFECT_LAUNCH] = &clip_launch,
    [EFFECT_BURN] = &clip_burn,   [EFFECT_EXIT_OPEN] = &clip_exit_open,
    [EFFECT_WIN] = &clip_win,     [EFFECT_LOSE] = &clip_lose,
    [EFFECT_STAMP] = &clip_stamp, [EFFECT_SAVED] = &clip_saved,
    [EFFECT_DOOR] = &clip_door,   [EFFECT_BOSS] = &clip_break,
    [EFFECT_MEDAL] = &clip_medal};

/* About 3 dB a step. */
static const uint16_t music_gains[SOUND_VOLUME_MAX + 1] = {0,  24,  34,  48,         67,
                                                           94, 131, 183, MIXER_UNITY};

IWRAM_DATA static volatile sound_requests requests;

/* The beat of the piece that was last asked for, which runs before that piece can be heard. */
IWRAM_DATA static volatile struct { uint32_t piece, frame; } beat;

IWRAM_DATA static struct {
    const sound_clip *clip;
    bool leaving;
    uint32_t frame, tick_frame, gain;
    uint32_t hushed; /* frames left */
} music;

typedef struct voice {
    const uint32_t *samples;
    uint32_t frames; /* left */
} voice;

/* When two sampled effects overlap, the older is at half its level. */
IWRAM_DATA static voice newer, older;
IWRAM_DATA static uint32_t effects_volume;

/* How many halves of each channel's buffer still hold sound. */
IWRAM_DATA static uint32_t sounding[2];

void sound_start(void) {
    psg_start();
    chimes_start();
    direct_sound_start();
}

void sound_play_music(sound_music piece) {
    requests.music = piece;
}

uint32_t sound_beat_frame(void) {
    return beat.piece == requests.music ? beat.frame : 0;
}

static void request(sound_effect effect, uint32_t bar) {
    uint32_t asked = requests.asked;
    if (asked - requests.served < SOUND_QUEUE) {
        requests.effects[asked % SOUND_QUEUE].effect = (uint8_t)effect;
        requests.effects[asked % SOUND_QUEUE].bar = (uint8_t)bar;
        requests.asked = asked + 1;
    }
}

void sound_play(sound_effect effect) {
    request(effect, 0);
}

void sound_play_spark(uint32_t step) {
    request(EFFECT_SPARK, step < SOUND_SPARK_STEPS ? step : SOUND_SPARK_STEPS - 1);
}

void sound_set_volumes(uint32_t of_music, uint32_t of_effects) {
    requests.music_volume = of_music;
    requests.effects_volume = of_effects;
}

void sound_births(const glow_grid *now, const glow_grid *next) {
    requests.phrase = chimes_compose(now, next);
}

/* Silence costs nothing once both halves hold it. */
static void play_silence(direct_sound_channel channel) {
    if (sounding[channel] > 0) {
        sounding[channel]--;
        mixer_fill(direct_sound_back(channel), mixer_silence, NULL, MIXER_UNITY);
    }
}

static uint32_t *sounding_half(direct_sound_channel channel) {
    sounding[channel] = HALVES;
    return direct_sound_back(channel);
}

/* A sampled effect is one bar of its score. */
static void start_effect(sound_effect effect, uint32_t bar) {
    const sound_clip *clip = samples[effect];
    if (!clip) {
        blips_play(effect);
        return;
    }
    if (newer.frames >= older.frames) {
        older = newer;
    }
    newer = (voice){clip_samples(clip, bar * clip->bar_frames), clip->bar_frames};
    if ((effect == EFFECT_WIN || effect == EFFECT_LOSE) && effects_volume > 0) {
        music.hushed = clip->bar_frames * 3U / 4;
    }
}

static void serve_requests(void) {
    if (effects_volume != requests.effects_volume) {
        effects_volume = requests.effects_volume;
        psg_set_volume(effects_volume);
    }
    for (uint32_t i = requests.served; i != requests.asked; requests.served = ++i) {
        start_effect(requests.effects[i % SOUND_QUEUE].effect,
                     requests.effects[i % SOUND_QUEUE].bar);
    }
    if (requests.phrase) {
        chimes_queue(requests.phrase);
        requests.phrase = 0;
    }
}

static void keep_beat(const sound_clip *wanted) {
    if (beat.piece != requests.music) {
        beat.piece = requests.music;
        beat.frame = 0;
        music.leaving = true;
    }
    if (wanted && ++beat.frame == wanted->beat_frames) {
        beat.frame = 0;
    }
}

static void play_music(void) {
    const sound_clip *wanted = pieces[requests.music];
    keep_beat(wanted);
    uint32_t target = music.leaving ? 0 : music_gains[requests.music_volume];
    if (music.hushed > 0) {
        music.hushed--;
        target /= 8;
    }
    const int32_t rise = (int32_t)((music.clip ? target : 0) - music.gain);
    music.gain += (uint32_t)clamp(rise, -GAIN_STEP, GAIN_STEP);
    if (music.leaving && music.gain == 0 && beat.frame == 0) {
        music.leaving = false;
        music.clip = wanted;
        music.frame = music.tick_frame = 0;
        chimes_set_key(wanted ? wanted->key : 0);
    }
    if (music.gain > 0) {
        mixer_fill(sounding_half(DIRECT_SOUND_A), clip_samples(music.clip, music.frame), NULL,
                   music.gain);
    } else {
        play_silence(DIRECT_SOUND_A);
    }
    if (!music.clip) {
        return;
    }
    /* The tick's first samples were mixed one frame ago, so they sound now. */
    if (music.tick_frame == 1) {
        chimes_tick();
    }
    if (++music.tick_frame == music.clip->tick_frames) {
        music.tick_frame = 0;
    }
    if (++music.frame == music.clip->frames) {
        music.frame = 0;
    }
}

static const uint32_t *take_frame(voice *from) {
    from->frames--;
    from->samples += DIRECT_SOUND_FRAME_WORDS;
    return from->samples - DIRECT_SOUND_FRAME_WORDS;
}

static void play_samples(void) {
    if (newer.frames == 0 && older.frames == 0) {
        play_silence(DIRECT_SOUND_B);
        return;
    }
    mixer_fill(sounding_half(DIRECT_SOUND_B), newer.frames ? take_frame(&newer) : mixer_silence,
               older.frames ? take_frame(&older) : NULL,
               effects_volume * (MIXER_UNITY / SOUND_VOLUME_MAX));
}

void sound_vblank(void) {
    direct_sound_swap();
    serve_requests();
    play_music();
    play_samples();
    chimes_fade();
    blips_advance();
}
