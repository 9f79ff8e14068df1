#include "format.h"

#include <strings.h>

/* Browsers stretch a frame of 10 ms or less to 100, and a GIF counts in tens. */
enum { GIF_FPS_MAX = 50000, BROWSER_FPS_MAX = 90000 };

/* clang-format off */
#define ANIMATION {512, 320, 25000, 20, 12, 8, .repeats = true}
#define STILL     {1280, 720, 25000, 64, 24, 30, .is_still = true}
#define VIDEO     {1280, 720, 60000, 64, 24, 15, .is_video = true}
#define FRAMES    {1280, 720, 25000, 64, 24, .round_seconds = 30}

static const struct format formats[] = {
    {"gif",  FORMAT_GIF,    ANIMATION, GIF_FPS_MAX,     true,  true,  1},
    {"webp", FORMAT_WEBP,   ANIMATION, BROWSER_FPS_MAX, true,  true,  2},
    {"apng", FORMAT_APNG,   ANIMATION, BROWSER_FPS_MAX, true,  true,  0},
    {"png",  FORMAT_PNG,    STILL,     0,               true,  true,  0},
    {"png",  FORMAT_SERIES, FRAMES,    0,               true,  false, 0},
    {"mp4",  FORMAT_MP4,    VIDEO,     0,               false, true,  3},
    {"webm", FORMAT_WEBM,   VIDEO,     0,               true,  true,  3},
    {"mov",  FORMAT_MOV,    VIDEO,     0,               true,  true,  0},
    {"rgba", FORMAT_RGBA,   FRAMES,    0,               true,  false, 0},
    {"gray", FORMAT_GRAY,   FRAMES,    0,               false, false, 0},
    {"rle",  FORMAT_RLE,    STILL,     0,               false, false, 0},
};
/* clang-format on */

const struct format *format_find(const char *name, bool numbered) {
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (strcasecmp(name, formats[i].name) == 0 && !(numbered && formats[i].id == FORMAT_PNG)) {
            return &formats[i];
        }
    }
    return NULL;
}
