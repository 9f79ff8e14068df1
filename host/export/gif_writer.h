/* Streams an endlessly looping GIF, storing only what changes from frame to frame. */
#ifndef EXPORT_GIF_WRITER_H
#define EXPORT_GIF_WRITER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Browsers slow down a frame that is shorter than 1/50 of a second. */
#define GIF_WRITER_FPS_MAX 50

struct gif_writer;

/* `palette` is 256 colours of four bytes: red, green, blue, unused. The file stays the caller's.
 * After any failure here, errno names the cause. */
struct gif_writer *gif_writer_open(FILE *file, int32_t width, int32_t height,
                                   const uint8_t *palette);

/* Lets each channel of a colour be off by so much, for a smaller file. Index 0 stays exact. */
void gif_writer_allow(struct gif_writer *writer, int tolerance);

/* Adds packed palette indices, to be shown for up to ten minutes. A frame too short for browsers
 * gives its time to the next, so the total stays right to 1/100 of a second. */
bool gif_writer_add(struct gif_writer *writer, const uint8_t *pixels, uint32_t duration_us);

/* Ends the GIF and frees the writer, even after a failure. */
bool gif_writer_close(struct gif_writer *writer);

#endif
