#include "playback.h"

struct player *playback_open(const struct film *film, struct player_desc desc,
                             const struct source *source, struct failure *failure) {
    desc.width = film->width;
    desc.height = film->height;
    desc.speed = film->speed;
    desc.film = true;
    struct source copy;
    struct player *player =
        source_copy(&copy, source, failure) ? player_open(&desc, &copy, failure) : NULL;
    source_close(&copy);
    return player;
}

bool playback_go(struct player *player, const struct film *film, uint64_t from, uint64_t to) {
    uint64_t left_us = film_time_us(film, to) - film_time_us(film, from);
    for (; left_us > UINT32_MAX; left_us -= UINT32_MAX) {
        if (!player_update(player, UINT32_MAX)) {
            return false;
        }
    }
    return player_update(player, (uint32_t)left_us);
}
