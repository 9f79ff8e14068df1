GBA_MADE_HEADERS += $(GBA_MADE)/paintings.bin

$(GBA)/paint: apps/gba/title/tools/paint.c apps/gba/tools/finish.h apps/gba/hw/video.h
	@mkdir -p $(@D)
	@$(GBA_HOST_CC) $< -lm -o $@

$(GBA_MADE)/paintings.bin: $(GBA)/paint
	@mkdir -p $(@D)
	@$< >$@

$(GBA)/apps/gba/title/painting.S.o: $(GBA_MADE)/paintings.bin
