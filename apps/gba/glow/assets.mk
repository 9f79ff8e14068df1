GBA_MADE_HEADERS += $(GBA_MADE)/light.bin

$(GBA)/bake: apps/gba/tools/bake.c apps/gba/tools/finish.h \
    $(addprefix apps/gba/glow/,baked.h layouts.h light.h) $(wildcard src/*.[ch] src/*/*.h)
	@mkdir -p $(@D)
	@$(GBA_HOST_CC) -O1 $(filter %.c,$^) -o $@

$(GBA_MADE)/light.bin: $(GBA)/bake
	@mkdir -p $(@D)
	@$< >$@

$(GBA)/apps/gba/glow/baked.S.o: $(GBA_MADE)/light.bin
