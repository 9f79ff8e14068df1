#include "album/patterns.h"

#include <string.h>

/* clang-format off */
const known_pattern known_patterns[PATTERNS] = {
    {"Glider", KIND_SPACESHIP, 4, 17, "The smallest thing that can travel.",
     "bo$2bo$3o!"},
    {"Spaceship", KIND_SPACESHIP, 4, 18, "It flies straight, twice as fast as a glider.",
     "o2bo$4bo$o3bo$b4o!"},
    {"Copperhead", KIND_SPACESHIP, 10, NOT_IN_ALBUM, NULL,
     "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!"},
    {"Block", KIND_STILL, 1, 2, "Take a cell away, and it grows back.",
     "2o$2o!"},
    {"Eater", KIND_STILL, 1, 19, "It swallows a glider, and mends itself.",
     "2o$obo$2bo$2b2o!"},
    {"Blinker", KIND_OSCILLATOR, 2, 1, "Its ends die as two new ones are born.",
     "3o!"},
    {"Toad", KIND_OSCILLATOR, 2, 6, "Two rows of three that puff in and out.",
     "b3o$3o!"},
    {"Beacon", KIND_OSCILLATOR, 2, 6, "Two blocks that crowd each other's corners.",
     "2o$2o$2b2o$2b2o!"},
    {"Pulsar", KIND_OSCILLATOR, 3, 8, "Four quarters that keep each other going.",
     "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$"
     "2b3o3b3o!"},
    [PATTERN_GALAXY] =
    {"Kok's galaxy", KIND_OSCILLATOR, 8, NOT_IN_ALBUM, NULL,
     "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!"},
    {"Figure eight", KIND_OSCILLATOR, 8, 14, "Two squares that burst, and gather again.",
     "3o$3o$3o$3b3o$3b3o$3b3o!"},
    {"Pentadecathlon", KIND_OSCILLATOR, 15, 14, "A row of ten cells turns into this.",
     "2bo4bo$2ob4ob2o$2bo4bo!"},
    {"R-pentomino", KIND_WILD, 0, 31, "Five cells that start a very long storm.",
     "b2o$2o$bo!"},
    {"Acorn", KIND_WILD, 0, NOT_IN_ALBUM, NULL,
     "bo$3bo$2o2b3o!"},
    {"Diehard", KIND_VANISHING, 130, NOT_IN_ALBUM, NULL,
     "6bo$2o$bo3b3o!"},

    [FREE_PATTERNS] =
    {"Beehive", KIND_STILL, 1, 1, "Take any one cell, and the rest fade away.",
     "b2o$o2bo$b2o!"},
    {"Tub", KIND_STILL, 1, 3, "Four cells, each with just two neighbours.",
     "bo$obo$bo!"},
    {"Boat", KIND_STILL, 1, 12, "A tub with one corner filled in.",
     "2o$obo$bo!"},
    {"Ship", KIND_STILL, 1, 12, "A tub with two corners filled. It never sails.",
     "2o$obo$b2o!"},
    {"Loaf", KIND_STILL, 1, 10, "Seven cells, often left when a storm is over.",
     "b2o$o2bo$bobo$2bo!"},
    {"Pond", KIND_STILL, 1, 10, "Its middle is too crowded for a birth.",
     "b2o$o2bo$o2bo$b2o!"},
    {"Honey farm", KIND_STILL, 1, 9, "One hive and one more cell bloom into four.",
     "6bo$5bobo$5bobo$6bo2$b2o7b2o$o2bo5bo2bo$b2o7b2o2$6bo$5bobo$5bobo$6bo!"},
    {"Clock", KIND_OSCILLATOR, 2, 7, "Six cells that tick to and fro.",
     "2bo$obo$bobo$bo!"},
    {"Traffic light", KIND_OSCILLATOR, 2, 5, "Four blinkers, grown from a T of four cells.",
     "2b3o2$o5bo$o5bo$o5bo2$2b3o!"},
    {"Queen bee", KIND_OSCILLATOR, 30, 16, "She lays a hive at each end. A block eats it.",
     "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!"},
    {"Middleweight", KIND_SPACESHIP, 4, 20, "A spaceship one cell longer, and as fast.",
     "2bo$o3bo$5bo$o4bo$b5o!"},
    {"Heavyweight", KIND_SPACESHIP, 4, 20, "Any longer, and it could not fly alone.",
     "2b2o$o4bo$6bo$o5bo$b6o!"},
    {"Gosper gun", KIND_GUN, 30, 32, "Two queen bees meet, and out flies a glider.",
     "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$"
     "12b2o!"},
    {"Fuse", KIND_SETTLING, 7, 11, "It burns from its loose end, down to a block.",
     "2o$o$bo$2bo$3bo$4bo$5bo$6bo!"},
    {"Pi", KIND_WILD, 0, 31, "Seven cells, whose two sides always match.",
     "3o$obo$obo!"},
};
/* clang-format on */

glow_pattern pattern_cells(int32_t index) {
    glow_pattern cells;
    glow_pattern_read(&cells, known_patterns[index].rle, strlen(known_patterns[index].rle));
    return cells;
}

/* Words that end in a space are followed by the period. */
static const char *with_period(char *text, const char *words, uint32_t period) {
    const size_t length = strlen(words);
    memcpy(text, words, length + 1);
    if (words[length - 1] == ' ') {
        char *end = text + length + 1 + (period >= 10) + (period >= 100);
        for (*end = '\0'; period > 0; period /= 10) {
            *--end = (char)('0' + period % 10);
        }
    }
    return text;
}

static const struct {
    const char *brief, *full;
} natures[KINDS] = {[KIND_STILL] = {"Stays still", "Still life, period "},
                    [KIND_OSCILLATOR] = {"Period ", "Oscillator, period "},
                    [KIND_SPACESHIP] = {"Travels", "Spaceship, period "},
                    [KIND_GUN] = {"Fires gliders", "Gun, period "},
                    [KIND_SETTLING] = {"Burns down", "Still by generation "},
                    [KIND_VANISHING] = {"Gone at ", "Gone by generation "},
                    [KIND_WILD] = {"Runs wild", "Runs wild, no period"}};

const char *pattern_brief(char text[NATURE_BYTES], int32_t index) {
    return with_period(text, natures[known_patterns[index].kind].brief,
                       known_patterns[index].period);
}

const char *pattern_nature(char text[NATURE_BYTES], int32_t index) {
    return with_period(text, natures[known_patterns[index].kind].full,
                       known_patterns[index].period);
}
