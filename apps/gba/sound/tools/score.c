#include "score.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SCORE_VERSION 1
#define LINE_BYTES 1024
#define NAME_BYTES 16
#define NAMES_MAX 32
#define CHORD_NOTES 9
#define SECTION_BARS 64
#define SECONDS_MAX 600
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* A voice or a chord. */
typedef struct definition {
    char name[NAME_BYTES];
    score_note voice; /* a chord has no instrument */
    int pitches[CHORD_NOTES], pitch_count;
} definition;

typedef struct reader {
    score *piece;
    const char *path;
    int line;
    char *words[LINE_BYTES / 2];
    int word_count;
    definition names[NAMES_MAX];
    int name_count;
    const definition *chords[SECTION_BARS]; /* of each bar of this section; NULL for none */
    int bars;
} reader;

static _Noreturn void fail(const reader *in, const char *cause, const char *word) {
    fprintf(stderr, "%s:%d: %s%s%s\n", in->path, in->line, cause, *word ? ": " : "", word);
    exit(EXIT_FAILURE);
}

static bool is(const char *word, const char *text) {
    return strcmp(word, text) == 0;
}

static void expect_words(const reader *in, int least, int most) {
    if (in->word_count - 1 < least || in->word_count - 1 > most) {
        fail(in, "the wrong number of values follows", in->words[0]);
    }
}

static int read_number(const reader *in, const char *word, int least, int most) {
    char *end;
    long value = strtol(word, &end, 10);
    if (*end || value < least || value > most) {
        char cause[64];
        snprintf(cause, sizeof cause, "expected a whole number from %d to %d", least, most);
        fail(in, cause, word);
    }
    return (int)value;
}

static int read_setting(const reader *in, int least, int most) {
    expect_words(in, 1, 1);
    if (in->piece->ticks > 0) {
        fail(in, "this must come before the first section", in->words[0]);
    }
    return read_number(in, in->words[1], least, most);
}

/* C4 is 60. Without an octave, C is 0. */
static int read_pitch(const reader *in, const char *word, bool with_octave) {
    static const char letters[] = "C_D_EF_G_A_B";
    const char *letter = isalpha((unsigned char)word[0]) ? strchr(letters, toupper(word[0])) : NULL;
    int accidental = (word[1] == '#') - (word[1] == 'b');
    const char *octave = word + 1 + abs(accidental);
    if (!letter || (with_octave ? *octave < '1' || *octave > '8' || octave[1] : *octave)) {
        fail(in, with_octave ? "expected a note such as F#4" : "expected a note such as F#", word);
    }
    int pitch = (int)(letter - letters) + accidental;
    return with_octave ? pitch + 12 * (*octave - '0' + 1) : (pitch + 12) % 12;
}

static const definition *find(const reader *in, const char *name) {
    for (int i = 0; i < in->name_count; i++) {
        if (is(in->names[i].name, name)) {
            return &in->names[i];
        }
    }
    return NULL;
}

static definition *define(reader *in) {
    const char *name = in->words[1];
    if (find(in, name)) {
        fail(in, "this name is taken", name);
    }
    if (in->name_count == NAMES_MAX || strlen(name) >= NAME_BYTES) {
        fail(in, "a score has at most 32 names, of at most 15 bytes", name);
    }
    definition *entry = &in->names[in->name_count++];
    snprintf(entry->name, sizeof entry->name, "%s", name);
    return entry;
}

static void read_voice(reader *in) {
    expect_words(in, 4, 4);
    score_note *voice = &define(in)->voice;
    voice->sound = instrument_find(in->words[2]);
    if (!voice->sound) {
        fail(in, "no such instrument", in->words[2]);
    }
    voice->level = read_number(in, in->words[3], 1, 100) / 100.0;
    voice->wet = read_number(in, in->words[4], 0, 100) / 100.0;
}

static void read_chord(reader *in) {
    expect_words(in, 2, 1 + CHORD_NOTES);
    definition *chord = define(in);
    for (int i = 2; i < in->word_count; i++) {
        chord->pitches[chord->pitch_count++] = read_pitch(in, in->words[i], true);
    }
}

static void read_key(const reader *in) {
    expect_words(in, 1, 12);
    for (int i = 1; i < in->word_count; i++) {
        in->piece->key |= (uint16_t)(1U << read_pitch(in, in->words[i], false));
    }
}

static void read_section(reader *in) {
    expect_words(in, 1, SECTION_BARS);
    if (in->piece->bar_ticks % in->piece->beat_ticks != 0) {
        fail(in, "a bar must be a whole number of beats", "");
    }
    in->bars = in->word_count - 1;
    for (int bar = 0; bar < in->bars; bar++) {
        const char *name = in->words[1 + bar];
        const definition *chord = find(in, name);
        if (!is(name, ".") && (!chord || chord->voice.sound)) {
            fail(in, "no such chord", name);
        }
        in->chords[bar] = chord;
    }
    in->piece->ticks += in->bars * in->piece->bar_ticks;
    if (in->piece->ticks * in->piece->tick_frames > SECONDS_MAX * 60) {
        fail(in, "the piece is longer than ten minutes", "");
    }
}

/* Checks the bar lines and takes them out, with the voice's name. Returns the ticks left. */
static int strip_bar_lines(reader *in) {
    int ticks = 0, in_bar = 0;
    for (int i = 1; i <= in->word_count; i++) {
        if (i < in->word_count && !is(in->words[i], "|")) {
            in->words[ticks++] = in->words[i];
            in_bar++;
        } else if (in_bar == 0 || in_bar == in->piece->bar_ticks) {
            in_bar = 0;
        } else {
            char cause[80];
            snprintf(cause, sizeof cause, "bar %d has %d ticks, not %d",
                     (ticks - in_bar) / in->piece->bar_ticks + 1, in_bar, in->piece->bar_ticks);
            fail(in, cause, "");
        }
    }
    return ticks;
}

static void add_note(const reader *in, score_note note, int pitch) {
    if (in->piece->note_count == SCORE_NOTES_MAX) {
        fail(in, "a score has at most 8192 notes", "");
    }
    note.pitch = pitch;
    in->piece->notes[in->piece->note_count++] = note;
}

/* A note by name, or digits that pick notes of the bar's chord. */
static void add_notes(const reader *in, score_note note, const char *word, int bar) {
    if (!isdigit((unsigned char)*word)) {
        add_note(in, note, read_pitch(in, word, true));
        return;
    }
    const definition *chord = in->chords[bar];
    for (const char *digit = word; *digit; digit++) {
        if (!chord || *digit < '1' || *digit > '0' + chord->pitch_count) {
            fail(in, "the bar's chord has no such note", word);
        }
        add_note(in, note, chord->pitches[*digit - '1']);
    }
}

static void read_part(reader *in) {
    const definition *voice = find(in, in->words[0]);
    if (!voice || !voice->voice.sound) {
        fail(in, "no such voice or setting", in->words[0]);
    }
    score *piece = in->piece;
    int written = strip_bar_lines(in), ticks = in->bars * piece->bar_ticks;
    if (written == 0 || ticks == 0 || ticks % written != 0) {
        fail(in, "these bars do not fill a section, even when repeated", voice->name);
    }
    if (is(in->words[0], "-")) {
        fail(in, "a line cannot start by holding a note", voice->name);
    }
    for (int tick = 0; tick < ticks; tick++) {
        const char *word = in->words[tick % written];
        if (!is(word, "-") && !is(word, ".")) {
            score_note note = voice->voice;
            note.start = piece->ticks - ticks + tick;
            note.length = 1;
            while (is(in->words[(tick + note.length) % written], "-")) {
                note.length++;
            }
            add_notes(in, note, word, tick / piece->bar_ticks);
        }
    }
}

static void read_line(reader *in) {
    score *piece = in->piece;
    const char *first = in->words[0];
    if (is(first, "score")) {
        read_setting(in, 1, SCORE_VERSION);
    } else if (is(first, "tick")) {
        piece->tick_frames = read_setting(in, 1, 60);
    } else if (is(first, "beat")) {
        piece->beat_ticks = read_setting(in, 1, 64);
    } else if (is(first, "bar")) {
        piece->bar_ticks = read_setting(in, 1, 64);
    } else if (is(first, "echo")) {
        piece->echo_ticks = read_setting(in, 1, 64);
    } else if (is(first, "once")) {
        expect_words(in, 0, 0);
        piece->once = true;
    } else if (is(first, "key")) {
        read_key(in);
    } else if (is(first, "voice")) {
        read_voice(in);
    } else if (is(first, "chord")) {
        read_chord(in);
    } else if (is(first, "section")) {
        read_section(in);
    } else {
        read_part(in);
    }
}

/* A word that starts with # begins a comment. */
static void split(reader *in, char *text) {
    in->word_count = 0;
    for (char *word = strtok(text, " \t\r\n"); word && *word != '#';
         word = strtok(NULL, " \t\r\n")) {
        in->words[in->word_count++] = word;
    }
}

void score_read(score *piece, const char *path) {
    *piece = (score){.tick_frames = 15, .beat_ticks = 1, .bar_ticks = 8, .echo_ticks = 3};
    reader in = {.piece = piece, .path = path};
    FILE *file = fopen(path, "r");
    if (!file) {
        fail(&in, strerror(errno), "");
    }
    char text[LINE_BYTES];
    while (fgets(text, sizeof text, file)) {
        in.line++;
        if (!strchr(text, '\n') && !feof(file)) {
            fail(&in, "expected UTF-8 text, in lines of at most 1022 bytes", "");
        }
        const char *carriage_return = strchr(text, '\r');
        if (carriage_return && carriage_return[strspn(carriage_return, "\r\n")]) {
            fail(&in, "lines must end in LF or CR LF, not in CR alone", "");
        }
        split(&in, text + (in.line == 1 ? strspn(text, BYTE_ORDER_MARK) : 0));
        if (in.word_count > 0) {
            read_line(&in);
        }
    }
    fclose(file);
    if (piece->note_count == 0) {
        fail(&in, "the score has no notes", "");
    }
}
