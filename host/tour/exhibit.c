#include "exhibit.h"

#include <string.h>

#include "phrase.h"

const char *exhibit_line(const struct exhibit *exhibit, char letter,
                         char line[EXHIBIT_LINE_BYTES]) {
    line[0] = '\0';
    for (const char *at = exhibit->text; (at = strchr(at, '#')) != NULL && *line == '\0'; at++) {
        /* Before the first there can be a byte order mark. */
        if (at[1] == letter &&
            (at == strchr(exhibit->text, '#') || strchr("\r\n", at[-1]) != NULL)) {
            const char *words = at + 2 + strspn(at + 2, " \t");
            struct phrase phrase = phrase_in(line, EXHIBIT_LINE_BYTES);
            phrase_add_bytes(&phrase, words, strcspn(words, "\r\n"));
        }
    }
    return line;
}
