/* Plays a film, frame by frame. */
#ifndef PLAY_PLAYBACK_H
#define PLAY_PLAYBACK_H

#include "film.h"
#include "player.h"

/* Is told how far a pass over a film has come, in words such as "Writing". */
typedef void playback_onlooker(const char *task, uint64_t done, uint64_t frames);

/* Plays a copy of the source. The film has the size and the speed that `desc` lacks. */
struct player *playback_open(const struct film *film, struct player_desc desc,
                             const struct source *source, struct failure *failure);

/* Goes from one frame to the same or a later one. To start, it goes from 0. */
bool playback_go(struct player *player, const struct film *film, uint64_t from, uint64_t to);

#endif
