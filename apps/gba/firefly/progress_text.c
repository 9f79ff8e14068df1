/* The numbers of the player's progress, as text. */
#include "art.h"
#include "progress.h"
#include "text.h"

#include <string.h>

const char *level_number_text(char text[TITLE_TEXT_BYTES], int32_t level) {
    memcpy(text, "1-1  ", sizeof "1-1  ");
    text[0] = (char)('1' + story_caves[level].level->world);
    text[2] = (char)('1' + level_position(level));
    return text;
}

const char *time_text(char text[TIME_TEXT_BYTES], uint32_t frames) {
    /* The clock is drawn every frame and division is slow: these are exact in the clock's range. */
    enum { TENTH_Q16 = 6554, SIXTIETH_Q16 = 1093 };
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

const char *par_text(char text[TIME_TEXT_BYTES], const struct level *level) {
    time_text(text, level->par_frames);
    text[sizeof "0:00" - 1] = '\0'; /* a par is whole seconds */
    return text;
}

const char *fraction_text(char text[TIME_TEXT_BYTES], int32_t part, int32_t whole) {
    char *end = text_number(text, (uint32_t)part, 1);
    *end++ = '/';
    text_number(end, (uint32_t)whole, 1);
    return text;
}
