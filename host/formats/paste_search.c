/* Picks one of the patterns in a cleaned paste, and wipes the rest of it. */
#include <string.h>

#include "find.h"
#include "paste.h"
#include "reading.h"
#include "rule_names.h"

/* ---- The search ---------------------------------------------------------------------------- */

struct search {
    struct find best, other, last;
    const char *above; /* from where the comments are the best one's */
    bool prose;
};

static void consider(struct search *search, struct find find) {
    struct find *best = &search->best;
    if (find.headless && search->last.open && search->last.start == best->start) {
        best->end = find.end; /* the rest of its cells, after something that is none */
        search->last.open = find.open;
        return;
    }
    const size_t size = (size_t)(find.end - find.start);
    const bool repeats = best->start != NULL && size == (size_t)(best->end - best->start) &&
                         memcmp(find.start, best->start, size) == 0;
    struct find loser = find;
    if (find.rank > best->rank) {
        loser = *best;
        *best = find;
        search->above = search->last.end;
    }
    if (!repeats && loser.rank > search->other.rank) {
        search->other = loser;
    }
    if (find.rank > RANK_PASSING || best->start == find.start) {
        search->last = find;
    }
}

static void search_words(struct search *search, struct line *line) {
    /* A comment can hold a whole file, whose line ends were lost. */
    if (line_is_comment(line) && !line_has(*line, "$")) {
        return;
    }
    const char *first = line->at;
    search->prose |= !is_one_of(*first, "#!" FIND_FENCE);
    while (!line_is_done(line)) {
        const struct find find = find_words(line, first);
        line->at += find.end == find.start;
        if (find.rank != RANK_NONE) {
            consider(search, find);
        }
        if (find.end != find.start && line_peek(line) == '#') {
            return; /* the rest is a comment */
        }
    }
}

static struct search search_lines(const struct paste *paste) {
    struct search search = {0};
    for (struct line line = lines_of(paste->text, paste->size); line_next(&line);) {
        if (line_is_done(&line)) {
            continue;
        }
        const struct find find = find_lines(&line);
        if (find.rank != RANK_NONE) {
            consider(&search, find);
        } else {
            search_words(&search, &line);
        }
    }
    return search;
}

/* ---- Wiping the rest ----------------------------------------------------------------------- */

static void wipe(struct line line, struct paste_finds *finds) {
    for (struct line word = line; finds->rule == NULL && !line_is_done(&word); word.at++) {
        if ((word.at == line.at || !is_alphanumeric(word.at[-1])) && is_letter(*word.at) &&
            rule_is_mentioned(word)) {
            finds->rule = word.at;
        }
    }
    memset((char *)line.at, '\n', (size_t)(line.end - line.at));
}

/* Gives back the line ends before each '#', and before the header. */
static void part_comments(struct line line) {
    for (char *c = (char *)line.at; c != line.next; c++) {
        if (*c == ' ' && (c[1] == '#' || c + 1 == line.next)) {
            *c = '\n';
        }
    }
}

static bool take_rule_label(struct line *line) {
    return line_take(line, "rule") && (line_take(line, "=") || line_take(line, ":"));
}

/* Keeps the pattern's comments, and makes one of "rule = ..." on the line over it. */
static void wipe_above(const char *text, const struct search *search, struct paste_finds *finds) {
    const char *start = search->best.start;
    struct line label = {.at = text, .end = text}; /* the last line of prose so far */
    for (struct line line = lines_of(text, (size_t)(start - text)); line_next(&line);) {
        const bool own = search->above == NULL || line.at >= search->above;
        if (own && line_is_comment(&line) && (*line.at == '#' || finds->picture)) {
            if (finds->joined && line.next == start) {
                part_comments(line);
            }
        } else if (!line_is_done(&line) && *line.at != *FIND_FENCE) {
            wipe(label, finds);
            label = line;
        } else {
            wipe(line, finds);
        }
    }
    struct line rule = label;
    if (take_rule_label(&rule)) {
        char *tag = memset((char *)label.at, ' ', (size_t)(rule.at - label.at));
        tag[0] = '#';
        tag[1] = 'r';
        *(char *)label.end = '\n';
    } else {
        wipe(label, finds);
    }
}

struct paste_finds paste_search(struct paste *paste) {
    const struct search search = search_lines(paste);
    const struct find *best = &search.best;
    struct paste_finds finds = {.picture = best->picture,
                                .headed = best->rank == RANK_HEADED,
                                .joined = best->joined,
                                .prose = search.prose};
    if (best->rank <= (search.prose ? RANK_ALONE : RANK_NONE)) {
        return finds;
    }
    finds.pattern = best->start;
    if (search.other.rank >= RANK_CELLS || search.other.rank == best->rank) {
        finds.other = search.other.start;
    }
    wipe_above(paste->text, &search, &finds);
    const size_t left = (size_t)(paste->text + paste->size - best->end);
    for (struct line line = lines_of(best->end, left); line_next(&line);) {
        if (!is_note(line)) {
            wipe(line, &finds);
        }
    }
    return finds;
}
