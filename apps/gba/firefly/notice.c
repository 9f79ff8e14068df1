#include "notice.h"

#include "hud.h"
#include "hw/fixed.h"
#include "hw/video.h"
#include "labels.h"
#include "pages.h"
#include "placard.h"

enum { SHOWN_FRAMES = 330, HINT_READ = 120, DOUBT_AGAIN = 1500 /* frames */ };
enum { SLIDE = 2, MARGIN = 2 /* pixels */ };

uint32_t notice_topic;

static struct {
    int32_t age, showing; /* frames, and rows of pixels */
    int32_t doubt_rest;   /* frames until a doubt may be shown again */
    bool on_top, leaving;
} notice;

static void begin(enum topic topic) {
    placard_clear_to_bar(PLACARD_STRIP);
    notice_topic = topic;
    notice.age = notice.showing = 0;
    notice.leaving = false;
}

void notice_hint(const struct game *game, int32_t chosen) {
    static const char *const phases[LEVEL_PHASES_MAX] = {"", "Second phase", "Third phase"};
    begin(TOPIC_HINT);
    if (game->room.phase == 0) {
        pages_add_title(PLACARD_STRIP, game, chosen);
    } else {
        placard_line(PLACARD_STRIP, INK_GOLD, phases[game->room.phase]);
    }
    placard_line(PLACARD_STRIP, INK_WHITE, room_phase(&game->room)->hint);
}

void notice_clear(void) {
    notice_topic = TOPIC_NONE;
    notice.showing = notice.doubt_rest = 0;
}

void notice_prospect(enum prospect prospect) {
    notice.doubt_rest -= notice.doubt_rest > 0;
    if (prospect == PROSPECT_DEAD_END && notice_topic != TOPIC_DEAD_END) {
        begin(TOPIC_DEAD_END);
        placard_line(PLACARD_STRIP, INK_RED, "There is no way on from here.");
        placard_line(PLACARD_STRIP, INK_WHITE, "L: rewind   SELECT: retry");
    } else if (prospect == PROSPECT_DOUBT && notice_topic == TOPIC_NONE && notice.doubt_rest == 0) {
        begin(TOPIC_DOUBT);
        notice.doubt_rest = DOUBT_AGAIN;
    }
    notice.leaving |= (notice_topic == TOPIC_DOUBT && prospect != PROSPECT_DOUBT) ||
                      (notice_topic == TOPIC_DEAD_END && prospect != PROSPECT_DEAD_END);
}

static void draw_doubt(void) {
    const int32_t y = notice.on_top ? HUD_HEIGHT + 1 : SCREEN_HEIGHT - LABEL_HEIGHT - MARGIN;
    const int32_t width = label_set(LABEL_VERDICT, "Stuck?  L: rewind", TONE_QUIET);
    label_set(LABEL_TOUCH, "SELECT: retry", TONE_QUIET);
    label_draw(LABEL_VERDICT, MARGIN, y);
    label_draw(LABEL_TOUCH, 2 * MARGIN + width, y);
}

void notice_draw(const struct game *game, struct point fly) {
    if (notice_topic == TOPIC_NONE) {
        return;
    }
    if (notice.showing == 0) {
        notice.on_top = fly.y > SCREEN_HEIGHT * 2 / 3;
    }
    const bool in_the_way =
        (notice.on_top ? fly.y : SCREEN_HEIGHT - fly.y) < PLACARD_BAR_HEIGHT + 2 * CELL ||
        game->hand.aiming;
    const bool hides = in_the_way && (notice_topic != TOPIC_HINT || notice.age > HINT_READ);
    notice.leaving |= notice_topic != TOPIC_DEAD_END && notice.age > SHOWN_FRAMES;
    notice.showing =
        clamp(notice.showing + (hides || notice.leaving ? -SLIDE : SLIDE), 0, PLACARD_BAR_HEIGHT);
    notice.age++;
    if (notice.showing == 0) {
        notice_topic = notice.leaving ? TOPIC_NONE : notice_topic;
    } else if (notice_topic != TOPIC_DOUBT) {
        placard_draw(PLACARD_STRIP, notice.on_top ? 2 * (notice.showing - PLACARD_BAR_HEIGHT)
                                                  : SCREEN_HEIGHT - notice.showing);
    } else if (!hides) {
        draw_doubt();
    }
}

int32_t notice_floor(void) {
    return SCREEN_HEIGHT - (notice.on_top || notice_topic == TOPIC_DOUBT ? 0 : notice.showing);
}
