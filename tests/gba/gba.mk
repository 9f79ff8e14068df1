# The tests and benchmarks that run the real ROM in libmgba.

CHECKS += check-gba
BENCHES += bench-gba
.PHONY: check-gba bench-gba

# The longest go first.
GBA_LONG_TESTS := cartridge firefly
GBA_TEST_NAMES := $(patsubst rom_%.c,%,$(notdir $(shell find tests/gba -name 'rom_*.c' | sort)))
GBA_TESTS := $(addprefix $(BUILD)/strict/gba_test_, \
    $(GBA_LONG_TESTS) $(filter-out $(GBA_LONG_TESTS),$(GBA_TEST_NAMES)))

# Each of these is the cartridge with one screen of its own, and none of the others.
$(GBA)/layer.elf $(GBA)/classic.elf: $(GBA)/%.elf: $(GBA)/tests/gba/roms/%.c.o \
    $(filter-out $(GBA)/apps/gba/screen_table.c.o,$(GBA_OBJECTS)) apps/gba/hw/cartridge.ld
	@$(gba_link)

$(GBA)/classic.elf: $(GBA)/bench/classic.hot.o
$(GBA)/tests/gba/roms/classic.c.o: GBA_CFLAGS += -Ibench
$(GBA)/bench/classic.hot.o: GBA_CFLAGS += -marm
$(GBA)/bench/classic.hot.o: bench/classic.c
	$(gba_compile)

-include $(wildcard $(GBA)/tests/gba/roms/*.d $(GBA)/bench/*.d)

check-gba: strict
	@$(MAKE) -j$(JOBS) GBA_WERROR=-Werror gba-rom $(GBA)/layer.gba $(GBA)/classic.elf $(GBA)/bake
	tests/gba/header.sh $(GBA_ROM) $(GBA)/fix_header
	tests/gba/gallery/hang.sh $(abspath $(GBA)/hang)
	tests/gba/full_disk.sh $(GBA)/bake
	tests/gba/full_disk.sh $(BUILD)/strict/gba_run $(GBA_ROM) meter
	printf '%s\n' $(abspath $(GBA_TESTS)) | (cd tests/gba && \
	    GLOWLIFE_ROM=$(abspath $(GBA_ROM)) LAYER_ROM=$(abspath $(GBA)/layer.gba) \
	    xargs -n 1 -P $(JOBS) timeout 300)

bench-gba: strict
	@$(MAKE) -j$(JOBS) gba-rom $(GBA)/classic.gba >&2
	@printf '\n## Game Boy Advance\n\n'
	@$(BUILD)/strict/gba_bench $(GBA_ROM) $(GBA)/classic.gba
