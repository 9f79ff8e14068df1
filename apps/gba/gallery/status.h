/* What the gallery last drew, in plain words that the tests and benchmarks read from memory. */
#ifndef GALLERY_STATUS_H
#define GALLERY_STATUS_H

#include <stdint.h>

typedef struct gallery_moment {
    uint32_t scene, generation, t;
    uint32_t changing;        /* 1 while a scene waits its turn */
    uint32_t dots, dot_count; /* the address of a morph's dots; 0 outside a morph */
} gallery_moment;

extern gallery_moment gallery_drawn;

#endif
