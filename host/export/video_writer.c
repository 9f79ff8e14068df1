#include "video_writer.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "interrupt.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX has it in no header */

enum { RGB_BYTES = 3, WORDS_MAX = 64 };

struct video_writer {
    struct video_desc desc;
    int32_t width, height; /* as encoded */
    pid_t child;
    FILE *frames; /* ffmpeg's input */
    FILE *errors; /* all that it prints */
    uint8_t row[];
};

/* The words of a command. They point into `text`. */
struct command {
    char *words[WORDS_MAX];
    char text[1024];
    char target[sizeof "file:" + PATH_MAX];
};

static void compose(struct command *command, const struct video_writer *writer) {
    const char *draft = writer->desc.output->draft;
    const bool seekable = draft[0] != '\0';
    const char *codec = "-c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -row-mt 1 -f webm";
    const char *layout = "";
    if (writer->desc.kind == VIDEO_MP4) {
        codec = "-c:v libx264 -crf 17 -preset faster -f mp4";
        layout = seekable ? "-movflags +faststart" : "-movflags frag_keyframe+empty_moov";
    }
    /* Left alone, ffmpeg converts by BT.601 and says nothing, and players then assume BT.709. */
    (void)snprintf(command->text, sizeof command->text,
                   "ffmpeg -nostdin -loglevel error -xerror -y"
                   " -f rawvideo -pixel_format rgb24 -video_size %dx%d -framerate %u/1000 -i pipe:0"
                   " -vf scale=out_color_matrix=bt709:flags=accurate_rnd+full_chroma_int"
                   " -pix_fmt yuv420p -color_range tv -colorspace bt709 -color_primaries bt709"
                   " -color_trc iec61966-2-1 -fflags +bitexact %s %s",
                   writer->width, writer->height, writer->desc.fps, codec, layout);
    size_t count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(command->text, " ", &rest); word != NULL;
         word = strtok_r(NULL, " ", &rest)) {
        command->words[count++] = word;
    }
    /* The path stays one word, and "file:" keeps it from being read as an option or an address. */
    (void)snprintf(command->target, sizeof command->target, "%s%s", seekable ? "file:" : "pipe:1",
                   draft);
    command->words[count++] = command->target;
    command->words[count] = NULL;
}

/* Returns an errno. */
static int spawn(struct video_writer *writer, int input) {
    struct command command;
    compose(&command, writer);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(writer->desc.output->file), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(writer->errors), STDERR_FILENO);
    interrupt_hold();
    const int error =
        posix_spawnp(&writer->child, "ffmpeg", &actions, NULL, command.words, environ);
    interrupt_stops(error == 0 ? writer->child : 0);
    interrupt_release();
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* Returns an errno. */
static int start(struct video_writer *writer) {
    int ends[2];
    writer->errors = tmpfile();
    if (writer->errors == NULL || pipe(ends) != 0) {
        return errno;
    }
    (void)fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    (void)fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    writer->frames = fdopen(ends[1], "wb");
    const int error = writer->frames == NULL ? errno : spawn(writer, ends[0]);
    close(ends[0]);
    return error;
}

static void release(struct video_writer *writer) {
    if (writer->frames != NULL) {
        (void)fclose(writer->frames);
    }
    if (writer->errors != NULL) {
        (void)fclose(writer->errors);
    }
    free(writer);
}

struct video_writer *video_writer_open(const struct video_desc *desc, struct failure *failure) {
    struct video_writer *writer = calloc(1, sizeof *writer + ((size_t)desc->width + 1) * RGB_BYTES);
    if (writer == NULL) {
        fail(failure, "out of memory");
        return NULL;
    }
    writer->desc = *desc;
    writer->width = desc->width + (desc->kind == VIDEO_MP4 ? desc->width % 2 : 0);
    writer->height = desc->height + (desc->kind == VIDEO_MP4 ? desc->height % 2 : 0);
    const int error = start(writer);
    if (error == 0) {
        return writer;
    }
    if (error == ENOENT) {
        fail(failure, "ffmpeg was not found, and video needs it: install it, or write a .gif");
    } else {
        fail(failure, "cannot start ffmpeg: %s", strerror(error));
    }
    release(writer);
    return NULL;
}

bool video_writer_add(struct video_writer *writer, const uint8_t *pixels) {
    const size_t width = (size_t)writer->desc.width;
    for (int32_t y = 0; y < writer->height; y++) {
        /* An added row or column repeats the one before it. */
        if (y < writer->desc.height) {
            const uint8_t *rgba = pixels + 4 * (size_t)y * width;
            uint8_t *color = writer->row;
            for (size_t x = 0; x < width; x++, color += RGB_BYTES) {
                memcpy(color, rgba + 4 * x, RGB_BYTES);
            }
            memcpy(color, color - RGB_BYTES, RGB_BYTES);
        }
        if (fwrite(writer->row, (size_t)writer->width * RGB_BYTES, 1, writer->frames) != 1) {
            return false;
        }
    }
    return true;
}

bool video_writer_close(struct video_writer *writer, struct failure *failure) {
    bool written = !ferror(writer->frames);
    written = fclose(writer->frames) == 0 && written;
    writer->frames = NULL;
    int status = 0;
    written = waitpid(writer->child, &status, 0) == writer->child && status == 0 && written;
    interrupt_stops(0);

    /* Some versions of ffmpeg report a failed last write, and yet exit with 0. */
    char reason[256] = "";
    if (fseek(writer->errors, 0, SEEK_SET) == 0 &&
        fgets(reason, sizeof reason, writer->errors) != NULL) {
        reason[strcspn(reason, "\n")] = '\0';
        written = false;
    }
    if (!written) {
        const char *silent = WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it stopped early";
        fail(failure, "ffmpeg could not write %s: %s", writer->desc.output->name,
             reason[0] != '\0' ? reason : silent);
    }
    release(writer);
    return written;
}
