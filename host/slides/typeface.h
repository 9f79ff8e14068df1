/* Writes a line of text in dots, in the library's font or in one that FreeType reads. */
#ifndef SLIDES_TYPEFACE_H
#define SLIDES_TYPEFACE_H

#include "line.h"
#include "pen.h"

/* Cells to the em: a size to measure at, and the least that can be read. */
#define TYPEFACE_TRIAL_EM 48
#define TYPEFACE_EM_MIN 6

/* In every function, NULL is the library's font. */
struct typeface;

/* `name` is a file's or an installed font's, and must outlive the result. NULL after a failure. */
struct typeface *typeface_open(const char *name, struct failure *failure);
void typeface_close(struct typeface *typeface);

/* Only a font of outlines or of colour pictures can be given a size, in cells to the em. */
bool typeface_scales(const struct typeface *typeface);
bool typeface_resize(struct typeface *typeface, int32_t em, struct failure *failure);

/* The size that makes an em of so many pixels. A `cell` of 0 becomes one that gives a good grain.
 */
int32_t typeface_em_for(double pixels, int32_t *cell);

/* Cells from one line to the next. */
int32_t typeface_pitch(const struct typeface *typeface);

/* Letters are numbered in the order of reading. A missing glyph is a hollow box. */
bool typeface_write(struct typeface *typeface, struct line line, struct pen *pen,
                    struct failure *failure);

/* Moves the end of a line that was cut in a word past the marks and parts of its last letter. */
bool typeface_finish_letter(struct typeface *typeface, struct line *line, struct failure *failure);

/* Names the characters of the texts that the font lacks, and says what to do; or gives "". */
void typeface_warn(struct typeface *typeface, const char *const *texts, int32_t count,
                   char warning[SLIDES_WARNING_BYTES]);

#endif
