GBA_MADE_HEADERS += $(GBA_MADE)/scenes.bin
GBA_PATTERNS := $(sort $(wildcard gallery/*/*.rle))

$(GBA)/hang: apps/gba/gallery/tools/hang.c apps/gba/tools/finish.h apps/gba/gallery/scenes.h \
    apps/gba/glow/layouts.h $(wildcard src/*.h src/*/*.h) \
    $(wildcard host/phrase.[ch] host/tour/exhibit.[ch]) \
    $(patsubst %,src/%.c,ascii grid life pattern rect rle rule scenes status watch)
	@mkdir -p $(@D)
	@$(GBA_HOST_CC) -Ihost $(filter %.c,$^) -o $@

$(GBA_MADE)/scenes.bin: $(GBA)/hang $(GBA_PATTERNS) $(wildcard gallery/*)
	@mkdir -p $(@D)
	@$< $(GBA_PATTERNS) >$@

$(GBA)/apps/gba/gallery/scenes.S.o: $(GBA_MADE)/scenes.bin
