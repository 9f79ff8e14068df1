/* A pattern's name and comments. The formats' tags do not clash, so one list serves them all. */
#include "phrase.h"
#include "reading.h"

static bool take_name_tag(struct line *line) {
    struct line rest = *line;
    if (line_take_word(&rest, "#n") || (line_take(&rest, "!") && line_take(&rest, "name:"))) {
        *line = rest;
        return true;
    }
    return false;
}

static bool take_comment_tag(struct line *line, enum pattern_format format) {
    return line_take_word(line, "#c") || line_take_word(line, "#d") || line_take_word(line, "#o") ||
           (format == PATTERN_PLAINTEXT && line_take(line, "!"));
}

bool is_note(struct line line) {
    return line_peek(&line) == '#' &&
           (take_name_tag(&line) || take_comment_tag(&line, PATTERN_RLE));
}

void read_notes(struct reading *reading) {
    struct pattern *pattern = reading->pattern;
    struct phrase name = phrase_in(pattern->name, sizeof pattern->name);
    char *room = reading->comments != NULL ? reading->comments : pattern->comments;
    *room = '\0';
    struct phrase comments = phrase_in(room, reading->comments != NULL ? PATTERN_COMMENTS_BYTES
                                                                       : sizeof pattern->comments);
    for (struct line line = lines_of(reading->text, reading->size); line_next(&line);) {
        if (name.length == 0 && take_name_tag(&line)) {
            phrase_add_bytes(&name, line.at, (size_t)(line.end - line.at));
        } else if (take_comment_tag(&line, pattern->format)) {
            if (comments.length != 0) {
                phrase_add_char(&comments, '\n');
            }
            phrase_add_bytes(&comments, line.at, (size_t)(line.end - line.at));
        }
    }
}
