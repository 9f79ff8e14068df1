/* The kinds of file that can be written. */
#ifndef EXPORT_FORMAT_H
#define EXPORT_FORMAT_H

#include "play/shot.h"

enum format_id {
    FORMAT_GIF,
    FORMAT_WEBP,
    FORMAT_APNG,
    FORMAT_PNG,
    FORMAT_SERIES, /* of PNGs */
    FORMAT_MP4,
    FORMAT_WEBM,
    FORMAT_MOV,
    FORMAT_RGBA,
    FORMAT_GRAY,
    FORMAT_RLE
};

#define FORMAT_NAMES "gif, webp, apng, png, mp4, webm, mov, rgba, gray or rle"

struct format {
    const char *name;
    enum format_id id;
    struct film_form form;
    uint32_t fps_max; /* 0: any */
    bool has_alpha;
    bool is_posted; /* so it may have a limit on its size, */
    double give;    /* and can about halve that so many times by a loss of colour */
};

/* By its name, in any case; or NULL. */
const struct format *format_find(const char *name, bool numbered);

#endif
