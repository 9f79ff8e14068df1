#include "notice.h"

#include "hud.h"
#include "hw/fixed.h"
#include "hw/video.h"
#include "pages.h"
#include "placard.h"

enum { HINT_FRAMES = 300, HINT_READ = 100, DOUBT_FRAMES = 360, DOUBT_AGAIN = 1200, SLIDE = 2 };
enum { ONE_LINE = PLACARD_BAR_HEIGHT - PLACARD_LINE_PITCH };

enum topic { TOPIC_NONE, TOPIC_HINT, TOPIC_DOUBT, TOPIC_DEAD_END };

/* The tests read it. */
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
        placard_line(PLACARD_STRIP, INK_GREY, "Stuck?   L: rewind   SELECT: retry");
        notice.doubt_rest = DOUBT_AGAIN;
    }
    notice.leaving |= (notice_topic == TOPIC_DOUBT && prospect != PROSPECT_DOUBT) ||
                      (notice_topic == TOPIC_DEAD_END && prospect != PROSPECT_DEAD_END);
}

static bool has_had_its_time(bool in_the_way) {
    if (notice_topic == TOPIC_HINT) {
        return notice.age > (in_the_way ? HINT_READ : HINT_FRAMES);
    }
    return notice_topic == TOPIC_DOUBT && notice.age > DOUBT_FRAMES;
}

void notice_draw(const struct game *game, struct point fly) {
    if (notice_topic == TOPIC_NONE) {
        return;
    }
    const int32_t height = notice_topic == TOPIC_DOUBT ? ONE_LINE : PLACARD_BAR_HEIGHT;
    if (notice.showing == 0) {
        notice.on_top = fly.y > SCREEN_HEIGHT * 2 / 3;
    }
    /* A doubt does not cover the HUD: the strip's first line cannot show alone from above. */
    const bool in_the_way = (notice.on_top ? fly.y : SCREEN_HEIGHT - fly.y) < height + 2 * CELL ||
                            (notice.on_top && (game->hand.aiming || notice_topic == TOPIC_DOUBT));
    const bool hides = in_the_way && (notice_topic != TOPIC_HINT || notice.age > HINT_READ);
    notice.leaving |= has_had_its_time(in_the_way);
    notice.showing = clamp(notice.showing + (hides || notice.leaving ? -SLIDE : SLIDE), 0, height);
    notice.age += notice.showing > 0;
    if (notice.showing > 0) {
        placard_draw(PLACARD_STRIP, notice.on_top ? (notice.showing - height) * 6 / 5
                                                  : SCREEN_HEIGHT - notice.showing);
    } else if (notice.leaving) {
        notice_topic = TOPIC_NONE;
    }
}

int32_t notice_floor(void) {
    return SCREEN_HEIGHT - (notice.on_top ? 0 : notice.showing);
}
