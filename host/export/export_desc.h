/* What is to be written, and how. */
#ifndef EXPORT_EXPORT_DESC_H
#define EXPORT_EXPORT_DESC_H

#include "format.h"
#include "output.h"
#include "play/playback.h"

struct export_desc {
    struct output *output; /* open, and the caller's to commit */
    const struct format *format;
    const struct style *style;
    struct film film;
    const char *caption; /* optional: see caption.h */
    bool transparent, once, sound;
    bool for_posting; /* an animation may trade an unseen error for bytes */
    double loss;      /* and a seen one: from 0 to 1, at which it has spent its format's `give` */
    struct workers *workers;
    playback_onlooker *onlooker;
};

#endif
