#include "save/record.h"

#include "hw/sram.h"

#define PROBE_BITS 0x3CC3A55AU /* a different change to each byte */

#define CRC_START 0xFFFFFFFFU
#define CRC_POLYNOMIAL 0xEDB88320U
#define CRC_BIT(c) (((c) >> 1) ^ (((c)&1U) * CRC_POLYNOMIAL))
#define CRC_NIBBLE(n) CRC_BIT(CRC_BIT(CRC_BIT(CRC_BIT(n))))
#define CRC_FOUR(n) CRC_NIBBLE(n), CRC_NIBBLE((n) + 1), CRC_NIBBLE((n) + 2), CRC_NIBBLE((n) + 3)

/* Adds the low `bytes` bytes of a word to zlib's CRC-32. */
static uint32_t crc_add(uint32_t crc, uint32_t word, uint32_t bytes) {
    static const uint32_t nibbles[16] = {CRC_FOUR(0U), CRC_FOUR(4U), CRC_FOUR(8U), CRC_FOUR(12U)};
    crc ^= word;
    for (uint32_t i = 0; i < 2 * bytes; i++) {
        crc = (crc >> 4) ^ nibbles[crc & 15];
    }
    return crc;
}

static uint32_t header_crc(const record_copy *copy) {
    uint32_t header = copy->version | (uint32_t)copy->serial << 8 | (uint32_t)copy->words << 16;
    return crc_add(CRC_START, header, RECORD_PAYLOAD - RECORD_VERSION_AT);
}

static uint32_t word_address(uint32_t address, uint32_t index) {
    return address + RECORD_PAYLOAD + 4 * index;
}

static uint32_t read_word(uint32_t address) {
    uint32_t word = 0;
    for (uint32_t i = 0; i < 4; i++) {
        word |= (uint32_t)sram_read(address + i) << (8 * i);
    }
    return word;
}

static bool write_byte(uint32_t address, uint8_t value) {
    sram_write(address, value);
    return sram_read(address) == value;
}

/* All four bytes go out before any is read, since a bus with no chip on it may hold the last. */
static bool write_word(uint32_t address, uint32_t word) {
    for (uint32_t i = 0; i < 4; i++) {
        sram_write(address + i, (uint8_t)(word >> (8 * i)));
    }
    return read_word(address) == word;
}

bool record_read(record_copy *copy, uint32_t address) {
    copy->version = sram_read(address + RECORD_VERSION_AT);
    copy->serial = sram_read(address + RECORD_SERIAL);
    copy->words = sram_read(address + RECORD_WORDS);
    if (sram_read(address + RECORD_SEAL) != RECORD_SEALED || copy->words > RECORD_WORDS_MAX) {
        return false;
    }
    uint32_t crc = header_crc(copy);
    for (uint32_t i = 0; i < copy->words; i++) {
        copy->payload[i] = read_word(word_address(address, i));
        crc = crc_add(crc, copy->payload[i], 4);
    }
    return read_word(word_address(address, copy->words)) == ~crc;
}

bool record_unseal(uint32_t address) {
    return write_byte(address + RECORD_SEAL, 0);
}

bool record_probe(uint32_t address) {
    const uint32_t last = word_address(address, RECORD_WORDS_MAX);
    const uint32_t found = read_word(last);
    return write_word(last, found ^ PROBE_BITS) && write_word(last, found);
}

record_state record_write_begin(record_writer *writer, uint32_t address) {
    const record_copy *copy = &writer->copy;
    writer->address = address;
    writer->done = 0;
    writer->crc = header_crc(copy);
    const bool taken = record_unseal(address) &&
                       write_byte(address + RECORD_VERSION_AT, copy->version) &&
                       write_byte(address + RECORD_SERIAL, copy->serial) &&
                       write_byte(address + RECORD_WORDS, copy->words);
    return taken ? RECORD_WRITING : RECORD_FAILED;
}

record_state record_write_step(record_writer *writer) {
    uint32_t address = word_address(writer->address, writer->done);
    if (writer->done == writer->copy.words) {
        const bool sealed = write_word(address, ~writer->crc) &&
                            write_byte(writer->address + RECORD_SEAL, RECORD_SEALED);
        return sealed ? RECORD_WRITTEN : RECORD_FAILED;
    }
    uint32_t word = writer->copy.payload[writer->done++];
    writer->crc = crc_add(writer->crc, word, 4);
    return write_word(address, word) ? RECORD_WRITING : RECORD_FAILED;
}
