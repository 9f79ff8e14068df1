#include "album/patterns.h"
#include "hw/fixed.h"
#include "hw/video.h"
#include "labels.h"
#include "motes.h"
#include "pages.h"
#include "progress.h"
#include "save/save.h"
#include "sound/sound.h"
#include "text.h"

#include <string.h>

enum { LOSS_TOP = 48, WIN_TOP = 22, MEDAL_ROW = WIN_TOP + 26, NEWS_TOP = WIN_TOP + 64 };
enum { WARNING_TOP = SCREEN_HEIGHT - PLACARD_BAR_HEIGHT - LABEL_HEIGHT - 4 };
enum { COLUMN_PITCH = 72, LINE_RUN = 3, LINE_GOAL, MEDAL_FRAMES = 28 };

static struct result {
    int32_t level;
    uint32_t news;          /* as progress_record_win() returns them */
    uint32_t medals, shown; /* those that are held, and of those the ones on show */
    uint32_t frames;
    bool high_score, first_win;
} result;

void result_enter(int32_t chosen) {
    result = (struct result){.level = chosen};
}

void result_follow(const struct game *game, uint32_t events) {
    if ((events & EVENT_SPARK) != 0 && game_level(game)->endless) {
        result.high_score |= progress_record_score(game->score);
    }
    if ((events & EVENT_WIN) != 0) {
        result.first_win = !progress_result(result.level).won;
        result.news = progress_record_win(result.level, game);
        result.medals = progress_medals(result.level);
        result.shown = result.medals & ~result.news;
    }
}

static uint8_t column_of(int32_t medal) {
    return (uint8_t)(SCREEN_WIDTH / 2 + (medal - 1) * COLUMN_PITCH);
}

/* Under a medal: what this run came to, and then what the medal asks. */
static void tell_run(int32_t medal, bool earns, const char *first, const char *second) {
    placard_put(PLACARD_PAGE, (struct text_place){LINE_RUN, column_of(medal), ALIGN_CENTRE},
                earns ? INK_GOLD : INK_WHITE, first, second);
}

static void tell_goal(int32_t medal, const char *first, const char *second) {
    placard_put(PLACARD_PAGE, (struct text_place){LINE_GOAL, column_of(medal), ALIGN_CENTRE},
                INK_GREY, first, second);
}

/* The patterns that this level's first win puts in the album, as many as fit. Returns whether there
 * are any. */
static bool tell_album(const struct level *level) {
    static const char more[] = "...";
    char line[2 * PLACARD_LINE_BYTES] = "New in the album:";
    const char *before = " ";
    for (int32_t i = 0; i < PATTERNS; i++) {
        if (known_patterns[i].level != level->id) {
            continue;
        }
        const size_t length = strlen(line);
        strncat(line, before, sizeof line - 1 - length);
        strncat(line, known_patterns[i].name, sizeof line - 1 - strlen(line));
        before = ", ";
        if (text_width(line) > SCREEN_WIDTH - 2 * CELL ||
            strlen(line) + sizeof more > PLACARD_LINE_BYTES) {
            memcpy(line + length, more, sizeof more);
            break;
        }
    }
    if (*before == ',') {
        placard_line(PLACARD_STRIP, INK_GOLD, line);
    }
    return *before == ',';
}

static void tell_win(const struct game *game) {
    enum { TIME, CELLS, HURTS };
    const struct level *level = game_level(game);
    char text[TIME_TEXT_BYTES];
    pages_add_title(PLACARD_PAGE, game, result.level);
    tell_run(TIME, game->frames <= level->par_frames, time_text(text, game->frames), "");
    tell_goal(TIME, "Par ", par_text(text, level));
    text_number(text, game->cells_changed, 1);
    tell_run(CELLS, game->cells_changed <= level->fewest_cells, text,
             game->cells_changed == 1 ? " cell" : " cells");
    text_number(text, level->fewest_cells, 1);
    tell_goal(CELLS, "Par cells ", text);
    text_number(text, game->hurts, 1);
    tell_run(HURTS, game->hurts == 0, text, game->hurts == 1 ? " hurt" : " hurts");
    tell_goal(HURTS, "Unhurt", "");
    if (result.first_win && tell_album(level)) {
        placard_line(PLACARD_STRIP, INK_WHITE, "A: onward   SELECT: again   B: levels");
    } else {
        placard_line(PLACARD_STRIP, INK_WHITE, "A: onward");
        placard_line(PLACARD_STRIP, INK_GREY, "SELECT: try again   B: levels");
    }
}

static void tell_score(const struct game *game) {
    char text[TIME_TEXT_BYTES];
    placard_line(PLACARD_PAGE, INK_RED, "Your light went out");
    text_number(text, game->score, 1);
    placard_add(PLACARD_PAGE, INK_WHITE, "Sparks: ", text, "");
    text_number(text, save_get_high_score(), 1);
    if (result.high_score) {
        placard_line(PLACARD_PAGE, INK_GOLD, "A new best!");
    } else {
        placard_add(PLACARD_PAGE, INK_GREY, "Best ", text, "");
    }
    placard_line(PLACARD_STRIP, INK_WHITE, "A: try again");
    placard_line(PLACARD_STRIP, INK_GREY, "B: levels");
}

static void tell_loss(const struct game *game) {
    const bool nest = game->fly.health > 0;
    placard_line(PLACARD_PAGE, INK_RED, nest ? "The nest is spoilt" : "Your light went out");
    placard_line(PLACARD_PAGE, INK_WHITE,
                 nest ? "A cell came to life in it." : "You have no hearts left.");
    placard_line(PLACARD_STRIP, INK_WHITE, "A or L: rewind");
    placard_line(PLACARD_STRIP, INK_GREY, "SELECT: retry   B: levels");
}

void result_open(const struct game *game) {
    placard_clear(PLACARD_PAGE);
    placard_clear_to_bar(PLACARD_STRIP);
    if (game->outcome == OUTCOME_WON) {
        motes_clear();
        tell_win(game);
    } else if (game_level(game)->endless) {
        tell_score(game);
    } else {
        tell_loss(game);
    }
}

enum choice result_update(const struct game *game, const key_state *keys) {
    if ((keys->pressed & (KEY_A | KEY_START)) == 0) {
        return (keys->pressed & KEY_B) != 0 ? CHOICE_LEAVE : CHOICE_NONE;
    }
    if (game->outcome == OUTCOME_WON) {
        return CHOICE_ONWARD;
    }
    return game_level(game)->endless ? CHOICE_RETRY : CHOICE_REWIND;
}

/* Each new medal has its moment, one after another. */
static void celebrate(void) {
    const uint32_t waiting = result.news & result.medals & ~result.shown;
    if (++result.frames % MEDAL_FRAMES == 0 && waiting != 0) {
        const int32_t medal = __builtin_ctz(waiting);
        const glow_subpx at[AXES] = {column_of(medal) * GLOW_SUBPX, MEDAL_ROW * GLOW_SUBPX};
        result.shown |= 1U << medal;
        motes_burst(&sheet_glint, at, 5 * GLOW_SUBPX / 2);
        sound_play(EFFECT_MEDAL);
    }
}

static void draw_centred(enum label label, const char *text, enum tone tone, int32_t x, int32_t y) {
    label_draw(label, x - label_set(label, text, tone) / 2, y);
}

static void draw_medals(void) {
    celebrate();
    motes_draw((struct point){0, 0});
    for (int32_t medal = 0; medal < MEDALS; medal++) {
        const bool shown = (result.shown >> medal & 1) != 0;
        const bool is_new = shown && (result.news >> medal & 1) != 0;
        const int32_t bob = is_new ? fixed_round(2 * fixed_sin(result.frames * 5)) : 0;
        scenery_sprite(&sheet_medal, (uint32_t)(shown ? medal : MEDALS + medal), column_of(medal),
                       MEDAL_ROW + bob, 0);
        if (is_new) {
            draw_centred(LABEL_TOUCH, "New medal!", TONE_GOOD, column_of(medal), NEWS_TOP);
        } else if (medal == 0 && (result.news & NEW_BEST_TIME) != 0) {
            draw_centred(LABEL_NEIGHBOURS, "New best!", TONE_GOOD, column_of(medal), NEWS_TOP);
        }
    }
}

void result_draw(const struct game *game) {
    const bool won = game->outcome == OUTCOME_WON;
    placard_draw(PLACARD_PAGE, won ? WIN_TOP : LOSS_TOP);
    placard_draw(PLACARD_STRIP, SCREEN_HEIGHT - PLACARD_BAR_HEIGHT);
    if ((won || game_level(game)->endless) && save_needs_warning()) {
        draw_centred(LABEL_VERDICT, "Not saving", TONE_BAD, SCREEN_WIDTH / 2, WARNING_TOP);
    }
    if (won) {
        draw_medals();
    } else if (game->fly.health > 0) {
        scenery_sprite(&sheet_kind, 2 * SENSOR_NEST + 1, SCREEN_WIDTH / 2, LOSS_TOP - CELL, 0);
    }
}
