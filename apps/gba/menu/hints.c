#include "menu/hints.h"

#include <stddef.h>

enum { NEWS_FRAMES = 120 };

static struct {
    const char *drawn; /* The tests read this from the ROM's memory: keep it first. */
    const char *text, *news;
    ui_label label;
    uint32_t news_frames;
} hints;

void hints_enter(void) {
    hints.label = ui_take_label(SCREEN_WIDTH);
    hints.drawn = NULL;
    hints.news_frames = 0;
}

void hints_set(const char *text) {
    if (text != hints.text && hints.news_frames < NEWS_FRAMES) {
        hints.news_frames = 0;
    }
    hints.text = text;
}

void hints_tell(const char *news) {
    hints.news = news;
    hints.news_frames = NEWS_FRAMES;
}

void hints_draw(ui_strip place) {
    const bool telling = hints.news_frames > 0;
    const char *wanted = telling ? hints.news : hints.text;
    hints.news_frames -= telling;
    if (wanted != hints.drawn) {
        hints.drawn = wanted;
        ui_label_centre(&hints.label, SCREEN_WIDTH, wanted, telling ? UI_AMBER : UI_WHITE);
    }
    ui_set_strip(place);
    if (place != UI_STRIP_NONE) {
        ui_label_show(&hints.label, 0,
                      place == UI_STRIP_TOP ? 0 : SCREEN_HEIGHT - UI_LABEL_HEIGHT + 1, 0);
    }
}
