/* The built-in scenes. To add one, add a line at the end. */
#include "glow_private/ascii.h"

/* clang-format off */
static const glow_scene scenes[] = {
    {.name = "gliders", .last_step = 13, .rle = "x=10,y=11,rule=B3/S23:P10,11\nbo6bo$2bo4bo$3o4b3o6$3o4b3o$2bo4bo$bo6bo!"},
    {.name = "t-tetromino", .rle = "x=9,y=9,rule=B3/S23:P9,9\n3$4bo$3b3o!"},
    {.name = "beacon", .rle = "x=6,y=6,rule=B3/S23:P6,6\n$b2o$bo$4bo$3b2o!"},
    {.name = "toad", .rle = "x=6,y=4,rule=B3/S23:P6,4\n$2b3o$b3o!"},
    {.name = "pulsar", .rle = "x=15,y=15,rule=B3/S23:P15,15\n$3b3o3b3o2$bo4bobo4bo$bo4bobo4bo$bo4bobo4bo$3b3o3b3o2$3b3o3b3o$bo4bobo4bo$bo4bobo4bo$bo4bobo4bo2$3b3o3b3o!"},
    {.name = "r-pentomino", .rle = "x=30,y=25,rule=B3/S23:P30,25\n9$13b2o$12b2o$13bo!"},
    {.name = "soup"},
};
/* clang-format on */

int32_t glow_scene_count(void) {
    return (int32_t)(sizeof scenes / sizeof scenes[0]);
}

const glow_scene *glow_scene_at(int32_t index) {
    return index >= 0 && index < glow_scene_count() ? &scenes[index] : NULL;
}

int32_t glow_scene_find(const char *name) {
    for (int32_t i = 0; i < glow_scene_count(); i++) {
        if (is_same_text(name, scenes[i].name)) {
            return i;
        }
    }
    return -1;
}
