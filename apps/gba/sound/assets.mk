# Renders each score as a WAV file, which clips.S puts in the ROM.

GBA_MADE_HEADERS += $(patsubst apps/gba/sound/scores/%.score,$(GBA_MADE)/%.wav, \
    $(wildcard apps/gba/sound/scores/*.score))

$(GBA)/synth: $(wildcard apps/gba/sound/tools/*.[ch] host/sound/instrument.[ch]) \
    apps/gba/sound/clip.h apps/gba/hw/direct_sound.h
	@mkdir -p $(@D)
	@$(GBA_HOST_CC) -Ihost $(filter %.c,$^) -lm -o $@

$(GBA_MADE)/%.wav: apps/gba/sound/scores/%.score $(GBA)/synth
	@mkdir -p $(@D)
	@$(GBA)/synth $< $@

$(GBA)/apps/gba/sound/clips.S.o: $(filter %.wav,$(GBA_MADE_HEADERS))
