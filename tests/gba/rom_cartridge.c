/* The whole cartridge under random keys, watched for what a console would not forgive. */
#include <mgba/flags.h> /* first, or the core's table of functions is shifted */

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <mgba/core/core.h>
#include <mgba/internal/arm/arm.h>

#include "console.h"

enum { FRAMES = 100000, LONGEST_STALL_FRAMES = 60, STACK_PAINT = 0x57AC57AC };

/* The top byte of an address. */
enum { EWRAM = 2, IWRAM, IO, PALETTE, VRAM, OAM, ROM, SRAM = 0xE };

static const char *const screens[] = {"title_screen",  "gallery_screen", "menu_screen",
                                      "editor_screen", "album_screen",   "play_screen",
                                      "cave_screen"};
enum { SCREENS = sizeof screens / sizeof screens[0] };

/* ---- A watch on the bus ---- */

static struct ARMMemory bus;
static const char *fault;

static const char *fault_of(uint32_t pc, uint32_t address, uint32_t size, bool writing) {
    const uint32_t region = address >> 24;
    if (address % size != 0) {
        return "a misaligned access";
    }
    if (region == SRAM && size != 1) {
        return "SRAM has only byte access";
    }
    if (region == SRAM && !writing && pc >> 24 >= ROM) {
        return "SRAM read by code in ROM";
    }
    if (writing && size == 1 && region >= PALETTE && region <= OAM) {
        return "a byte written to video memory";
    }
    /* The BIOS itself reaches the top of IWRAM through the last mirror. */
    if ((region == IWRAM && address >= 0x03008000 && pc >> 24 != 0) ||
        (region == EWRAM && address >= 0x02040000)) {
        return "past the end of RAM";
    }
    return NULL;
}

static void watch(const struct ARMCore *cpu, uint32_t address, uint32_t size, bool writing) {
    const char *found = fault_of((uint32_t)cpu->gprs[ARM_PC], address, size, writing);
    if (found && !fault) {
        print_message("%s, at %08X, from %08X\n", found, address, (uint32_t)cpu->gprs[ARM_PC]);
        fault = found;
    }
}

#define WATCHED(bits)                                                                              \
    static uint32_t load##bits(struct ARMCore *cpu, uint32_t address, int *cycles) {               \
        watch(cpu, address, (bits) / 8, false);                                                    \
        return bus.load##bits(cpu, address, cycles);                                               \
    }                                                                                              \
    static void store##bits(struct ARMCore *cpu, uint32_t address, int##bits##_t value,            \
                            int *cycles) {                                                         \
        watch(cpu, address, (bits) / 8, true);                                                     \
        bus.store##bits(cpu, address, value, cycles);                                              \
    }
WATCHED(8)
WATCHED(16)
WATCHED(32)

static struct ARMCore *watch_bus(console *gba) {
    struct ARMCore *cpu = console_core(gba)->cpu;
    bus = cpu->memory;
    cpu->memory.load8 = load8;
    cpu->memory.load16 = load16;
    cpu->memory.load32 = load32;
    cpu->memory.store8 = store8;
    cpu->memory.store16 = store16;
    cpu->memory.store32 = store32;
    fault = NULL;
    return cpu;
}

static void the_watch_catches_a_bad_instruction(void **state) {
    (void)state;
    enum { THUMB_STRB_R0_R1 = 0x7008, THUMB_STRH_R0_R1 = 0x8008, THUMB_LDR_R0_R1 = 0x6808 };
    static const uint32_t samples[][2] = {{THUMB_STRB_R0_R1, 0x06000000},
                                          {THUMB_STRH_R0_R1, 0x0E000000},
                                          {THUMB_LDR_R0_R1, 0x02000002},
                                          {THUMB_LDR_R0_R1, 0x03008000}};
    for (size_t i = 0; i < sizeof samples / sizeof samples[0]; i++) {
        console *gba = console_open(NULL);
        struct ARMCore *cpu = watch_bus(gba);
        while (cpu->executionMode != MODE_THUMB) {
            console_step(gba);
        }
        assert_null(fault);
        cpu->prefetch[0] = samples[i][0];
        cpu->gprs[1] = (int32_t)samples[i][1];
        console_step(gba);
        assert_non_null(fault);
        console_close(gba);
    }
}

/* ---- Random keys ---- */

static uint32_t next_random(uint32_t *seed) {
    *seed = *seed * 1664525U + 1013904223U;
    return *seed >> 8;
}

/* Each key is down one time in four, but START seldom, so that a screen is played for a while. */
static uint16_t random_keys(uint32_t *seed) {
    const uint32_t bits = next_random(seed);
    const uint32_t start = next_random(seed) % 40 == 0 ? KEY_START : 0;
    return (uint16_t)((bits >> 2 & bits >> 12 & KEY_ALL & ~(uint32_t)KEY_START) | start);
}

static uint32_t unused_bytes(console *gba, const char *bottom) {
    const uint32_t start = console_symbol(gba, bottom);
    uint32_t at = start;
    while (console_read32(gba, at) == STACK_PAINT) {
        at += 4;
    }
    return at - start;
}

static void expect_headroom(console *gba) {
    const uint32_t stack = unused_bytes(gba, "main_stack_bottom");
    const uint32_t irq_stack = unused_bytes(gba, "main_stack_top");
    const uint32_t iwram =
        console_symbol(gba, "main_stack_bottom") - console_symbol(gba, "iwram_bss_end");
    print_message("unused bytes: stack %u, interrupt stack %u, IWRAM %u\n", stack, irq_stack,
                  iwram);
    assert_true(stack >= 512);
    assert_true(irq_stack >= 128);
    assert_true(iwram >= 512);
}

static void random_keys_bring_no_hang_no_fault_and_no_overflow(void **state) {
    (void)state;
    console *gba = console_open(NULL);
    const uint32_t current = console_symbol(gba, "current_screen");
    uint32_t addresses[SCREENS];
    uint32_t visits[SCREENS] = {0};
    uint32_t seed = 1;
    uint16_t keys = 0;
    int stalled = 0;
    for (int i = 0; i < SCREENS; i++) {
        addresses[i] = console_symbol(gba, screens[i]);
    }
    watch_bus(gba);
    console_set_video(gba, false);
    for (int frame = 0; frame < FRAMES; frame++) {
        const meter_counts before = console_meter(gba);
        const uint32_t screen = console_read32(gba, current);
        keys = next_random(&seed) % 10 == 0 ? random_keys(&seed) : keys;
        console_run(gba, keys, 1);
        const meter_counts after = console_meter(gba);
        stalled = after.frames == before.frames ? stalled + 1 : 0;
        assert_in_range(stalled, 0, LONGEST_STALL_FRAMES);
        for (int i = 0; i < SCREENS; i++) {
            visits[i] += screen == addresses[i];
        }
        if (after.dropped != before.dropped) {
            print_message("frame %d took %u cycles, on the screen at %08X\n", frame, after.cycles,
                          screen);
        }
    }
    expect_headroom(gba);
    assert_null(fault);
    assert_int_equal(console_errors(gba), 0);
    for (int i = 0; i < SCREENS; i++) {
        assert_true(visits[i] > 0);
    }
    assert_int_equal(console_meter(gba).dropped, 0);
    console_close(gba);
}

/* ---- What a flash cartridge's menu leaves behind ---- */

static void a_dirty_machine_shows_the_same_title(void **state) {
    (void)state;
    static const uint32_t registers[][2] = {{0x04000020, 0x01230456}, {0x04000028, 0x00004000},
                                            {0x04000050, 0x080800FF}, {0x04000100, 0x00C0FF00},
                                            {0x0400010C, 0x00C0FF00}, {0x04000204, 0x00004317}};
    static const uint32_t memories[][2] = {
        {0x02000000, 0x40000}, {0x03000000, 0x7E00}, {0x06000000, 0x18000}, {0x07000000, 0x400}};
    console *clean = console_open(NULL);
    console *dirty = console_open(NULL);
    struct mCore *core = console_core(dirty);
    for (size_t i = 0; i < sizeof registers / sizeof registers[0]; i++) {
        core->busWrite32(core, registers[i][0], registers[i][1]);
    }
    for (size_t i = 0; i < sizeof memories / sizeof memories[0]; i++) {
        for (uint32_t at = 0; at < memories[i][1]; at += 4) {
            core->busWrite32(core, memories[i][0] + at, at * 0x9E3779B1U);
        }
    }
    console_run(clean, 0, 100);
    console_run(dirty, 0, 100);
    for (int i = 0; i < CONSOLE_WIDTH * CONSOLE_HEIGHT; i++) {
        const int x = i % CONSOLE_WIDTH;
        const int y = i / CONSOLE_WIDTH;
        assert_int_equal(console_pixel(dirty, x, y), console_pixel(clean, x, y));
    }
    assert_int_equal(core->busRead16(core, 0x04000204), 0); /* the default wait states */
    console_close(clean);
    console_close(dirty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_watch_catches_a_bad_instruction),
        cmocka_unit_test(a_dirty_machine_shows_the_same_title),
        cmocka_unit_test(random_keys_bring_no_hang_no_fault_and_no_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
