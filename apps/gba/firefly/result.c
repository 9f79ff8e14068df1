#include "hw/video.h"
#include "pages.h"
#include "progress.h"
#include "save/save.h"
#include "text.h"

enum { PAGE_TOP = 42 };

static struct {
    int32_t level;
    bool new_best;
} result;

void result_enter(int32_t chosen) {
    result.level = chosen;
    result.new_best = false;
}

void result_follow(const struct game *game, uint32_t events) {
    if ((events & EVENT_SPARK) != 0 && game_level(game)->endless) {
        result.new_best |= progress_record_score(game->score);
    }
    if ((events & EVENT_WIN) != 0) {
        result.new_best = (progress_record_win(result.level, game) & NEW_BEST_TIME) != 0;
    }
}

static void tell_win(const struct game *game) {
    char text[TIME_TEXT_BYTES];
    pages_add_title(PLACARD_PAGE, game, result.level);
    placard_add(PLACARD_PAGE, INK_WHITE, "Time ", time_text(text, game->frames), "");
    placard_line(PLACARD_STRIP, INK_WHITE, "A: onward");
    placard_line(PLACARD_STRIP, INK_GREY, "SELECT: try again   B: levels");
}

static void tell_score(const struct game *game) {
    char text[TIME_TEXT_BYTES];
    placard_line(PLACARD_PAGE, INK_RED, "Your light went out");
    text_number(text, game->score, 1);
    placard_add(PLACARD_PAGE, INK_WHITE, "Sparks: ", text, "");
    text_number(text, save_get_high_score(), 1);
    if (result.new_best) {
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

void result_draw(const struct game *game) {
    (void)game;
    placard_draw(PLACARD_PAGE, PAGE_TOP);
    placard_draw(PLACARD_STRIP, SCREEN_HEIGHT - PLACARD_BAR_HEIGHT);
}
