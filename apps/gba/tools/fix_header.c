/* Finishes a ROM in place: pads it, sets the header's checksum and, if given one, adds the logo.
 *
 *     fix_header ROM [ROM_WITH_LOGO]
 *
 * A console boots only a cartridge that holds Nintendo's logo, which is not ours to give out. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "tools/finish.h"

enum { LOGO = 0x04, LOGO_BYTES = 156, TITLE = 0xA0, CHECKSUM = 0xBD, HEADER_BYTES = 0xC0 };

/* An emulator can take a ROM that would fit in EWRAM for a multiboot program. */
enum { LEAST_BYTES = 512 * 1024, ERASED = 0xFF };

#define LOGO_CRC 0xD0BEB55EU

static bool has_logo(const uint8_t *header) {
    return crc32(0, header + LOGO, LOGO_BYTES) == LOGO_CRC;
}

static bool copy_logo(uint8_t *header, const char *path) {
    uint8_t other[HEADER_BYTES];
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return false;
    }
    const bool found = fread(other, sizeof other, 1, file) == 1 && has_logo(other);
    fclose(file);
    if (!found) {
        fprintf(stderr, "%s: not an unpacked Game Boy Advance ROM with the boot logo\n", path);
        return false;
    }
    memcpy(header + LOGO, other + LOGO, LOGO_BYTES);
    return true;
}

static uint8_t checksum(const uint8_t *header) {
    uint32_t sum = 0x19;
    for (size_t i = TITLE; i < CHECKSUM; i++) {
        sum += header[i];
    }
    return (uint8_t)(0U - sum);
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3) {
        fputs("usage: fix_header ROM [ROM_WITH_LOGO]\n", stderr);
        return 2;
    }
    uint8_t header[HEADER_BYTES];
    FILE *rom = fopen(argv[1], "r+b");
    if (!rom) {
        perror(argv[1]);
        return 1;
    }
    if (fread(header, sizeof header, 1, rom) != 1) {
        fprintf(stderr, "%s: too short to be a ROM\n", argv[1]);
        return 1;
    }
    if (argc == 3 && !copy_logo(header, argv[2])) {
        return 1;
    }
    header[CHECKSUM] = checksum(header);
    rewind(rom);
    fwrite(header, sizeof header, 1, rom);
    fseek(rom, 0, SEEK_END);
    for (long size = ftell(rom); size < LEAST_BYTES; size++) {
        fputc(ERASED, rom);
    }
    if (ferror(rom) || fclose(rom) != 0) {
        perror(argv[1]);
        return 1;
    }
    if (!has_logo(header)) {
        puts("No boot logo: emulators run this ROM, but a console will not boot it. To add the "
             "logo, put devkitPro's gbafix on the PATH or run: make gba "
             "LOGO_ROM=a_game_of_yours.gba");
    }
    return finish_printing(0);
}
