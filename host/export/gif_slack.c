#include "gif_slack.h"

#include <stdlib.h>
#include <string.h>

enum {
    COLORS = 256,
    FIRST_CODE = COLORS + 2,
    LAST_CODE = GIF_SLACK_CODES - 1, /* here giflib starts a new dictionary */
    TOO_MUCH = UINT8_MAX
};

static int color_distance(const uint8_t *a, const uint8_t *b) {
    int most = 0;
    for (int i = 0; i < 3; i++) {
        most = abs(a[i] - b[i]) > most ? abs(a[i] - b[i]) : most;
    }
    return most;
}

void gif_slack_init(struct gif_slack *slack, const uint8_t *palette, int tolerance) {
    for (size_t wanted = 0; wanted < COLORS; wanted++) {
        for (size_t shown = 0; shown < COLORS; shown++) {
            const int error = color_distance(palette + 4 * wanted, palette + 4 * shown);
            const bool near =
                wanted == shown || (wanted != 0 && tolerance != 0 && error <= tolerance);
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
}

bool gif_slack_allows(const struct gif_slack *slack, uint8_t wanted, uint8_t shown) {
    return slack->error[wanted][shown] != TOO_MUCH;
}

static void forget(struct gif_slack *slack) {
    memset(slack->child, 0, sizeof slack->child);
    slack->next_code = FIRST_CODE;
}

void gif_slack_begin(struct gif_slack *slack, int transparent) {
    slack->transparent = transparent;
    slack->string = -1;
    forget(slack);
}

/* The code of the best string that is one pixel longer, or 0. */
static uint16_t extend(const struct gif_slack *slack, const uint8_t *errors, uint8_t shown) {
    uint16_t best = 0;
    int least = TOO_MUCH;
    for (uint16_t code = slack->child[slack->string]; code != 0; code = slack->sibling[code]) {
        const uint8_t index = slack->last_index[code];
        if (index == slack->transparent) {
            if (errors[shown] != TOO_MUCH) {
                return code;
            }
        } else if (errors[index] < least) {
            least = errors[index];
            best = code;
        }
    }
    return best;
}

static void start_string(struct gif_slack *slack, uint8_t index) {
    if (slack->next_code == LAST_CODE) {
        forget(slack);
    } else if (slack->string >= 0) {
        const uint16_t code = slack->next_code++;
        slack->last_index[code] = index;
        slack->sibling[code] = slack->child[slack->string];
        slack->child[slack->string] = code;
    }
    slack->string = index;
}

void gif_slack_choose(struct gif_slack *slack, uint8_t *chosen, const uint8_t *wanted,
                      uint8_t *shown, int32_t count) {
    for (int32_t x = 0; x < count; x++) {
        const uint8_t *errors = slack->error[wanted[x]];
        const uint16_t longer = slack->string >= 0 ? extend(slack, errors, shown[x]) : 0;
        if (longer != 0) {
            slack->string = longer;
            chosen[x] = slack->last_index[longer];
        } else {
            const bool stays = slack->transparent >= 0 && errors[shown[x]] != TOO_MUCH;
            const uint8_t rounded = slack->rounded[wanted[x]];
            chosen[x] = rounded != slack->transparent ? rounded : wanted[x];
            chosen[x] = stays ? (uint8_t)slack->transparent : chosen[x];
            start_string(slack, chosen[x]);
        }
        shown[x] = chosen[x] == slack->transparent ? shown[x] : chosen[x];
    }
}
