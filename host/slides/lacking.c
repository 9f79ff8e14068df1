#include "lacking.h"

#include <fribidi.h>
#include <stdio.h>

#include "glowlife.h"
#include "phrase.h"

void lacking_add(struct lacking *lacking, uint32_t code) {
    for (int32_t i = 0; i < lacking->count; i++) {
        if (lacking->codes[i] == code) {
            return;
        }
    }
    if (lacking->count < LACKING_NAMED) {
        lacking->codes[lacking->count++] = code;
    } else {
        lacking->more = true;
    }
}

void lacking_add_built_in(struct lacking *lacking, const char *text) {
    glow_letter letter;
    for (glow_paragraph rest = {.text = text}; glow_paragraph_take_letter(&rest, &letter);) {
        if (letter.lacking != 0) {
            lacking_add(lacking, letter.lacking);
        }
    }
}

void lacking_describe(const struct lacking *lacking, const char *font, char *warning, size_t size) {
    warning[0] = '\0';
    struct phrase phrase = phrase_in(warning, size);
    for (int32_t i = 0; i < lacking->count; i++) {
        if (i == 0) {
            phrase_add(&phrase, font != NULL ? font : "the built-in font");
        }
        char character[8];
        char name[32];
        (void)fribidi_unicode_to_charset(FRIBIDI_CHAR_SET_UTF8, &lacking->codes[i], 1, character);
        (void)snprintf(name, sizeof name, "%s U+%04X (%s)", i == 0 ? " lacks" : ",",
                       (unsigned)lacking->codes[i], character);
        phrase_add(&phrase, name);
    }
    phrase_add(&phrase, lacking->more ? " and more" : "");
}

void lacking_warn_built_in(const char *text, char *warning, size_t size) {
    struct lacking lacking = {0};
    lacking_add_built_in(&lacking, text);
    lacking_describe(&lacking, NULL, warning, size);
}
