#include "progress.h"

#include "art.h"

_Static_assert(LEVEL_ID_MAX < SAVE_LEVEL_IDS, "each level has a place in the save");

int32_t level_position(int32_t level) {
    int32_t first = level;
    while (first > 0 && story_caves[first - 1].level->world == story_caves[level].level->world) {
        first--;
    }
    return level - first;
}

save_result progress_result(int32_t level) {
    return save_get_result(story_caves[level].level->id);
}

save_result progress_first_edition(int32_t level) {
    const int32_t place = (int32_t)story_caves[level].level->replaces;
    return place == REPLACES_NONE ? (save_result){0} : save_get_first_edition(place);
}

static bool passed_in_this_edition(int32_t level) {
    const save_result result = progress_result(level);
    return result.won || result.skipped;
}

/* New levels now stand between some that followed each other then. */
static bool open_in_first_edition(int32_t level) {
    if (story_caves[level].level->replaces == REPLACES_NONE) {
        return false;
    }
    int32_t before = level - 1;
    while (before > 0 && story_caves[before].level->replaces == REPLACES_NONE) {
        before--;
    }
    return progress_first_edition(before).won;
}

enum lantern progress_lantern(int32_t level) {
    const save_result own = progress_result(level);
    const save_result old = progress_first_edition(level);
    if (own.won || old.won) {
        return own.unhurt || old.unhurt ? LANTERN_GOLDEN : LANTERN_LIT;
    }
    if (own.skipped) {
        return LANTERN_SKIPPED;
    }
    const bool open = level == 0 || passed_in_this_edition(level - 1) ||
                      progress_first_edition(level - 1).won || open_in_first_edition(level);
    return open ? LANTERN_OPEN : LANTERN_LOCKED;
}

uint32_t progress_medals(int32_t level) {
    const struct level *aims = story_caves[level].level;
    const save_result own = progress_result(level);
    return (own.won && own.best_frames <= aims->par_frames ? MEDAL_PAR : 0U) |
           (own.won && own.fewest_cells <= aims->fewest_cells ? MEDAL_FEWEST : 0U) |
           (own.unhurt || progress_first_edition(level).unhurt ? MEDAL_UNHURT : 0U);
}

struct totals progress_totals(int32_t first, int32_t count) {
    struct totals totals = {0, 0};
    for (int32_t level = first; level < first + count; level++) {
        totals.lanterns += progress_lantern(level) >= LANTERN_LIT;
        totals.medals += __builtin_popcount(progress_medals(level));
    }
    return totals;
}

int32_t progress_frontier(void) {
    int32_t level = story_cave_count;
    while (level > 0 && !passed_in_this_edition(level - 1)) {
        level--;
    }
    return level;
}

bool progress_finished(void) {
    return progress_result(story_cave_count - 1).won;
}

uint32_t progress_record_win(int32_t level, const struct game *game) {
    const uint32_t medals_before = progress_medals(level);
    const save_result before = progress_result(level);
    const uint8_t changed =
        (uint8_t)(game->cells_changed < UINT8_MAX ? game->cells_changed : UINT8_MAX);
    save_result result = {game->frames, changed, .won = true, .unhurt = game->hurts == 0};
    if (before.won) {
        result.best_frames = game->frames < before.best_frames ? game->frames : before.best_frames;
        result.fewest_cells = changed < before.fewest_cells ? changed : before.fewest_cells;
        result.unhurt |= before.unhurt;
    }
    save_set_result(story_caves[level].level->id, result);
    return (progress_medals(level) & ~medals_before) |
           (result.best_frames < before.best_frames ? NEW_BEST_TIME : 0U);
}

bool progress_record_score(uint32_t score) {
    const bool better = score > save_get_high_score();
    if (better) {
        save_set_high_score(score);
    }
    return better;
}

bool progress_can_skip(int32_t level) {
    return level + 1 < story_cave_count && progress_lantern(level + 1) == LANTERN_LOCKED;
}

void progress_skip(int32_t level) {
    if (progress_can_skip(level)) {
        save_set_result(story_caves[level].level->id, (save_result){.skipped = true});
    }
}
