#include "select_text.h"

#include "hw/video.h"
#include "placard.h"
#include "progress.h"
#include "scenery.h"
#include "text.h"

enum { HEADING_TOP = 1, HEADING_MIDDLE = 9, PANEL_TOP = 110, MEDAL_MIDDLE = PANEL_TOP + 25 };
enum { MARGIN = 4, ICON = 16, BESIDE_ICON = ICON + 3, LETTERS_A_FRAME = 24 };
enum { LINE_NAME, LINE_AIMS, LINE_BESTS, LINE_KEYS };

static const uint8_t medal_lefts[MEDALS] = {MARGIN, 94, 180};

static struct {
    bool totals, aims;
    uint32_t medals;
} shown;

static struct text_place centred(uint8_t line) {
    return (struct text_place){line, SCREEN_WIDTH / 2, ALIGN_CENTRE};
}

static struct text_place beside_medal(int32_t medal, uint8_t line) {
    return (struct text_place){line, (uint8_t)(medal_lefts[medal] + BESIDE_ICON), ALIGN_LEFT};
}

static const char *number_text(char text[TIME_TEXT_BYTES], uint32_t number) {
    text_number(text, number, 1);
    return text;
}

static void put_total(struct text_place place, int32_t won, int32_t all) {
    char text[TIME_TEXT_BYTES];
    placard_put(PLACARD_STRIP, place, won == all ? INK_GOLD : INK_WHITE,
                fraction_text(text, won, all), "");
}

void select_text_heading(int32_t world, int32_t first, int32_t count) {
    static const char *const names[WORLDS + 1] = {"Moss Hollow", "Crystal Deep", "Tide Vault",
                                                  "Ember Core", "Beyond"};
    placard_add(PLACARD_STRIP, INK_WHITE, "<  ", names[world], "  >");
    shown.totals = world < WORLDS;
    if (shown.totals) {
        const struct totals totals = progress_totals(first, count);
        put_total((struct text_place){0, MARGIN + ICON, ALIGN_LEFT}, totals.lanterns, count);
        put_total((struct text_place){0, SCREEN_WIDTH - MARGIN - BESIDE_ICON, ALIGN_RIGHT},
                  totals.medals, count * MEDALS);
    }
}

/* The keys are typed first, so that they do not blink at each move. */
static void begin_panel(bool locked, const char *accept) {
    placard_clear_to_bar(PLACARD_PAGE);
    placard_put(PLACARD_PAGE, centred(LINE_KEYS), INK_GREY, locked ? "B: title" : accept,
                "   SELECT: album   START: menu");
    shown.aims = false;
}

static void put_aims(int32_t level) {
    const struct level *aims = story_caves[level].level;
    const save_result own = progress_result(level);
    char text[TIME_TEXT_BYTES];
    shown.aims = true;
    shown.medals = progress_medals(level);
    placard_put(PLACARD_PAGE, beside_medal(0, LINE_AIMS), INK_GREY, "Par ", par_text(text, aims));
    placard_put(PLACARD_PAGE, beside_medal(1, LINE_AIMS), INK_GREY, "Par cells ",
                number_text(text, aims->fewest_cells));
    placard_put(PLACARD_PAGE, beside_medal(2, LINE_AIMS), INK_GREY, "Unhurt", "");
    placard_put(PLACARD_PAGE, beside_medal(0, LINE_BESTS), INK_WHITE, "Best ",
                own.won ? time_text(text, own.best_frames) : "-");
    placard_put(PLACARD_PAGE, beside_medal(1, LINE_BESTS), INK_WHITE, "Best ",
                own.won ? number_text(text, own.fewest_cells) : "-");
    placard_put(PLACARD_PAGE, beside_medal(2, LINE_BESTS), INK_WHITE,
                (shown.medals & MEDAL_UNHURT) != 0 ? "Yes" : "-", "");
}

void select_text_level(int32_t level) {
    static const struct text_place name = {LINE_NAME, MARGIN, ALIGN_LEFT};
    static const struct text_place note = {LINE_NAME, SCREEN_WIDTH - MARGIN, ALIGN_RIGHT};
    const enum lantern lantern = progress_lantern(level);
    const bool locked = lantern == LANTERN_LOCKED;
    const save_result old = progress_first_edition(level);
    char text[TIME_TEXT_BYTES];
    begin_panel(locked, "A: play");
    placard_put(PLACARD_PAGE, name, locked ? INK_GREY : INK_GOLD, level_number_text(text, level),
                story_caves[level].level->name);
    if (old.won) {
        placard_put(PLACARD_PAGE, note, INK_GREY, "1st edition ", time_text(text, old.best_frames));
    } else if (progress_result(level).skipped) {
        placard_put(PLACARD_PAGE, note, INK_WHITE, "Skipped", "");
    } else if (level_is_boss(story_caves[level].level)) {
        placard_put(PLACARD_PAGE, note, INK_RED, "Boss", "");
    }
    if (locked) {
        placard_put(PLACARD_PAGE, centred(LINE_AIMS), INK_WHITE, "Win the level before this one,",
                    "");
        placard_put(PLACARD_PAGE, centred(LINE_BESTS), INK_WHITE, "or skip it from its pause menu.",
                    "");
    } else {
        put_aims(level);
    }
}

void select_text_extra(enum extra extra, bool locked) {
    static const char *const lines[EXTRAS][2] = {{"Endless", "How many sparks can you gather?"},
                                                 {"The Last Light", "The story's opening"},
                                                 {"Three Make a Fourth", "The story's ending"}};
    char text[TIME_TEXT_BYTES];
    begin_panel(locked, extra == EXTRA_ENDLESS ? "A: play" : "A: watch");
    placard_put(PLACARD_PAGE, centred(LINE_NAME), locked ? INK_GREY : INK_GOLD,
                locked ? "Locked" : lines[extra][0], "");
    placard_put(PLACARD_PAGE, centred(LINE_AIMS), INK_WHITE,
                locked ? "Win the last level to see the ending." : lines[extra][1], "");
    if (extra == EXTRA_ENDLESS) {
        placard_put(PLACARD_PAGE, centred(LINE_BESTS), INK_WHITE, "High score ",
                    number_text(text, save_get_high_score()));
    }
}

void select_text_draw(void) {
    if (shown.totals) {
        scenery_sprite(&sheet_lantern, LANTERN_LIT, MARGIN + ICON / 2 - 1, HEADING_MIDDLE, 0);
        scenery_sprite(&sheet_medal, 2 * MEDALS, SCREEN_WIDTH - MARGIN - ICON / 2, HEADING_MIDDLE,
                       0);
    }
    for (uint32_t medal = 0; shown.aims && medal < MEDALS; medal++) {
        const bool won = (shown.medals >> medal & 1U) != 0;
        scenery_sprite(&sheet_medal, won ? medal : MEDALS + medal, medal_lefts[medal] + ICON / 2,
                       MEDAL_MIDDLE, 0);
    }
    placard_type(PLACARD_PAGE, LETTERS_A_FRAME);
    placard_draw(PLACARD_STRIP, HEADING_TOP);
    placard_draw(PLACARD_PAGE, PANEL_TOP);
}
