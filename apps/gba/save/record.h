/* One copy of a record as it lies in SRAM. Every release keeps this envelope, so that each can
 * tell a newer save from a damaged one. */
#ifndef GBA_SAVE_RECORD_H
#define GBA_SAVE_RECORD_H

#include <stdbool.h>
#include <stdint.h>

#define RECORD_SPACE 256 /* bytes from one copy to the next */
#define RECORD_SEALED 0x47

/* The payload's little-endian words follow the header. Last is the CRC-32 of all but the seal. */
enum { RECORD_SEAL, RECORD_VERSION_AT, RECORD_SERIAL, RECORD_WORDS, RECORD_PAYLOAD };

#define RECORD_WORDS_MAX ((RECORD_SPACE - RECORD_PAYLOAD) / 4 - 1)

typedef struct record_copy {
    uint8_t version;
    uint8_t serial; /* one more than that of the copy it follows, modulo 256 */
    uint8_t words;
    uint32_t payload[RECORD_WORDS_MAX];
} record_copy;

/* Returns whether a sealed and undamaged copy, of any version, lies at `address`. */
bool record_read(record_copy *copy, uint32_t address);

/* Makes the copy at `address` count for nothing, with a write of one byte. Returns whether that
 * byte read back as it was written. */
bool record_unseal(uint32_t address);

/* Whether the last word of the place at `address` can be changed. It is left as it was, unless
 * power is lost: the copy there must be too short to reach it. */
bool record_probe(uint32_t address);

/* A write in progress: it unseals the place, fills it, and seals it last. It reads back all that
 * it writes, and goes no further than the first word that differs. */
typedef struct record_writer {
    record_copy copy;
    uint32_t address, done, crc;
} record_writer;

typedef enum record_state { RECORD_WRITING, RECORD_WRITTEN, RECORD_FAILED } record_state;

/* Fill in writer->copy first. */
record_state record_write_begin(record_writer *writer, uint32_t address);

/* Writes one more word. */
record_state record_write_step(record_writer *writer);

#endif
