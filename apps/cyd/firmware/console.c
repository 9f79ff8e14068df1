#include "console.h"

#include <string.h>

#include "board.h"
#include "commands.h"
#include "serial.h"
#include "timing.h"

enum { CONTROL_C = 0x03, DOS_END_OF_FILE = 0x1A, ESCAPE = 0x1B, DELETE = 0x7F };
enum { ESCAPE_NONE, ESCAPE_BEGUN, ESCAPE_SEQUENCE };
enum {
    BURST_GAP_US = 300000,
    PASTE_GAP_US = 2 * SECOND_US, /* ends a paste that has no '!' */
    BYTES_PER_FRAME = 1024,
    RLE_ROW_LEAST = 20 /* this many characters of RLE are not a typing slip */
};

/* Web pages and editors add no-break spaces and byte order marks. */
static const char *skip_blanks(const char *text) {
    for (;;) {
        if (*text == ' ') {
            text++;
        } else if (strncmp(text, "\xC2\xA0", 2) == 0) {
            text += 2;
        } else if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
            text += 3;
        } else {
            return text;
        }
    }
}

/* A header behind other text still starts a paste, or its cells would play under the wrong rule. */
static bool names_rule(const char *text) {
    const char *rule = strstr(text, "rule");
    return rule != NULL && *skip_blanks(rule + strlen("rule")) == '=';
}

static bool starts_pattern(const char *text) {
    const size_t cells = strspn(text, "0123456789bo");
    return text[0] == '#' || strchr(text, '$') != NULL || names_rule(text) ||
           ((text[0] == 'x' || text[0] == 'X') && *skip_blanks(text + 1) == '=') ||
           (cells > 0 && text[cells] == '!') || cells >= RLE_ROW_LEAST;
}

static bool is_pattern_line(const struct console *console) {
    const char *text = skip_blanks(console->line);
    return !command_is_known(text) &&
           (console->pasting || (!console->pasted && !console->garbled && starts_pattern(text)));
}

static void clear_line(struct console *console) {
    console->line[0] = '\0';
    console->length = 0;
    console->overlong = console->garbled = false;
    console->edited = true;
}

/* ---- Pastes ---- */

static void drop_paste(struct console *console) {
    board_free(console->paste);
    console->paste = NULL;
}

static void add_to_paste(struct console *console, const char *text, size_t length) {
    if (!console->pasting) {
        console->pasting = true;
        console->paste_length = 0;
        console->paste = board_alloc(sizeof *console->paste);
        if (console->paste == NULL) {
            serial_log("Paste refused: memory is short");
        }
    }
    if (console->paste == NULL) {
        return;
    }
    if (console->garbled) {
        serial_log("Paste refused: %s", glow_status_text(GLOW_ERR_BINARY));
        drop_paste(console);
    } else if (console->paste_length + length > PATTERN_TEXT_MAX) {
        serial_log("Paste refused: too large: over %d bytes without comments", PATTERN_TEXT_MAX);
        drop_paste(console);
    } else {
        memcpy(console->paste->rle + console->paste_length, text, length);
        console->paste_length += length;
        console->paste->rle[console->paste_length] = '\0';
    }
}

/* A comment for people, unlike "#r" and "#CXRLE", keeps only its '#', so lines keep their numbers.
 */
static void move_line_to_paste(struct console *console) {
    const char *mark = strchr(console->line, '#');
    const bool prose = mark != NULL && mark[1] != '\0' && strchr("CcNOD", mark[1]) != NULL &&
                       mark[2] != 'X' && mark[2] != 'x';
    add_to_paste(console, console->line,
                 prose ? (size_t)(mark + 1 - console->line) : console->length);
    clear_line(console);
}

static void end_paste(struct console *console, struct device *device) {
    if (console->paste != NULL && command_paste(device, console->paste)) {
        console->paste = NULL;
    }
    drop_paste(console);
    console->pasting = false;
    console->pasted = console->complained = true;
}

/* ---- Lines ---- */

static void complain(struct console *console, const char *complaint) {
    if (!console->complained) {
        serial_log("%s", complaint);
    }
    console->complained = true;
}

static void end_line(struct console *console, struct device *device) {
    if (is_pattern_line(console)) {
        move_line_to_paste(console);
        add_to_paste(console, "\n", 1);
        return;
    }
    if (console->pasting) {
        end_paste(console, device);
    }
    while (console->length > 0 && console->line[console->length - 1] == ' ') {
        console->line[--console->length] = '\0';
    }
    const char *text = skip_blanks(console->line);
    if (console->garbled) {
        complain(console, "That is not text. Is the terminal set to 115200 baud?");
    } else if (command_is_known(text) && console->overlong) {
        serial_log("That line is too long: the most is %d bytes", CONSOLE_LINE_MAX);
    } else if (command_is_known(text)) {
        serial_log("> %s", text);
        command_run(device, text);
    } else if (text[0] != '\0') {
        complain(console, "That is neither a command nor RLE. Type help.");
    }
    clear_line(console);
}

static void add_character(struct console *console, struct device *device, char character) {
    if (console->length == CONSOLE_LINE_MAX) {
        if (strchr(console->line, '#') != NULL || !is_pattern_line(console)) {
            console->overlong = true;
            return;
        }
        move_line_to_paste(console);
    }
    console->line[console->length++] = character;
    console->line[console->length] = '\0';
    console->edited = true;
    if (character == '!' && strchr(console->line, '#') == NULL && is_pattern_line(console)) {
        move_line_to_paste(console);
        end_paste(console, device);
    }
}

static void rub_out(struct console *console) {
    while (console->length > 0 && ((uint8_t)console->line[--console->length] & 0xC0) == 0x80) {
    }
    console->line[console->length] = '\0';
    console->edited = true;
}

/* Arrow keys and bracketed pastes send ESC [, then anything up to a letter or a '~'. */
static bool is_in_escape(struct console *console, uint8_t byte) {
    const uint8_t state = console->escape;
    const bool opens = state == ESCAPE_BEGUN && (byte == '[' || byte == 'O');
    const bool inside = state == ESCAPE_SEQUENCE && byte >= ' ';
    console->escape = opens || (inside && byte < '@') ? ESCAPE_SEQUENCE : ESCAPE_NONE;
    if (byte == ESCAPE) {
        console->escape = ESCAPE_BEGUN;
    }
    return opens || inside || byte == ESCAPE;
}

static void take_byte(struct console *console, struct device *device, uint8_t byte) {
    const bool second_of_crlf = byte == '\n' && console->previous == '\r';
    console->previous = byte;
    if (is_in_escape(console, byte) || second_of_crlf || byte == DOS_END_OF_FILE) {
        return;
    }
    if (byte == '\r' || byte == '\n') {
        end_line(console, device);
    } else if (byte == '\b' || byte == DELETE) {
        rub_out(console);
    } else if (byte == CONTROL_C) {
        drop_paste(console);
        console->pasting = false;
        clear_line(console);
    } else if (byte == '\t' || byte == '\f') {
        add_character(console, device, ' ');
    } else if (byte < ' ') {
        console->garbled = true;
    } else {
        add_character(console, device, (char)byte);
    }
}

/* What is left of noise, or of the text after a pattern, must not spoil the next command. */
static void end_burst(struct console *console) {
    int32_t width, height;
    const bool is_text = glow_text_measure(console->line, &width, &height) == GLOW_OK;
    const bool leftover = console->complained && !command_is_known(skip_blanks(console->line));
    if (!console->pasting && (console->garbled || !is_text || leftover)) {
        clear_line(console);
    }
    console->complained = console->pasted = false;
    console->escape = ESCAPE_NONE;
}

void console_poll(struct console *console, struct device *device, uint32_t elapsed_us) {
    uint8_t bytes[BYTES_PER_FRAME / 8];
    size_t total = 0;
    for (size_t size = sizeof bytes; size == sizeof bytes && total < BYTES_PER_FRAME;
         total += size) {
        size = board_serial_read(bytes, sizeof bytes);
        for (size_t i = 0; i < size; i++) {
            take_byte(console, device, bytes[i]);
        }
    }
    if (total > 0) {
        console->burst_ends_in_us = BURST_GAP_US;
        console->paste_ends_in_us = PASTE_GAP_US;
        return; /* so that a paste is not echoed */
    }
    if (count_down(&console->burst_ends_in_us, elapsed_us)) {
        end_burst(console);
    }
    if (count_down(&console->paste_ends_in_us, elapsed_us) && console->pasting) {
        if (is_pattern_line(console)) {
            move_line_to_paste(console);
        }
        end_paste(console, device);
        end_burst(console);
    }
    serial_echo(console->garbled ? "" : console->line, console->edited);
    console->edited = false;
}
