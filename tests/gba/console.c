#include "console.h"

#include <mgba/flags.h> /* first, or the core's table of functions is shifted */

#include <mgba-util/vfs.h>
#include <mgba/core/blip_buf.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/gba/core.h>
#include <mgba/internal/gba/gba.h>

#include "export/writer.h"

enum { AWAIT_FRAMES = 1200, AUDIO_BUFFER = 2048, COMPLAINTS_SHOWN = 5 };
enum { MIX_CYCLES = 1024 }; /* from one of mGBA's batches of samples to the next */
enum { SYMBOLS_MAX = 4096, SYMBOL_BYTES = 64 };

struct symbol {
    uint32_t address;
    char name[SYMBOL_BYTES];
};

struct console {
    struct mLogger logger; /* first, so that the logger leads back here */
    struct mCore *core;
    color_t pixels[CONSOLE_WIDTH * CONSOLE_HEIGHT];
    uint8_t sram[CONSOLE_SRAM_BYTES];
    struct symbol symbols[SYMBOLS_MAX]; /* in order of name: tests look some up in every frame */
    size_t symbol_count;
    uint32_t meter_address, screen_address, worst_cycles;
    FILE *log, *audio;
    char *log_text, *audio_bytes;
    size_t log_size, audio_size;
    int errors;
    void (*mix)(struct mTiming *timing, void *audio, uint32_t cycles_late); /* mGBA's own */
};

static void require(bool holds, const char *what, const char *name) {
    if (!holds) {
        fprintf(stderr, "console: cannot %s %s\n", what, name);
        abort();
    }
}

static void on_log(struct mLogger *logger, int category, enum mLogLevel level, const char *format,
                   va_list arguments) __attribute__((format(printf, 4, 0)));

static void on_log(struct mLogger *logger, int category, enum mLogLevel level, const char *format,
                   va_list arguments) {
    console *gba = (console *)logger;
    if (strcmp(mLogCategoryId(category), "gba.debug") == 0) {
        vfprintf(gba->log, format, arguments);
        fputc('\n', gba->log);
        fflush(gba->log);
    } else if ((level & (mLOG_FATAL | mLOG_ERROR | mLOG_WARN | mLOG_GAME_ERROR)) &&
               gba->errors++ < COMPLAINTS_SHOWN) {
        fputs("mGBA: ", stderr);
        vfprintf(stderr, format, arguments);
        fputc('\n', stderr);
    }
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const struct symbol *)a)->name, ((const struct symbol *)b)->name);
}

static void read_symbols(console *gba, const char *rom) {
    enum { NAME_COLUMN = sizeof "08000000 T" };
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s.sym", (int)(strlen(rom) - strlen(".gba")), rom);
    FILE *file = fopen(path, "r");
    require(file, "read", path);
    for (char line[256]; fgets(line, sizeof line, file);) {
        require(gba->symbol_count < SYMBOLS_MAX, "hold all the symbols of", path);
        struct symbol *symbol = &gba->symbols[gba->symbol_count++];
        symbol->address = (uint32_t)strtoul(line, NULL, 16);
        snprintf(symbol->name, sizeof symbol->name, "%.*s", (int)strcspn(line + NAME_COLUMN, "\n"),
                 line + NAME_COLUMN);
    }
    fclose(file);
    qsort(gba->symbols, gba->symbol_count, sizeof *gba->symbols, by_name);
}

static struct mTimingEvent *mix_event(const console *gba) {
    return &((struct GBA *)gba->core->board)->audio.sampleEvent;
}

/* Stands in for the mixer until there is a recording. The FIFOs and their DMA run as ever. */
static void skip_mix(struct mTiming *timing, void *context, uint32_t cycles_late) {
    struct GBAAudio *audio = context;
    audio->lastSample = mTimingCurrentTime(timing) - (int32_t)cycles_late;
    audio->sampleIndex = 0;
    mTimingSchedule(timing, &audio->sampleEvent, MIX_CYCLES - (int32_t)cycles_late);
}

console *console_open_rom(const char *path, const uint8_t *sram) {
    console *gba = calloc(1, sizeof *gba);
    require(gba && path, "find the ROM:", "set GLOWLIFE_ROM");
    gba->logger.log = on_log;
    gba->log = open_memstream(&gba->log_text, &gba->log_size);
    fflush(gba->log);
    mLogSetDefaultLogger(&gba->logger);
    struct mCore *core = gba->core = GBACoreCreate();
    core->init(core);
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, gba->pixels, CONSOLE_WIDTH);
    core->setAudioBufferSize(core, AUDIO_BUFFER);
    for (int side = 0; side < 2; side++) {
        blip_set_rates(core->getAudioChannel(core, side), core->frequency(core), CONSOLE_AUDIO_HZ);
    }
    require(mCoreLoadFile(core, path), "load", path);
    memset(gba->sram, 0xFF, sizeof gba->sram);
    if (sram) {
        memcpy(gba->sram, sram, sizeof gba->sram);
    }
    core->loadSave(core, VFileFromMemory(gba->sram, sizeof gba->sram));
    core->reset(core);
    gba->mix = mix_event(gba)->callback;
    mix_event(gba)->callback = skip_mix;
    read_symbols(gba, path);
    gba->meter_address = console_symbol(gba, "meter");
    gba->screen_address = console_symbol(gba, "current_screen");
    return gba;
}

console *console_open(const uint8_t *sram) {
    return console_open_rom(getenv("GLOWLIFE_ROM"), sram);
}

void console_stop_recording(console *gba) {
    mix_event(gba)->callback = skip_mix;
    if (gba->audio) {
        fclose(gba->audio);
        free(gba->audio_bytes);
        gba->audio = NULL;
    }
}

void console_close(console *gba) {
    console_stop_recording(gba);
    mLogSetDefaultLogger(&gba->logger);
    mCoreConfigDeinit(&gba->core->config);
    gba->core->deinit(gba->core);
    mLogSetDefaultLogger(NULL);
    fclose(gba->log);
    free(gba->log_text);
    free(gba);
}

static void drain_audio(console *gba) {
    int16_t pairs[AUDIO_BUFFER][2];
    int count = 0;
    for (int side = 0; side < 2; side++) {
        count = blip_read_samples(gba->core->getAudioChannel(gba->core, side), &pairs[0][side],
                                  AUDIO_BUFFER, true);
    }
    if (gba->audio) {
        fwrite(pairs, sizeof pairs[0], (size_t)count, gba->audio);
        fflush(gba->audio);
    }
}

void console_run(console *gba, uint16_t keys, int frames) {
    mLogSetDefaultLogger(&gba->logger);
    gba->core->setKeys(gba->core, keys);
    for (int i = 0; i < frames; i++) {
        gba->core->runFrame(gba->core);
        drain_audio(gba);
        const uint32_t cycles = console_meter(gba).cycles;
        gba->worst_cycles = cycles > gba->worst_cycles ? cycles : gba->worst_cycles;
    }
}

void console_tap(console *gba, uint16_t keys) {
    console_run(gba, keys, 2);
    console_run(gba, 0, 2);
}

void console_step(console *gba) {
    mLogSetDefaultLogger(&gba->logger);
    gba->core->step(gba->core);
}

bool console_on_screen(console *gba, const char *name) {
    return console_read32(gba, gba->screen_address) == console_symbol(gba, name);
}

void console_await_screen(console *gba, const char *name) {
    const uint32_t wanted = console_symbol(gba, name);
    for (int i = 0, drawn = 0; drawn < 2; i++) {
        require(i < AWAIT_FRAMES, "reach", name);
        const bool there = console_read32(gba, gba->screen_address) == wanted;
        const uint32_t before = console_meter(gba).frames;
        console_run(gba, 0, 1);
        drawn += there && console_meter(gba).frames != before;
    }
}

void console_set_video(console *gba, bool on) {
    struct GBAVideo *video = &((struct GBA *)gba->core->board)->video;
    video->frameskip = video->frameskipCounter = on ? 0 : INT_MAX;
}

uint16_t console_pixel(const console *gba, int x, int y) {
    const color_t pixel = gba->pixels[y * CONSOLE_WIDTH + x];
    return (uint16_t)((pixel >> 3 & 31) | (pixel >> 11 & 31) << 5 | (pixel >> 19 & 31) << 10);
}

void console_save_png(const console *gba, const char *path, int scale) {
    const int width = CONSOLE_WIDTH * scale;
    const int height = CONSOLE_HEIGHT * scale;
    uint32_t *rgba = malloc(sizeof *rgba * (size_t)width * (size_t)height);
    FILE *file = fopen(path, "wb");
    require(rgba && file, "write", path);
    for (int i = 0; i < width * height; i++) {
        rgba[i] = gba->pixels[i / width / scale * CONSOLE_WIDTH + i % width / scale] | 0xFF000000U;
    }
    const struct writer_desc desc = {.film = {width, height}};
    require(png_writer_write(file, &desc, (uint8_t *)rgba, writer_whole(&desc)) &&
                fclose(file) == 0,
            "write", path);
    free(rgba);
}

uint32_t console_symbol(const console *gba, const char *name) {
    struct symbol wanted = {0};
    snprintf(wanted.name, sizeof wanted.name, "%s", name);
    const struct symbol *found =
        bsearch(&wanted, gba->symbols, gba->symbol_count, sizeof wanted, by_name);
    require(found && (found == gba->symbols || by_name(found - 1, found) != 0) &&
                (found == gba->symbols + gba->symbol_count - 1 || by_name(found, found + 1) != 0),
            "find exactly one symbol named", name);
    return found->address;
}

void console_read(console *gba, uint32_t address, void *to, size_t size) {
    for (uint32_t i = 0; i < size; i++) {
        ((uint8_t *)to)[i] = (uint8_t)gba->core->rawRead8(gba->core, address + i, -1);
    }
}

void console_write(console *gba, uint32_t address, const void *from, size_t size) {
    const uint8_t *bytes = from;
    /* Video memory cannot take single bytes, and SRAM nothing else. */
    const bool by_halves = (address | size) % 2 == 0 && address < BASE_CART_SRAM;
    for (uint32_t i = 0; i < size; i += by_halves ? 2 : 1) {
        if (by_halves) {
            gba->core->busWrite16(gba->core, address + i, (uint16_t)(bytes[i] | bytes[i + 1] << 8));
        } else {
            gba->core->busWrite8(gba->core, address + i, bytes[i]);
        }
    }
}

uint32_t console_read32(console *gba, uint32_t address) {
    return gba->core->rawRead32(gba->core, address, -1);
}

meter_counts console_meter(console *gba) {
    meter_counts counts;
    console_read(gba, gba->meter_address, &counts, sizeof counts);
    return counts;
}

uint32_t console_take_worst_cycles(console *gba) {
    const uint32_t worst = gba->worst_cycles;
    gba->worst_cycles = 0;
    return worst;
}

const uint8_t *console_sram(console *gba) {
    return gba->sram;
}

void console_record(console *gba) {
    console_stop_recording(gba);
    mix_event(gba)->callback = gba->mix;
    gba->audio = open_memstream(&gba->audio_bytes, &gba->audio_size);
    fflush(gba->audio);
}

const int16_t *console_audio(const console *gba, size_t *count) {
    *count = gba->audio_size / (2 * sizeof(int16_t));
    return (const int16_t *)gba->audio_bytes;
}

const char *console_log(const console *gba) {
    return gba->log_text;
}

int console_errors(const console *gba) {
    return gba->errors;
}

struct mCore *console_core(console *gba) {
    return gba->core;
}
