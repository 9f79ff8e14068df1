/* The cartridge's battery-backed SRAM. Its bus is 8 bits wide: wider accesses and DMA do not work.
 */
#ifndef GBA_HW_SRAM_H
#define GBA_HW_SRAM_H

#include <stdint.h>

#define SRAM_BYTES 32768

/* Some cartridges have Flash here instead. It ignores plain writes, but takes a write to 0x5555 and
 * then one to 0x2AAA as the start of a command, such as to erase itself. Write only below both. */
#define SRAM_SAFE_BYTES 0x2AAA

/* Addresses count from the start of SRAM. */
uint8_t sram_read(uint32_t address);
void sram_write(uint32_t address, uint8_t value);

#endif
