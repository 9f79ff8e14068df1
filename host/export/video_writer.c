#include "video_writer.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "interrupt.h"
#include "sound/soundtrack.h"

enum { WORDS_MAX = 96, SOUND_FILENO = 3 };

/* The words of a command. They point into `text`. */
struct command {
    char *words[WORDS_MAX];
    char text[1024];
    char target[sizeof "file:" + PATH_MAX];
};

__attribute__((format(printf, 2, 3))) static void add(struct command *command, const char *format,
                                                      ...) {
    const size_t length = strlen(command->text);
    va_list values;
    va_start(values, format);
    (void)vsnprintf(command->text + length, sizeof command->text - length, format, values);
    va_end(values);
}

/* Left alone, ffmpeg converts by BT.601 and says nothing, and players then assume BT.709. Newer
 * versions take the tags only from the frames. H.264 needs even sides, so an edge is repeated. */
static void add_filters(struct command *command, const struct export_desc *desc) {
    const int right = desc->film.width % 2;
    const int bottom = desc->film.height % 2;
    add(command, " -vf ");
    if (desc->format->id == FORMAT_MP4 && right + bottom != 0) {
        add(command, "pad=iw+%d:ih+%d,fillborders=right=%d:bottom=%d:mode=smear,", right, bottom,
            right, bottom);
    }
    add(command,
        "scale=out_color_matrix=bt709:flags=accurate_rnd+full_chroma_int,setparams=range=tv"
        ":colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1");
}

static void add_codecs(struct command *command, const struct export_desc *desc) {
    const char *alpha = desc->transparent ? "a" : "";
    const int kbits = (int)(128 - 80 * desc->loss);
    if (desc->format->id == FORMAT_WEBM) {
        add(command, " -c:v libvpx-vp9 -pix_fmt yuv%s420p -crf %.0f -b:v 0 -cpu-used 4 -row-mt 1",
            alpha, 24 + 28 * desc->loss);
        add(command, " -c:a libopus -b:a %dk -f webm", kbits);
        return;
    }
    if (desc->format->id == FORMAT_MP4) {
        add(command, " -c:v libx264 -pix_fmt yuv420p -crf %.1f -preset faster",
            17 + 18 * desc->loss);
        /* The usual coder of AAC can ring to twice the peak after a pure note. */
        add(command, " -c:a aac -aac_coder fast -b:a %dk -f mp4", kbits);
    } else {
        add(command, " -c:v prores_ks -profile:v 4 -qscale:v 2 -vendor apl0 -pix_fmt yuv%s444p10le",
            alpha);
        add(command, " -c:a pcm_s16le -f mov");
    }
    add(command, " -movflags +write_colr+%s",
        desc->output->draft[0] != '\0' ? "faststart" : "delay_moov -frag_duration 1000000");
}

static void compose(struct command *command, const struct export_desc *desc) {
    const char *draft = desc->output->draft;
    add(command,
        "ffmpeg -nostdin -loglevel error -xerror -y"
        " -f rawvideo -pixel_format %s -video_size %dx%d -framerate %u/1000 -i pipe:0",
        desc->transparent ? "rgba" : "rgb0", desc->film.width, desc->film.height, desc->film.fps);
    if (desc->sound) {
        add(command, " -f f32le -ar %d -ac 2 -i pipe:%d", SOUNDTRACK_HZ, SOUND_FILENO);
    }
    add_filters(command, desc);
    add_codecs(command, desc);
    add(command, " -fflags +bitexact");
    size_t count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(command->text, " ", &rest); word != NULL;
         word = strtok_r(NULL, " ", &rest)) {
        command->words[count++] = word;
    }
    /* The path stays one word, and "file:" keeps it from being read as an option or an address. */
    (void)snprintf(command->target, sizeof command->target, "%s%s",
                   draft[0] != '\0' ? "file:" : "pipe:1", draft);
    command->words[count] = command->target;
}

/* Returns an errno. */
static int spawn(struct video_writer *video, int input) {
    struct command command = {0};
    compose(&command, video->desc);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(video->desc->output->file), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(video->errors), STDERR_FILENO);
    if (video->sound != NULL) {
        posix_spawn_file_actions_adddup2(&actions, fileno(video->sound), SOUND_FILENO);
    }
    const int error = interrupt_spawn(&video->child, command.words, &actions);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static bool start(struct video_writer *video, struct failure *failure) {
    int ends[2] = {0};
    video->errors = tmpfile();
    int error = video->errors == NULL || pipe(ends) != 0 ? errno : 0;
    if (error == 0) {
        (void)fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        (void)fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        video->frames = fdopen(ends[1], "wb");
        error = video->frames == NULL ? errno : spawn(video, ends[0]);
        close(ends[0]);
    }
    return error == 0 ||
           (error == ENOENT
                ? fail(failure,
                       "ffmpeg was not found, and video needs it: install it, or write a .gif")
                : fail(failure, "cannot start ffmpeg: %s", strerror(error)));
}

/* It is whole before ffmpeg starts, so that its peak is known. */
static bool record_sound(struct video_writer *video, const struct source *source,
                         struct failure *failure) {
    const struct film *film = &video->desc->film;
    struct tune tune = {0};
    const bool recorded =
        tune_compose(&tune, film, source, video->desc->onlooker, failure) &&
        (((video->sound = tmpfile()) != NULL &&
          soundtrack_write(video->sound, &tune, film_time_us(film, film->frames)) &&
          lseek(fileno(video->sound), 0, SEEK_SET) == 0) ||
         fail(failure, "cannot write the sound to a temporary file: %s", strerror(errno)));
    free(tune.notes.bytes);
    return recorded;
}

static void close_files(struct video_writer *video) {
    FILE *files[] = {video->frames, video->sound, video->errors};
    for (size_t i = 0; i < sizeof files / sizeof(void *); i++) {
        if (files[i] != NULL) {
            (void)fclose(files[i]);
        }
    }
}

bool video_writer_open(struct video_writer *video, const struct export_desc *desc,
                       const struct source *source, struct failure *failure) {
    *video = (struct video_writer){.desc = desc};
    const bool opened =
        (!desc->sound || record_sound(video, source, failure)) && start(video, failure);
    if (!opened) {
        close_files(video);
    }
    return opened;
}

/* The cause may follow a warning, so all that it printed is given. */
static void explain(const struct video_writer *video, int status, struct failure *failure) {
    char said[512] = "";
    size_t size =
        fseek(video->errors, 0, SEEK_SET) == 0 ? fread(said, 1, sizeof said - 1, video->errors) : 0;
    said[size - (size > 0 && said[size - 1] == '\n')] = '\0';
    for (char *end = said; (end = strchr(end, '\n')) != NULL;) {
        *end = ' ';
    }
    fail(failure, "ffmpeg could not write %s: %s", video->desc->output->name,
         WIFSIGNALED(status) ? strsignal(WTERMSIG(status))
         : size > 0          ? said
                             : "it stopped early");
}

bool video_writer_close(struct video_writer *video, bool whole, struct failure *failure) {
    const bool took_all = !ferror(video->frames);
    (void)fclose(video->frames); /* it has no buffer */
    video->frames = NULL;
    const int status = interrupt_wait(video->child);
    const bool ended = status == 0;
    if (!took_all || (whole && !ended)) {
        explain(video, status, failure);
    }
    close_files(video);
    return whole && ended;
}
