/* Writes one picture as a PNG. */
#ifndef EXPORT_PNG_WRITER_H
#define EXPORT_PNG_WRITER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* `pixels` are packed indices into `palette`, which is 256 colours of red, green, blue and alpha.
 * With no palette they are such colours themselves. After a failure errno names the cause. */
bool png_writer_write(FILE *file, int32_t width, int32_t height, const uint8_t *pixels,
                      const uint8_t *palette);

#endif
