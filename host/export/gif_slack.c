#include "gif_slack.h"

#include "swatches.h"

enum { COLORS = 256, TOO_MUCH = UINT8_MAX };

static void list_choices(struct gif_slack *slack, size_t wanted, int32_t tolerance) {
    uint8_t count = 0;
    for (int32_t error = 0; error <= tolerance; error++) {
        for (size_t shown = 0; shown < COLORS && count < GIF_SLACK_CHOICES; shown++) {
            if (slack->error[wanted][shown] == error && slack->rounded[shown] == shown) {
                slack->choices[wanted][count++] = (uint8_t)shown;
            }
        }
    }
    slack->counts[wanted] = count;
}

void gif_slack_init(struct gif_slack *slack, const uint32_t palette[256], int32_t tolerance) {
    for (size_t wanted = 0; wanted < COLORS; wanted++) {
        for (size_t shown = 0; shown < COLORS; shown++) {
            const int32_t error = color_distance(palette[wanted], palette[shown]);
            const bool near = wanted == shown || (wanted != 0 && error <= tolerance);
            slack->error[wanted][shown] = near ? (uint8_t)error : TOO_MUCH;
        }
    }
    /* From full light down, each shade that is kept stands for those within half the tolerance. */
    for (int index = COLORS - 1, kept = index; index >= 0; index--) {
        if (slack->error[index][kept] > tolerance / 2) {
            for (kept = index; kept > 1 && slack->error[index][kept - 1] <= tolerance / 2;) {
                kept--;
            }
        }
        slack->rounded[index] = (uint8_t)kept;
    }
    for (size_t wanted = 0; wanted < COLORS; wanted++) {
        list_choices(slack, wanted, tolerance);
    }
}

static uint8_t choose(const struct gif_slack *slack, const struct lzw *lzw, int32_t spare,
                      uint8_t stand_in, uint8_t wanted, uint8_t shown) {
    const bool can_stay = spare >= 0 && slack->error[wanted][shown] != TOO_MUCH;
    if (can_stay && lzw_knows(lzw, (uint8_t)spare)) {
        return (uint8_t)spare;
    }
    for (size_t i = 0; i < slack->counts[wanted]; i++) {
        const uint8_t choice = slack->choices[wanted][i];
        if (lzw_knows(lzw, choice) && choice != spare) {
            return choice;
        }
    }
    if (can_stay) {
        return (uint8_t)spare;
    }
    const uint8_t rounded = slack->rounded[wanted];
    return rounded != spare ? rounded : wanted != spare ? wanted : stand_in;
}

void gif_slack_add(const struct gif_slack *slack, struct lzw *lzw, int32_t spare, uint8_t stand_in,
                   const uint8_t *wanted, uint8_t *shown, size_t count) {
    struct lzw own = *lzw; /* which no store to `shown` can touch */
    for (size_t x = 0; x < count; x++) {
        const uint8_t chosen = choose(slack, &own, spare, stand_in, wanted[x], shown[x]);
        lzw_add(&own, chosen);
        shown[x] = chosen == spare ? shown[x] : chosen;
    }
    *lzw = own;
}
