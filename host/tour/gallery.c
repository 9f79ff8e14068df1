#include "gallery.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const struct exhibit exhibits[] = {
#include "exhibits.inc"
};

int32_t gallery_count(void) {
    return (int32_t)(sizeof exhibits / sizeof *exhibits);
}

const struct exhibit *gallery_at(int32_t index) {
    return &exhibits[index];
}

const struct exhibit *gallery_find(const char *name) {
    for (int32_t i = 0; i < gallery_count(); i++) {
        if (strcasecmp(name, exhibits[i].name) == 0) {
            return &exhibits[i];
        }
    }
    return NULL;
}

/* Returns -1 unless the line has the key, and a number in range after it. */
static int32_t number_after(const char *line, const char *key, int32_t low, int32_t high) {
    const char *found = strstr(line, key);
    const char *digit = found != NULL ? found + strlen(key) : "";
    int32_t number = isdigit((unsigned char)*digit) ? 0 : -1;
    for (; isdigit((unsigned char)*digit) && number <= high; digit++) {
        number = 10 * number + *digit - '0';
    }
    return number >= low && number <= high ? number : -1;
}

/* The source has the file's rule, and no cells. */
static bool mix_soup(struct source *source, const char *line, struct wishes wishes,
                     struct failure *failure) {
    const int32_t fill = number_after(line, "fill=", 1, 100);
    const int32_t speed = number_after(line, "speed=", 1, 60);
    const struct recipe recipe = {(uint32_t)fill, number_after(line, "mirrors=", 0, 4),
                                  number_after(line, "side=", 0, GLOW_GRID_MAX)};
    if ((fill | speed | recipe.mirrors | recipe.side) < 0) {
        source_close(source);
        return fail(failure, "its #S line is not like 'fill=35 mirrors=2 side=0 speed=4'");
    }
    struct source notes = *source;
    wishes.rule = universe_rule(notes.start);
    const bool mixed = source_from_soup(source, recipe, &wishes, failure);
    source->brief.soup_speed = (uint32_t)speed;
    memcpy(source->title, notes.title, sizeof source->title);
    source_set_comments(source, notes.comments != NULL ? notes.comments : "");
    source_close(&notes);
    return mixed;
}

bool source_from_exhibit(struct source *source, const struct exhibit *exhibit,
                         const struct wishes *wishes, struct failure *failure) {
    char line[EXHIBIT_LINE_BYTES];
    return (source_from_text(source, exhibit->text, wishes, failure) &&
            (*exhibit_line(exhibit, 'S', line) == '\0' ||
             mix_soup(source, line, *wishes, failure))) ||
           fail(failure, "%s: %s", exhibit->name, failure->text);
}
