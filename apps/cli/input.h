/* What the arguments name, as a source. Close it even after a failure. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "options.h"

/* The index of the scene that they name, or -1. No pattern is the first scene. */
int32_t input_scene(const struct options *options);

/* The pattern, texts, pictures or clock. A soup fills the given size. */
bool input_open(struct source *source, const struct options *options, int32_t width, int32_t height,
                struct failure *failure);

/* A file, "-", an apgcode or a scene. */
bool input_read(struct source *source, const char *pattern, const struct wishes *wishes,
                struct failure *failure);

/* Prints the source's warning, if it has one. input_read() has done so. */
void input_warn(const struct source *source, const char *name);

/* The system's time, since 1970. */
int64_t input_now_us(void);

#endif
