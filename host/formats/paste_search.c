/* Finds the patterns in a cleaned paste, and picks one.
 *
 * A find takes in every line that may be its own, even a damaged one. Its reader then refuses
 * that line, where to leave it out would misread the rest. */
#include <string.h>

#include "marks.h"
#include "paste.h"
#include "reading.h"
#include "rule_names.h"

/* How surely a find is the pattern that is meant. */
enum rank {
    RANK_NONE,
    RANK_ALONE,   /* only if the text has no prose: "***", or "10" over "11" */
    RANK_PASSING, /* as an apgcode is named in a sentence */
    RANK_CELLS,
    RANK_HEADED
};

enum {
    PICTURE_MARKS_MIN = 3,
    PICTURE_DIGITS_MIN = 6,
    WORD_BYTES_MAX = 20 /* a longer one is not prose */
};

struct find {
    const char *start, *end;
    enum rank rank;
    bool picture;
    bool open, headless; /* RLE with no '!', and with no header */
};

/* ---- Finds of whole lines. Each leaves `line` on its last one ------------------------------ */

static bool is_pair(struct line line) {
    int64_t x = 0;
    return line_take_pair(&line, &x, &x);
}

/* Whether it could be cells in Life 1.05, Life 1.06, a macrocell or MCell. */
static bool is_signed_data(struct line line) {
    const struct tally row = tally_of(line);
    return line_is_comment(&line) || (is_one_of(line_peek(&line), "0123456789+-.*$Oo") &&
                                      (!row.blanks || !is_letter(line.end[-1])));
}

/* A format that names itself in its first line, or a bare list of coordinates. */
static enum rank take_list(struct line *line) {
    enum pattern_format format = PATTERN_RLE;
    const bool named = is_signature(*line, &format);
    if (!named && !is_pair(*line)) {
        return RANK_NONE;
    }
    for (struct line next = *line; line_next(&next) && line_peek(&next) != *PASTE_FENCE;) {
        if (named ? is_signature(next, &format) : !line_is_done(&next) && !is_pair(next)) {
            break;
        }
        if (is_signed_data(next)) {
            *line = next;
        }
    }
    return named ? RANK_HEADED : RANK_ALONE;
}

/* Whether it is mostly marks, or is marks with some words beside them. */
static bool is_like_a_row(struct line line, const struct tally *row) {
    const char *start = line.at;
    while (mark_of(line_peek(&line)) != 0) {
        line.at++;
    }
    return (row->count >= row->strays || line.at - start >= PICTURE_MARKS_MIN) &&
           !line_has(line, "$") && !line_has(line, "=");
}

/* Whether a row goes with the marks above it. The less like a row it is, or the further away, the
 * more it must have in common with them. */
static bool belongs(const struct tally *row, unsigned marks, bool apart) {
    const unsigned shared = row->marks & marks;
    if (row->strays != 0) {
        return (apart ? shared & MARKS_ALIVE : shared) != 0;
    }
    return !apart || shared != 0 || row->marks <= MARK_ZERO;
}

static enum rank rank_picture(const struct tally *all, bool stacked) {
    if ((all->marks & MARKS_ALIVE) == 0 && !marks_are_several(all->marks)) {
        return RANK_NONE;
    }
    const bool digits = (all->marks & (MARK_ZERO | MARK_ONE)) != 0;
    if (stacked && all->count >= (digits ? PICTURE_DIGITS_MIN : PICTURE_MARKS_MIN)) {
        return RANK_CELLS;
    }
    const bool plain = (all->marks | MARK_FULL_STOP) == (MARK_CAPITAL_O | MARK_FULL_STOP);
    if (plain && all->count >= PICTURE_MARKS_MIN) {
        return RANK_PASSING;
    }
    return digits && !stacked ? RANK_NONE : RANK_ALONE;
}

static bool is_underline(const struct tally *row) {
    return row->strays == 0 && (row->marks == MARK_DASH || row->marks == MARK_UNDERSCORE);
}

static enum rank take_picture(struct line *line) {
    struct tally all = tally_of(*line);
    if (line_is_comment(line) || all.count == 0 || is_underline(&all) ||
        !is_like_a_row(*line, &all)) {
        return RANK_NONE;
    }
    bool whole = all.strays == 0; /* some row is */
    bool stacked = false;
    bool apart = false;
    for (struct line next = *line; line_next(&next);) {
        if (line_is_done(&next) || line_is_comment(&next)) {
            apart = true;
            continue;
        }
        const struct tally row = tally_of(next);
        if (!is_like_a_row(next, &row) || !belongs(&row, all.marks, apart) ||
            (!whole && (apart || row.strays != 0 || (row.marks & all.marks) == 0))) {
            break;
        }
        if (!is_underline(&row)) {
            tally_add(&all, &row);
            stacked |= !apart || marks_are_several(all.marks);
            whole = true;
            *line = next;
        }
        apart = false;
    }
    return whole ? rank_picture(&all, stacked) : RANK_NONE;
}

/* ---- Finds that start at any word. Each leaves `line` after its last byte ------------------ */

/* A sentence can go on from "x = 3, y = 4" too. */
static bool is_header(struct line line, bool starts_line) {
    int64_t size = 0;
    if (!line_take(&line, "x") || !line_take(&line, "=") || !line_take_number(&line, &size)) {
        return false;
    }
    const bool comma = line_take(&line, ",");
    if (!line_take(&line, "y")) {
        return comma && starts_line;
    }
    if (starts_line || !line_take(&line, "=") || !line_take_number(&line, &size)) {
        return starts_line;
    }
    (void)line_take(&line, ",");
    return line_is_done(&line) || line_take(&line, "rule") ||
           is_one_of(line_peek(&line), "0123456789$") || line_take(&line, "bo") ||
           line_take(&line, "ob") || line_take(&line, "o$");
}

static bool parts_words(int c) {
    return is_one_of(c, " \t:=(");
}

/* In the middle of a line, capitals and a '$' are a price or a variable. */
static bool is_rle_word(struct line line, bool starts_line) {
    size_t cells = 0;
    size_t capitals = 0;
    size_t counts = 0;
    size_t rows = 0;
    size_t strays = 0;
    for (; !line_is_done(&line) && !parts_words(*line.at) && *line.at != '!'; line.at++) {
        const char c = *line.at;
        if (c == 'b' || c == 'o') {
            cells++;
        } else if (c == '.' || (c >= 'A' && c <= 'X')) {
            capitals++;
        } else if (is_digit(c)) {
            counts++;
        } else {
            *(c == '$' ? &rows : &strays) += 1;
        }
    }
    const size_t fitting = cells + capitals + counts + rows;
    if (rows != 0) {
        return (cells != 0 || (capitals != 0 && starts_line)) && fitting >= 3 * strays;
    }
    return strays == 0 && (fitting > WORD_BYTES_MAX || (capitals == 0 && cells * counts != 0));
}

static enum rank take_rle(struct line *line, struct find *find) {
    uint64_t letters = find->headless ? RLE_BEGUN : 0;
    size_t rows = 0;
    find->open = true;
    struct line next = *line;
    (void)rle_meets_prose(next, &letters);
    do {
        for (; find->open && !line_is_done(&next) && *next.at != '#'; next.at++) {
            rows += *next.at == '$';
            find->open = *next.at != '!';
        }
        *line = next;
    } while (find->open && line_next(&next) && !rle_meets_prose(next, &letters));
    if (!find->headless) {
        return rows != 0 || !find->open ? RANK_HEADED : RANK_PASSING;
    }
    return !find->open || rows > 1 ? RANK_CELLS : RANK_NONE;
}

/* With the rule after it, as a Catagolue address has it. */
static void take_apgcode(struct line *line) {
    for (bool rule = false; !line_is_done(line); line->at++) {
        const char c = *line->at;
        const bool within = line->end - line->at > 1 && is_alphanumeric(line->at[1]);
        if (!is_alphanumeric(c) && (!within || is_one_of(c, rule ? " \t?#&" : " \t"))) {
            return;
        }
        rule |= c == '/';
    }
}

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
    const char *first = line->at;
    bool comment = *first == '#' || *first == '!';
    if (line_is_comment(line) && !line_has(*line, "$")) {
        return;
    }
    search->prose |= !comment && *first != *PASTE_FENCE;
    while (!line_is_done(line)) {
        const int before = line->at == first ? ' ' : line->at[-1];
        struct find find = {.start = line->at};
        if (is_alphanumeric(before)) {
        } else if (is_header(*line, line->at == first)) {
            find.rank = take_rle(line, &find);
            find.rank = comment ? RANK_PASSING : find.rank;
        } else if (!comment && is_apgcode(*line)) {
            take_apgcode(line);
            find.rank = RANK_PASSING;
        } else if (!comment && parts_words(before) && is_rle_word(*line, line->at == first)) {
            find.headless = true;
            find.rank = take_rle(line, &find);
        }
        find.end = line->at;
        line->at += find.end == find.start;
        if (find.rank != RANK_NONE) {
            consider(search, find);
        }
        if (line_peek(line) == '#' && line->start > first) {
            return;
        }
    }
}

static struct search search_lines(const struct paste *paste) {
    struct search search = {0};
    for (struct line line = lines_of(paste->text, paste->size); line_next(&line);) {
        if (line_is_done(&line)) {
            continue;
        }
        struct find find = {.start = line.start, .rank = take_list(&line)};
        if (find.rank == RANK_NONE) {
            find.rank = take_picture(&line);
            find.picture = true;
        }
        find.end = line.end;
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

static bool take_rule_label(struct line *line) {
    return line_take(line, "rule") && (line_take(line, "=") || line_take(line, ":"));
}

/* Keeps the pattern's comments, and makes one of "rule = ..." on the line over it. */
static void wipe_above(const char *text, const struct search *search, struct paste_finds *finds) {
    const char *start = search->best.start;
    struct line label = {0};
    for (struct line line = lines_of(text, (size_t)(start - text)); line_next(&line);) {
        const bool own = search->above == NULL || line.at >= search->above;
        if (own && line_is_comment(&line) && (*line.at == '#' || finds->picture)) {
            /* If the pattern is on this line too, the comments have lost their line ends. */
            for (char *c = (char *)line.at; line.next == start && line.end[0] == ' ' && c != start;
                 c++) {
                *c = *c == ' ' && (c[1] == '#' || c + 1 == start) ? '\n' : *c;
            }
        } else if (!line_is_done(&line) && *line.at != *PASTE_FENCE) {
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
    struct paste_finds finds = {
        .picture = best->picture, .headed = best->rank == RANK_HEADED, .prose = search.prose};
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
