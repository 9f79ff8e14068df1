/* The line on standard error that shows how long work is going. Only a terminal gets it. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "play/playback.h"

playback_onlooker progress_show_frames;
universe_onlooker progress_show_run;

/* Takes the line away, if it is there. */
void progress_clear(void);

#endif
