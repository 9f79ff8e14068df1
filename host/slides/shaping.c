#include "shaping.h"

#include <fribidi.h>
#include <stdlib.h>

/* A text's characters, in the order of reading. */
struct characters {
    int count;
    FriBidiChar codes[TEXT_BYTES_MAX];
    size_t offsets[TEXT_BYTES_MAX];
    hb_script_t scripts[TEXT_BYTES_MAX];
    FriBidiCharType types[TEXT_BYTES_MAX];
    FriBidiLevel levels[TEXT_BYTES_MAX];
};

static bool is_space(uint32_t code) {
    return hb.unicode_general_category(hb.unicode_funcs_get_default(), code) ==
           HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR;
}

/* As in a glow_paragraph. */
static bool is_line_feed(uint32_t code) {
    return (code >= '\n' && code <= '\f') || code == 0x85 || code == 0x2028 || code == 0x2029;
}

/* Digits, marks and spaces take the script of what is before them, or else of what is after. */
static void find_scripts(struct characters *text) {
    hb_script_t script = HB_SCRIPT_COMMON;
    for (int i = 0; i < text->count; i++) {
        const hb_script_t own = hb.unicode_script(hb.unicode_funcs_get_default(), text->codes[i]);
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED && own != HB_SCRIPT_UNKNOWN) {
            for (int before = 0; script == HB_SCRIPT_COMMON && before < i; before++) {
                text->scripts[before] = own;
            }
            script = own;
        }
        text->scripts[i] = script;
    }
}

/* Reads the paragraphs that the line is part of. Tabs and the like become spaces. */
static void decode(struct characters *text, struct line line, hb_buffer_t *buffer) {
    hb.buffer_add_utf8(buffer, line.text, -1, 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t *infos = hb.buffer_get_glyph_infos(buffer, &count);
    text->count = 0;
    for (unsigned i = 0; i < count; i++) {
        const uint32_t code = infos[i].codepoint;
        if (is_line_feed(code) && infos[i].cluster >= line.end) {
            break;
        }
        const bool blank = code == '\t' || code == '\r' || is_line_feed(code);
        text->codes[text->count] = blank ? ' ' : code;
        text->offsets[text->count++] = infos[i].cluster;
        text->count = is_line_feed(code) && infos[i].cluster < line.start ? 0 : text->count;
    }
}

static int index_at(const struct characters *text, size_t offset) {
    int i = 0;
    while (i < text->count && text->offsets[i] < offset) {
        i++;
    }
    return i;
}

/* Gives the index of each of `count` characters from `first`, from left to right. */
static bool reorder(struct characters *text, int first, int count, FriBidiStrIndex *order) {
    FriBidiBracketType brackets[TEXT_BYTES_MAX];
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(text->codes, text->count, text->types);
    fribidi_get_bracket_types(text->codes, text->count, text->types, brackets);
    for (int i = 0; i < count; i++) {
        order[i] = i;
    }
    return fribidi_get_par_embedding_levels_ex(text->types, brackets, text->count, &direction,
                                               text->levels) != 0 &&
           fribidi_reorder_line(0, text->types + first, count, 0, direction, text->levels + first,
                                NULL, order) != 0;
}

/* Shapes characters of one script and direction, and adds their glyphs on the right. */
static bool add_run(struct glyphs *glyphs, hb_font_t *font, const struct characters *text,
                    int first, int length, hb_buffer_t *buffer) {
    hb.buffer_clear_contents(buffer);
    hb.buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb.buffer_add_codepoints(buffer, text->codes, text->count, (unsigned)first, length);
    hb.buffer_set_script(buffer, text->scripts[first]);
    hb.buffer_set_direction(buffer, FRIBIDI_LEVEL_IS_RTL(text->levels[first]) ? HB_DIRECTION_RTL
                                                                              : HB_DIRECTION_LTR);
    hb.shape(font, buffer, NULL, 0);
    unsigned count = 0;
    const hb_glyph_info_t *infos = hb.buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb.buffer_get_glyph_positions(buffer, NULL);
    struct glyph *all = realloc(glyphs->all, (glyphs->count + count + 1) * sizeof *all);
    if (all == NULL) {
        return false;
    }
    glyphs->all = all;
    for (unsigned i = 0; i < count; i++) {
        all[glyphs->count++] = (struct glyph){.id = infos[i].codepoint,
                                              .cluster = text->offsets[infos[i].cluster],
                                              .is_space = is_space(text->codes[infos[i].cluster]),
                                              .advance = places[i].x_advance,
                                              .x = places[i].x_offset,
                                              .y = places[i].y_offset};
    }
    return hb.buffer_allocation_successful(buffer);
}

static bool share_a_run(const struct characters *text, int a, int b) {
    return abs(a - b) == 1 && text->levels[a] == text->levels[b] &&
           text->scripts[a] == text->scripts[b];
}

bool shape_line(hb_font_t *font, struct line line, struct glyphs *glyphs, struct failure *failure) {
    *glyphs = (struct glyphs){0};
    hb_buffer_t *buffer = hb.buffer_create();
    struct characters text;
    decode(&text, line, buffer);
    find_scripts(&text);
    const int first = index_at(&text, line.start);
    const int count = index_at(&text, line.end) - first;
    FriBidiStrIndex order[TEXT_BYTES_MAX];
    bool shaped = hb.buffer_allocation_successful(buffer) && reorder(&text, first, count, order);
    for (int left = 0, right = 0; shaped && left < count; left = ++right) {
        while (right + 1 < count &&
               share_a_run(&text, first + order[right], first + order[right + 1])) {
            right++;
        }
        const int start = first + (order[left] < order[right] ? order[left] : order[right]);
        shaped = add_run(glyphs, font, &text, start, right - left + 1, buffer);
    }
    hb.buffer_destroy(buffer);
    return shaped || fail(failure, "out of memory for a text");
}

void shape_find_lacking(hb_font_t *font, const char *text, struct lacking *lacking) {
    hb_buffer_t *buffer = hb.buffer_create();
    struct characters whole;
    decode(&whole, (struct line){text, 0, TEXT_BYTES_MAX}, buffer);
    hb.buffer_clear_contents(buffer);
    hb.buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb.buffer_set_cluster_level(buffer, HB_BUFFER_CLUSTER_LEVEL_CHARACTERS);
    hb.buffer_add_codepoints(buffer, whole.codes, whole.count, 0, whole.count);
    hb.buffer_guess_segment_properties(buffer);
    hb.shape(font, buffer, NULL, 0);
    if (HB_DIRECTION_IS_BACKWARD(hb.buffer_get_direction(buffer))) {
        hb.buffer_reverse(buffer);
    }
    unsigned count = 0;
    const hb_glyph_info_t *infos = hb.buffer_get_glyph_infos(buffer, &count);
    for (unsigned i = 0; i < count; i++) {
        if (infos[i].codepoint == 0 && !is_space(whole.codes[infos[i].cluster])) {
            lacking_add(lacking, whole.codes[infos[i].cluster]);
        }
    }
    hb.buffer_destroy(buffer);
}
