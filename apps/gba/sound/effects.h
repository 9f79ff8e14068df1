/* The sound effects that screens can ask for. */
#ifndef GBA_SOUND_EFFECTS_H
#define GBA_SOUND_EFFECTS_H

typedef enum sound_effect {
    /* On the PSG. */
    EFFECT_MOVE, /* a menu's pointer */
    EFFECT_ACCEPT,
    EFFECT_BACK,
    EFFECT_REFUSE,
    EFFECT_DRAW,
    EFFECT_ERASE,
    EFFECT_TURN,
    EFFECT_DASH,
    EFFECT_THORN,
    EFFECT_TAKE,
    EFFECT_PLACE,
    EFFECT_WAIT, /* Life is held */
    EFFECT_REWIND,
    EFFECT_SENSOR, /* one lights */
    EFFECT_SHUT,   /* a door */
    EFFECT_WARN,   /* the ghost foresees an explosion */
    /* Sampled. Two can sound at once. */
    EFFECT_SPARK,
    EFFECT_LAUNCH,
    EFFECT_BURN,
    EFFECT_EXIT_OPEN,
    EFFECT_WIN, /* this and the next hush the music while they play */
    EFFECT_LOSE,
    EFFECT_STAMP,
    EFFECT_SAVED,
    EFFECT_DOOR, /* opens */
    EFFECT_BOSS, /* a phase breaks */
    EFFECT_MEDAL,
    EFFECT_COUNT
} sound_effect;

#endif
