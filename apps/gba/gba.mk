# The Game Boy Advance cartridge.
#
#     make gba [LOGO_ROM=file.gba]   build/glowlife.gba, with devkitARM if DEVKITARM is set
#
# Every .c and .S file under apps/gba goes in, but those in a folder named tools, which run on the
# host. A folder's assets.mk can make files in $(GBA_MADE): it adds sources to GBA_MADE_SOURCES, and
# headers or files for .incbin to GBA_MADE_HEADERS.

GBA := $(BUILD)/gba
GBA_MADE := $(GBA)/made
GBA_ROM := $(BUILD)/glowlife.gba
GBA_TOOLCHAIN := $(if $(DEVKITARM),$(DEVKITARM)/bin/)arm-none-eabi-
GBA_ARCH := -mcpu=arm7tdmi -mthumb
GBA_CFLAGS = $(GBA_ARCH) -std=c11 -O2 -g $(WARNINGS) $(GBA_WERROR) -ffunction-sections -MMD -MP \
    -Isrc -Iapps/gba -I$(GBA_MADE) -Wa,-I$(GBA_MADE)
GBA_HOST_CC = $(CC) -std=c11 -O2 $(WARNINGS) $(GBA_WERROR) -Isrc -Iapps/gba

GBA_MADE_SOURCES :=
GBA_MADE_HEADERS :=
include $(wildcard apps/gba/*/assets.mk)

# The library's files that run from IWRAM: as ARM code, or as small Thumb code.
GBA_HOT := life plan match morph
GBA_SOURCES := $(shell find apps/gba -name tools -prune -o -name '*.[cS]' -print | sort)
GBA_LIBRARY := $(patsubst %,$(GBA)/src/%.hot.o,$(GBA_HOT)) \
    $(patsubst %,$(GBA)/%.o,$(filter-out $(GBA_HOT:%=src/%.c),$(wildcard src/*.c)))
GBA_OBJECTS := $(GBA_SOURCES:%=$(GBA)/%.o) $(GBA_MADE_SOURCES:%=%.o) $(GBA_LIBRARY)

.PHONY: gba gba-rom gba-always
gba:
	@tools/install gba $(if $(DEVKITARM),,gba-compiler)
	@$(MAKE) -j$(JOBS) gba-rom

gba-rom: $(GBA_ROM)

define gba_compile
@mkdir -p $(@D)
@$(GBA_TOOLCHAIN)gcc $(GBA_CFLAGS) -c $< -o $@
endef

$(GBA)/src/%.o: GBA_CFLAGS += -DGLOW_MATCH_TRADES=1500U
$(GBA)/src/life.hot.o $(GBA)/src/plan.hot.o: GBA_CFLAGS += -marm
$(GBA)/src/match.hot.o $(GBA)/src/morph.hot.o: GBA_CFLAGS += -Os
$(GBA)/src/%.hot.o: src/%.c
	$(gba_compile)
$(GBA_MADE)/%.o: $(GBA_MADE)/% | $(GBA_MADE_HEADERS)
	$(gba_compile)
$(GBA)/%.o: % | $(GBA_MADE_HEADERS)
	$(gba_compile)

gba_link = $(GBA_TOOLCHAIN)gcc $(GBA_ARCH) -nostartfiles -T apps/gba/hw/cartridge.ld \
    -Wl,--gc-sections,-Map=$(@:.elf=.map) $(filter %.o,$^) -o $@

$(BUILD)/glowlife.elf: $(GBA_OBJECTS) apps/gba/hw/cartridge.ld
	@$(gba_link)

$(GBA)/fix_header: apps/gba/tools/fix_header.c apps/gba/tools/finish.h
	@mkdir -p $(@D)
	@$(GBA_HOST_CC) $< -lz -o $@

# Made every time, since the source of the logo may have changed. The symbols are for the tests.
$(BUILD)/%.gba: $(BUILD)/%.elf $(GBA)/fix_header gba-always
	@$(GBA_TOOLCHAIN)nm $< >$(@:.gba=.sym)
	@$(GBA_TOOLCHAIN)objcopy -O binary $< $@.part
	@if [ -z "$$LOGO_ROM" ] && command -v gbafix >/dev/null; then gbafix $@.part; fi
	@$(GBA)/fix_header $@.part $${LOGO_ROM:+"$$LOGO_ROM"}
	@mv $@.part $@

-include $(GBA_OBJECTS:.o=.d)

# Nothing makes these but the compiler, in passing.
$(GBA)/%.d: ;
