# The library on other processors: what it needs, how big it is, and that it draws the same bytes.

CROSS := $(BUILD)/cross
CROSS_CFLAGS := -std=c11 $(WARNINGS) -Werror -Isrc -Itools/xtensa
LIBRARY_HEADERS := $(wildcard src/*.h src/*/*.h)

CHECKS += check-cross
.PHONY: check-cross check-freestanding check-same-frames check-counting
check-cross:
	@$(MAKE) -j$(JOBS) check-freestanding check-same-frames check-counting

THUMB_LIBRARY := $(patsubst src/%.c,$(CROSS)/thumb/%.o,$(wildcard src/*.c))
THUMB_SMALLEST := $(CROSS)/thumb/smallest.elf
THUMB_FOOTPRINT := tests/cross/footprint.sh $(THUMB_SMALLEST) $(THUMB_LIBRARY)
THUMB_CC := arm-none-eabi-gcc $(CROSS_CFLAGS) -Os -mcpu=arm7tdmi -mthumb -ffunction-sections \
    -fdata-sections

$(CROSS)/thumb/%.o: src/%.c $(LIBRARY_HEADERS)
	@mkdir -p $(@D)
	@$(THUMB_CC) -ffreestanding -fcallgraph-info=su -c $< -o $@

# With memcpy() and libgcc, but without start-up code and stdio, which a board has in their place.
$(THUMB_SMALLEST): examples/smallest.c $(THUMB_LIBRARY)
	@$(THUMB_CC) -nostartfiles -Wl,--gc-sections,-e,main,--defsym=fwrite=main,--defsym=_impure_ptr=0 \
	    $^ -o $@

check-freestanding: $(THUMB_SMALLEST) $(XTENSA_LIBRARY)
	tests/cross/bad_samples.sh
	@tests/cross/freestanding.sh arm-none-eabi- $(THUMB_LIBRARY)
	@tests/cross/freestanding.sh xtensa-lx106-elf- $(XTENSA_LIBRARY)
	@$(THUMB_FOOTPRINT)

FRAMES_PROGRAM := tests/cross/frames.c tools/xtensa/print.c
FRAMES_SOURCES := $(FRAMES_PROGRAM) $(wildcard src/*.c)

$(CROSS)/frames-host: $(FRAMES_PROGRAM) $(BUILD)/strict/libglowlife.a
	@mkdir -p $(@D)
	@$(CC) $(CROSS_CFLAGS) -O2 $^ -o $@

$(BUILD)/strict/libglowlife.a: strict ;

$(CROSS)/frames-aarch64: $(FRAMES_SOURCES) $(LIBRARY_HEADERS)
	@mkdir -p $(@D)
	@aarch64-linux-gnu-gcc $(CROSS_CFLAGS) -O2 -static $(FRAMES_SOURCES) -o $@

# Clang's NEON calls are macros, and take less than GCC's do.
$(CROSS)/frames-aarch64-clang: $(FRAMES_SOURCES) $(LIBRARY_HEADERS)
	@mkdir -p $(@D)
	@clang --target=aarch64-linux-gnu $(CROSS_CFLAGS) -O1 -static $(FRAMES_SOURCES) -o $@

$(XTENSA)/frames.elf: $(call xtensa_objects,tests/cross/frames.c)

# The searches for NEON's saturating add and multiply show that the comparison is not of plain with plain.
check-same-frames: $(CROSS)/frames-host $(CROSS)/frames-aarch64 $(CROSS)/frames-aarch64-clang \
    $(XTENSA)/frames.elf
	$(CROSS)/frames-host >$(CROSS)/frames.txt || { cat $(CROSS)/frames.txt; false; }
	aarch64-linux-gnu-objdump -d $(CROSS)/frames-aarch64 | grep -q uqadd
	aarch64-linux-gnu-objdump -d $(CROSS)/frames-aarch64 | grep -q sqrdmulh
	qemu-aarch64 $(CROSS)/frames-aarch64 | diff -I '^stack' $(CROSS)/frames.txt -
	qemu-aarch64 $(CROSS)/frames-aarch64-clang | diff -I '^stack' $(CROSS)/frames.txt -
	qemu-xtensa -cpu lx106 $(XTENSA)/frames.elf | diff -I '^stack' $(CROSS)/frames.txt -

$(XTENSA)/counting.elf: $(call xtensa_objects,tests/cross/counting.c)

check-counting: $(XTENSA)/counting.elf $(XTENSA_COUNTER)
	$(XTENSA_RUN) $<
