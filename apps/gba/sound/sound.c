#include "sound/sound.h"

#include <stdbool.h>
#include <stddef.h>

#include "hw/direct_sound.h"
#include "hw/fixed.h"
#include "hw/irq.h"
#include "hw/memory.h"
#include "hw/psg.h"
#include "hw/timer.h"
#include "sound/blips.h"
#include "sound/chimes.h"
#include "sound/clip.h"
#include "sound/mixer.h"
#include "sound/requests.h"
#include "sound/stream.h"

#define GAIN_STEP 12 /* the most that the music's gain moves in a frame, or it would click */
#define HALVES 2

/* Unpacking that starts by then is over long before the interrupt, so the stream needs no lock. */
#define LATEST_WORK_CYCLES (CYCLES_PER_FRAME * 3 / 4)
#define WORK_FRAMES 2 /* of music, in one frame: one to keep up, and one to gain */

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

IWRAM_DATA static struct {
    const sound_clip *piece; /* the last that was asked for */
    enum { STOPPED, PLAYING, LEAVING } state;
    uint32_t tick_frame, gain;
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

static bool has_time_to_spare(void) {
    const uint32_t start = irq_vblank_cycles; /* first, so that a VBlank in between means no */
    return timer_cycles() - start < LATEST_WORK_CYCLES;
}

void sound_work_ahead(void) {
    for (uint32_t i = 0; i < WORK_FRAMES && has_time_to_spare(); i++) {
        stream_work_ahead();
    }
}

void sound_play_music(sound_music piece) {
    requests.music = piece;
}

uint32_t sound_beat_frame(void) {
    return requests_beat_frame(&requests);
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

static uint32_t next_in_cycle(uint32_t frame, uint32_t frames) {
    return frame + 1 == frames ? 0 : frame + 1;
}

/* The beat runs from when a piece is asked for, before it can be heard. */
static void follow_request(void) {
    const sound_clip *piece = pieces[requests.music];
    requests.timed_music = requests.music;
    requests.beat_frame = music.tick_frame = 0;
    music.piece = piece;
    music.state = LEAVING;
    if (piece) {
        chimes_follow(piece->key, piece->tick_frames);
    }
}

static void keep_beat(void) {
    if (requests.timed_music != requests.music) {
        follow_request();
    }
    if (!music.piece) {
        return;
    }
    /* The tick's first samples were mixed one frame ago, so they sound now. */
    if (music.tick_frame == 0) {
        chimes_tick();
    }
    music.tick_frame = next_in_cycle(music.tick_frame, music.piece->tick_frames);
    requests.beat_frame = next_in_cycle(requests.beat_frame, music.piece->beat_frames);
}

/* The old piece fades out, and the new one starts on the beat after that. A piece that is turned
 * right down stops too, so that nothing is unpacked in vain. */
static void play_music(void) {
    uint32_t target = music_gains[requests.music_volume];
    if (music.state != PLAYING || target == 0) {
        if (music.state == STOPPED) {
            music.state = music.piece && target > 0 && requests.beat_frame == 0 ? PLAYING : STOPPED;
        } else if (music.gain == 0) {
            music.state = STOPPED;
            stream_open(music.piece);
        }
        target = music.state == PLAYING ? target : 0;
    }
    if (music.hushed > 0) {
        music.hushed--;
        target /= 8;
    }
    music.gain += (uint32_t)clamp((int32_t)(target - music.gain), -GAIN_STEP, GAIN_STEP);
    const uint32_t *frame = music.state == STOPPED ? NULL : stream_take();
    if (music.gain > 0) {
        mixer_fill(sounding_half(DIRECT_SOUND_A), frame, NULL, music.gain);
    } else {
        play_silence(DIRECT_SOUND_A);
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
    keep_beat();
    play_music();
    play_samples();
    chimes_fade();
    blips_advance();
}
