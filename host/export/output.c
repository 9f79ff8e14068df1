#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "interrupt.h"

bool output_fail(const struct output *output, struct failure *failure) {
    return fail(failure, "cannot write %s: %s", output->name, strerror(errno));
}

static mode_t new_file_mode(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return DEFFILEMODE & ~mask;
}

/* The draft is in the same folder as the path, as rename() needs. */
static FILE *open_draft(struct output *output, mode_t mode) {
    const char *slash = strrchr(output->path, '/');
    const int folder = slash == NULL ? 0 : (int)(slash + 1 - output->path);
    (void)snprintf(output->draft, sizeof output->draft, "%.*s.glowlife-XXXXXX", folder,
                   output->path);
    interrupt_hold();
    const int descriptor = mkstemp(output->draft);
    if (descriptor >= 0) {
        (void)fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        interrupt_removes(output->draft);
    }
    interrupt_release();
    if (descriptor < 0) {
        output->draft[0] = '\0';
        return NULL;
    }
    (void)fchmod(descriptor, mode); /* FAT has no modes */
    return fdopen(descriptor, "wb");
}

static FILE *open_path(struct output *output, const char *path) {
    struct stat old;
    if (stat(path, &old) != 0) {
        if (errno != ENOENT) {
            return NULL;
        }
        (void)snprintf(output->path, sizeof output->path, "%s", path);
        return open_draft(output, new_file_mode());
    }
    if (!S_ISREG(old.st_mode)) {
        return fopen(path, "wbe");
    }
    /* A symbolic link stays one, and a read-only file stays as it is. */
    if (realpath(path, output->path) == NULL || access(path, W_OK) != 0) {
        return NULL;
    }
    return open_draft(output, old.st_mode & ACCESSPERMS);
}

bool output_open(struct output *output, const char *path, struct failure *failure) {
    const bool standard = strcmp(path, "-") == 0;
    output->name = standard ? "standard output" : path;
    output->draft[0] = '\0';
    output->file = standard ? stdout : open_path(output, path);
    if (output->file == NULL) {
        output_fail(output, failure);
        output_abandon(output);
        return false;
    }
    return true;
}

static bool close_file(struct output *output) {
    FILE *file = output->file;
    output->file = NULL;
    return file == NULL || file == stdout || fclose(file) == 0;
}

bool output_commit(struct output *output, struct failure *failure) {
    const bool written = fflush(output->file) == 0 && !ferror(output->file) && close_file(output) &&
                         (output->draft[0] == '\0' || rename(output->draft, output->path) == 0);
    if (!written) {
        output_fail(output, failure);
        output_abandon(output);
    }
    interrupt_removes(NULL);
    return written;
}

void output_abandon(struct output *output) {
    (void)close_file(output);
    if (output->draft[0] != '\0') {
        unlink(output->draft);
    }
    interrupt_removes(NULL);
}
