/* One file of gallery/, and the words in it. */
#ifndef TOUR_EXHIBIT_H
#define TOUR_EXHIBIT_H

struct exhibit {
    const char *group, *name;
    const char *text; /* the whole file */
};

/* What follows the first "#" and this letter that start a line; or "". */
#define EXHIBIT_LINE_BYTES 128
const char *exhibit_line(const struct exhibit *exhibit, char letter, char line[EXHIBIT_LINE_BYTES]);

#endif
