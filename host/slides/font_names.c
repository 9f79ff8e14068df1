#include "font_names.h"

#include <errno.h>
#include <fontconfig/fontconfig.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAME_BYTES = 256 };

static bool is_kind(const char *family) {
    static const char *const kinds[] = {"serif",   "sans-serif", "sans",      "monospace", "mono",
                                        "cursive", "fantasy",    "system-ui", "emoji",     "math"};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (strcasecmp(family, kinds[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* A kind stands for the family that the system prefers for it. */
static void add_family(FcConfig *config, FcPattern *pattern, const char *family) {
    FcChar8 *name = (FcChar8 *)family;
    FcPattern *kind = is_kind(family) ? FcPatternCreate() : NULL;
    FcPattern *preferred = NULL;
    if (kind != NULL) {
        FcResult result;
        FcPatternAddString(kind, FC_FAMILY, name);
        FcConfigSubstitute(config, kind, FcMatchPattern);
        FcDefaultSubstitute(kind);
        preferred = FcFontMatch(config, kind, &result);
        FcPatternGetString(preferred, FC_FAMILY, 0, &name);
    }
    FcPatternAddString(pattern, FC_FAMILY, name);
    FcPatternDestroy(preferred);
    FcPatternDestroy(kind);
}

/* Of the fonts that have all that is wanted, takes the plainest. A Type 1 copy has no kerning, so
 * it comes last. */
static bool pick(FcConfig *config, const FcPattern *wanted, struct font_file *file) {
    FcPattern *plain = FcPatternDuplicate(wanted);
    FcFontSet *fonts = plain != NULL ? FcFontList(config, plain, NULL) : NULL;
    FcPattern *best = NULL;
    if (fonts != NULL) {
        FcResult result;
        FcPatternAddString(plain, FC_FONTFORMAT, (const FcChar8 *)"TrueType");
        FcPatternAddString(plain, FC_FONTFORMAT, (const FcChar8 *)"CFF");
        FcDefaultSubstitute(plain);
        best = FcFontSetMatch(config, &fonts, 1, plain, &result);
        FcFontSetDestroy(fonts);
    }
    FcChar8 *path = NULL;
    const bool found = FcPatternGetString(best, FC_FILE, 0, &path) == FcResultMatch &&
                       FcPatternGetInteger(best, FC_INDEX, 0, &file->index) == FcResultMatch;
    (void)snprintf(file->path, sizeof file->path, "%s", found ? (const char *)path : "");
    FcPatternDestroy(best);
    FcPatternDestroy(plain);
    return found;
}

/* fontconfig passes over a property that it cannot read, which would hide a slip. */
static FcPattern *read_properties(const char *text) {
    FcPattern *pattern = FcNameParse((const FcChar8 *)text);
    int count = 0;
    for (; *text != '\0'; text++) {
        count += text[0] == ':' && text[1] != '\0';
    }
    if (pattern != NULL && FcPatternObjectCount(pattern) < count) {
        FcPatternDestroy(pattern);
        return NULL;
    }
    return pattern;
}

/* Italic and oblique stand for each other. */
static bool find_style(FcConfig *config, const char *family, const char *style,
                       const char *properties, struct font_file *file) {
    FcPattern *wanted = read_properties(properties);
    if (wanted == NULL) {
        return false;
    }
    add_family(config, wanted, family);
    if (*style != '\0') {
        FcPatternAddString(wanted, FC_STYLE, (const FcChar8 *)style);
    }
    bool found = pick(config, wanted, file);
    int slant = FC_SLANT_ROMAN;
    FcPatternGetInteger(wanted, FC_SLANT, 0, &slant);
    if (!found && slant != FC_SLANT_ROMAN) {
        FcPatternDel(wanted, FC_SLANT);
        FcPatternAddInteger(wanted, FC_SLANT, FC_SLANT_ITALIC + FC_SLANT_OBLIQUE - slant);
        found = pick(config, wanted, file);
    }
    FcPatternDestroy(wanted);
    return found;
}

/* Takes the words of a style as properties, so that "Regular" finds a font that is called "Book".
 */
static bool find_words(FcConfig *config, const char *family, const char *words,
                       struct font_file *file) {
    char properties[NAME_BYTES];
    (void)snprintf(properties, sizeof properties, "%s", words);
    for (char *gap = properties; (gap = strpbrk(gap, " -")) != NULL;) {
        *gap = ':';
    }
    return find_style(config, family, "", properties, file);
}

/* Any space or hyphen can be where the family ends, so the longest is tried first. */
static bool find_name(FcConfig *config, const char *name, struct font_file *file,
                      struct failure *failure) {
    const int length = (int)strcspn(name, ":");
    bool known = false;
    fail(failure, "no installed font has that name (see 'fc-list : family')");
    for (int end = length; end > 0 && length < NAME_BYTES; end--) {
        if (end < length && name[end] != ' ' && name[end] != '-') {
            continue;
        }
        const int start = end + (end < length);
        char family[NAME_BYTES];
        char style[NAME_BYTES];
        (void)snprintf(family, sizeof family, "%.*s", end, name);
        (void)snprintf(style, sizeof style, "%.*s", length - start, name + start);
        if (find_style(config, family, style, name + length, file) ||
            (end < length && find_words(config, family, name + end, file))) {
            return true;
        }
        if (!known && find_style(config, family, "", "", file)) {
            known = true;
            fail(failure, "no installed font of %s has that style (see 'fc-list : family style')",
                 family);
        }
    }
    return false;
}

static bool find_installed(struct font_file *file, const char *name, struct failure *failure) {
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (config == NULL) {
        return fail(failure, "fontconfig cannot list the installed fonts");
    }
    const bool found = find_name(config, name, file, failure);
    FcConfigDestroy(config);
    return found;
}

bool font_find(struct font_file *file, const char *name, struct failure *failure) {
    struct stat status = {0};
    const int error = access(name, R_OK) == 0 && stat(name, &status) == 0 ? 0 : errno;
    const bool may_be_name =
        strchr(name, '/') == NULL && (error == 0 ? S_ISDIR(status.st_mode) : error == ENOENT);
    if (may_be_name && find_installed(file, name, failure)) {
        return true;
    }
    *file = (struct font_file){0};
    (void)snprintf(file->path, sizeof file->path, "%s", name);
    return error == 0 || fail(failure, "cannot read the font %s: %s%s%s", name, strerror(error),
                              may_be_name ? ", and " : "", may_be_name ? failure->text : "");
}
