#include "output.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "interrupt.h"

enum { LINKS_MAX = 40, DIGITS_MAX = 2 /* of a number's width */ };

static const char digits[] = "0123456789";

bool output_fail(const struct output *output, struct failure *failure) {
    return fail(failure, "cannot write %s: %s", output->name,
                errno == EBADF ? "it is closed" : strerror(errno));
}

static bool is_same_file(const struct stat *one, const struct stat *other) {
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

bool output_would_spoil(const char *path, const struct stat *file) {
    struct stat old;
    return (strcmp(path, "-") == 0 ? fstat(STDOUT_FILENO, &old) : stat(path, &old)) == 0 &&
           S_ISREG(old.st_mode) && is_same_file(&old, file);
}

/* ---- Opening ---- */

/* Puts a name in the folder of a path, which may be `result`. */
static bool place_beside(char result[PATH_MAX], const char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    const size_t folder = slash == NULL || *name == '/' ? 0 : (size_t)(slash + 1 - path);
    memmove(result, path, folder);
    errno = ENAMETOOLONG;
    return (size_t)snprintf(result + folder, PATH_MAX - folder, "%s", name) < PATH_MAX - folder;
}

static FILE *open_draft(struct output *output, const char *neighbour, mode_t mode) {
    interrupt_hold();
    const int descriptor =
        place_beside(output->draft, neighbour, ".glowlife-XXXXXX") ? mkstemp(output->draft) : -1;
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
    return fdopen(descriptor, "w+b");
}

/* It writes where the descriptor has come to, or at the end if that appends. */
static FILE *open_descriptor(int descriptor) {
    if ((fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY) {
        errno = EBADF;
        return NULL;
    }
    const int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    return copy >= 0 ? fdopen(copy, "wb") : NULL;
}

/* The descriptor that a path such as /dev/fd/1 stands for, or -1. */
static int descriptor_of(const char *path) {
    char folder[PATH_MAX];
    struct stat own;
    struct stat descriptors;
    const char *name = strrchr(path, '/');
    return name != NULL && strspn(name + 1, digits) > 0 && place_beside(folder, path, ".") &&
                   stat(folder, &own) == 0 && stat("/dev/fd", &descriptors) == 0 &&
                   is_same_file(&own, &descriptors)
               ? (int)strtol(name + 1, NULL, 10)
               : -1;
}

static mode_t new_file_mode(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return DEFFILEMODE & ~mask;
}

/* The draft is in the same folder as the file, as rename() needs. */
static FILE *open_path(struct output *output) {
    char *path = output->path;
    char target[PATH_MAX];
    for (int links = 0; links < LINKS_MAX; links++) {
        if (descriptor_of(path) >= 0) {
            return open_descriptor(descriptor_of(path));
        }
        const ssize_t length = readlink(path, target, sizeof target - 1);
        if (length < 0) {
            break;
        }
        target[length] = '\0';
        if (!place_beside(path, path, target)) {
            return NULL;
        }
    }
    struct stat old;
    if (stat(output->name, &old) != 0) {
        return errno == ENOENT ? open_draft(output, path, new_file_mode()) : NULL;
    }
    if (!S_ISREG(old.st_mode)) {
        return fopen(output->name, "wbe");
    }
    return access(path, W_OK) == 0 ? open_draft(output, path, old.st_mode & ACCESSPERMS) : NULL;
}

static bool open_next(struct output *output, const char *path, struct failure *failure) {
    const bool standard = strcmp(path, "-") == 0;
    (void)snprintf(output->name, sizeof output->name, "%s", standard ? "standard output" : path);
    output->file = standard                               ? open_descriptor(STDOUT_FILENO)
                   : place_beside(output->path, "", path) ? open_path(output)
                                                          : NULL;
    if (output->file == NULL) {
        output_fail(output, failure);
        output_abandon(output);
    }
    return output->file != NULL;
}

bool output_open(struct output *output, const char *path, struct failure *failure) {
    *output = (struct output){0};
    return open_next(output, path, failure);
}

/* ---- A series ---- */

/* There is none in a folder's name, nor in "50%dense.png". */
static const char *find_number(const char *name) {
    name = strrchr(name, '/') != NULL ? strrchr(name, '/') : name;
    for (; (name = strchr(name, '%')) != NULL; name++) {
        const size_t length = strspn(name + 1, digits);
        if (length <= DIGITS_MAX && name[1 + length] == 'd' &&
            (name[1] == '0' || !isalpha((unsigned char)name[2 + length]))) {
            break;
        }
    }
    return name;
}

int32_t output_count_numbers(const char *name) {
    int32_t count = 0;
    for (; (name = find_number(name)) != NULL; name++) {
        count++;
    }
    return count;
}

void output_name_in_series(char name[PATH_MAX], const char *numbers, uint64_t number) {
    const char *mark = find_number(numbers);
    const int width = (int)strtoul(mark + 1, NULL, 10);
    (void)snprintf(name, PATH_MAX, "%.*s%0*" PRIu64 "%s", (int)(mark - numbers), numbers, width,
                   number, strchr(mark, 'd') + 1);
}

static bool open_numbered(struct output *output, struct failure *failure) {
    char path[PATH_MAX];
    output_name_in_series(path, output->numbers, output->number++);
    return open_next(output, path, failure);
}

bool output_open_series(struct output *output, const char *numbers, struct failure *failure) {
    *output = (struct output){.numbers = numbers};
    return open_numbered(output, failure);
}

bool output_next(struct output *output, struct failure *failure) {
    return output_commit(output, failure) && open_numbered(output, failure);
}

/* ---- Writing ---- */

bool output_write(struct output *output, const void *bytes, size_t size, struct failure *failure) {
    output->bytes += output->draft[0] == '\0' ? size : 0;
    return fwrite(bytes, 1, size, output->file) == size || output_fail(output, failure);
}

bool output_start_over(struct output *output, struct failure *failure) {
    if (output->draft[0] == '\0') {
        output->stream = output->file;
        output->file = open_draft(output, P_tmpdir "/", S_IRUSR | S_IWUSR);
    }
    return (output->file != NULL && fseek(output->file, 0, SEEK_SET) == 0 &&
            ftruncate(fileno(output->file), 0) == 0) ||
           output_fail(output, failure);
}

bool output_measure(struct output *output, uint64_t *size, struct failure *failure) {
    struct stat draft = {0};
    const bool measured = fflush(output->file) == 0 && !ferror(output->file) &&
                          (output->draft[0] == '\0' || fstat(fileno(output->file), &draft) == 0);
    *size = (uint64_t)draft.st_size;
    return measured || output_fail(output, failure);
}

static bool close_file(FILE **file) {
    FILE *open = *file;
    *file = NULL;
    return open == NULL || fclose(open) == 0;
}

static bool copy_to_stream(struct output *output) {
    char bytes[BUFSIZ];
    bool copied = fseek(output->file, 0, SEEK_SET) == 0;
    for (size_t size = 0; copied && (size = fread(bytes, 1, sizeof bytes, output->file)) > 0;) {
        copied = fwrite(bytes, 1, size, output->stream) == size;
    }
    return copied && !ferror(output->file) && close_file(&output->stream);
}

bool output_commit(struct output *output, struct failure *failure) {
    uint64_t size = 0;
    const bool renames = output->draft[0] != '\0' && output->stream == NULL;
    bool done =
        output_measure(output, &size, failure) &&
        (((output->stream == NULL || copy_to_stream(output)) && close_file(&output->file)) ||
         output_fail(output, failure));
    if (done && renames) {
        done = rename(output->draft, output->path) == 0;
        if (!done) {
            output_fail(output, failure);
            fail(failure, "%s; the finished file is %s", failure->text, output->draft);
        }
        interrupt_removes(NULL);
        output->draft[0] = '\0';
    }
    output->bytes += size;
    output_abandon(output);
    return done;
}

void output_abandon(struct output *output) {
    (void)close_file(&output->file);
    (void)close_file(&output->stream);
    if (output->draft[0] != '\0') {
        unlink(output->draft);
    }
    interrupt_removes(NULL);
    output->draft[0] = '\0';
}
