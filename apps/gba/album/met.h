/* Which of the known patterns the player has met in Firefly. */
#ifndef GBA_ALBUM_MET_H
#define GBA_ALBUM_MET_H

#include "album/patterns.h"
#include "save/save.h"

static inline bool pattern_met(int32_t index) {
    const int32_t level = known_patterns[index].level;
    return level != NOT_IN_ALBUM && save_get_result(level).won;
}

#endif
