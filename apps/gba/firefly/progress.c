#include "progress.h"

#include "art.h"
#include "save/save.h"

#include <string.h>

_Static_assert(WORLDS *WORLD_LEVELS_MAX <= SAVE_FIRST_EDITION_LEVELS, "each level has a place in the save");

int32_t level_position(int32_t level) {
    int32_t first = level;
    while (first > 0 && story_caves[first - 1].level->world == story_caves[level].level->world) {
        first--;
    }
    return level - first;
}

/* Each world has its own run of places, so a level added to its end moves nobody's times. */
static int32_t place_in_save(int32_t level) {
    return story_caves[level].level->world * WORLD_LEVELS_MAX + level_position(level);
}

const char *level_number_text(char text[TITLE_TEXT_BYTES], int32_t level) {
    memcpy(text, "1-1  ", sizeof "1-1  ");
    text[0] = (char)('1' + story_caves[level].level->world);
    text[2] = (char)('1' + level_position(level));
    return text;
}

const char *time_text(char text[TIME_TEXT_BYTES], uint32_t frames) {
    /* The clock is drawn every frame and division is slow: these are exact in the clock's range. */
    enum { TENTHS_A_FRAME_Q16 = 10972, TENTH_Q16 = 6554, SIXTIETH_Q16 = 1093 };
    const uint32_t tenths =
        (frames < GAME_FRAMES_MAX ? frames : GAME_FRAMES_MAX) * TENTHS_A_FRAME_Q16 >> 16;
    const uint32_t seconds = tenths * TENTH_Q16 >> 16;
    const uint32_t minutes = seconds * SIXTIETH_Q16 >> 16;
    const uint32_t tens = seconds * TENTH_Q16 >> 16;
    text[0] = (char)('0' + minutes);
    text[1] = ':';
    text[2] = (char)('0' + tens - 6 * minutes);
    text[3] = (char)('0' + seconds - 10 * tens);
    text[4] = '.';
    text[5] = (char)('0' + tenths - 10 * seconds);
    text[6] = '\0';
    return text;
}

uint32_t progress_best(int32_t level) {
    return save_get_progress()->best_frames[place_in_save(level)];
}

bool progress_unhurt(int32_t level) {
    return ((save_get_progress()->unhurt >> place_in_save(level)) & 1U) != 0;
}

bool progress_open(int32_t level) {
    return level == 0 || progress_best(level - 1) != 0 || progress_best(level) != 0;
}

bool progress_record_win(int32_t level, const struct game *game) {
    save_progress progress = *save_get_progress();
    uint32_t *best = &progress.best_frames[place_in_save(level)];
    const bool better = *best == 0 || game->frames < *best;
    *best = better ? game->frames : *best;
    progress.unhurt |= (uint32_t)(game->hurts == 0) << place_in_save(level);
    save_set_progress(&progress);
    return better;
}

bool progress_record_score(uint32_t score) {
    if (score <= save_get_progress()->high_score) {
        return false;
    }
    save_progress progress = *save_get_progress();
    progress.high_score = score;
    save_set_progress(&progress);
    return true;
}
