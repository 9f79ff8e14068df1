/* What the player has done, kept in the cartridge's save. Levels are indices of story_caves. */
#ifndef FIREFLY_PROGRESS_H
#define FIREFLY_PROGRESS_H

#include "logic/game.h"
#include "save/save.h"

enum { TIME_TEXT_BYTES = 12, TITLE_TEXT_BYTES = 8 };

/* A level's state, in the order of sheet_lantern. */
enum lantern { LANTERN_LOCKED, LANTERN_OPEN, LANTERN_SKIPPED, LANTERN_LIT, LANTERN_GOLDEN };

/* A bit for each medal, in the order of sheet_medal. Each can be won in a different run. */
enum { MEDAL_PAR = 1 << 0, MEDAL_FEWEST = 1 << 1, MEDAL_UNHURT = 1 << 2, MEDALS = 3 };
enum { NEW_BEST_TIME = 1 << MEDALS };

/* How many levels come before this one in its world. */
int32_t level_position(int32_t level);

/* Such as "2-3  ", "0:41.5", "0:45" and "5/8". Each returns `text`. */
const char *level_number_text(char text[TITLE_TEXT_BYTES], int32_t level);
const char *time_text(char text[TIME_TEXT_BYTES], uint32_t frames);
const char *par_text(char text[TIME_TEXT_BYTES], const struct level *level);
const char *fraction_text(char text[TIME_TEXT_BYTES], int32_t part, int32_t whole);

/* The level's own result; and that of the first edition's level that it replaces, from which it
 * inherits its lantern, lit or golden, but no time. */
save_result progress_result(int32_t level);
save_result progress_first_edition(int32_t level);

enum lantern progress_lantern(int32_t level);
uint32_t progress_medals(int32_t level);

/* Of `count` levels from `first`: the lanterns that are lit, and the medals won. */
struct totals {
    int32_t lanterns, medals;
};
struct totals progress_totals(int32_t first, int32_t count);

/* The level after the furthest that was won or skipped in this edition: up to story_cave_count. */
int32_t progress_frontier(void);

/* Whether the last level has been won, which the ending needs. */
bool progress_finished(void);

/* Returns the medals that it added, and NEW_BEST_TIME if it beat an earlier time. */
uint32_t progress_record_win(int32_t level, const struct game *game);

/* Returns whether it was a new high score. */
bool progress_record_score(uint32_t score);

/* Skipping opens the next level, so it is offered while there is one and it is locked. The endless
 * cave, which is level story_cave_count, has none. */
bool progress_can_skip(int32_t level);
void progress_skip(int32_t level);

#endif
