#include "picture_file.h"

#include <string.h>
#include <sys/stat.h>

#include "formats.h"

static bool decode(struct decoder *decoder) {
    static const struct picture_format *const formats[] = {&format_png, &format_jpeg, &format_webp,
                                                           &format_svg, NULL};
    for (size_t i = 0; formats[i] != NULL; i++) {
        if (formats[i]->recognises(decoder->head)) {
            decoder->format = formats[i];
            decoder->format->decode(decoder);
            return !decoder->failed;
        }
    }
    return decoder_fail(decoder, "it is not a PNG, JPEG, WebP or SVG picture");
}

static bool is_pipe(const char *path) {
    struct stat status;
    return strcmp(path, "-") == 0 ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

bool picture_file_check(const char *path, struct failure *failure) {
    if (is_pipe(path)) {
        return true;
    }
    struct decoder decoder;
    const bool opened = decoder_open(&decoder, path, failure);
    decoder.header_only = true;
    const bool sound = opened && decode(&decoder);
    decoder_close(&decoder);
    return sound;
}

bool picture_file_read(struct pixels *pixels, const char *path, struct failure *failure) {
    struct decoder decoder;
    const bool decoded = decoder_open(&decoder, path, failure) && decode(&decoder) &&
                         (orientation_apply(decoder.orientation, &decoder.pixels) ||
                          decoder_fail(&decoder, "out of memory"));
    *pixels = decoder.pixels;
    decoder_close(&decoder);
    return decoded;
}
